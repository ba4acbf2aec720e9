title: A host failed to install
severity: error
terminal: true
for: { agent: Agent }
find:
  reply: { event: install-step-failed, pick: last, optional: true }
  logged: { event: host-logged-error, pick: last, optional: true }
  # The clauses of the error. A chain of wrapped errors ends in its cause, and begins with the same words for every cause.
  clauses:
    value: >
      first(reply.error, logged.error, agent.said).extractAll(r'(?:\\[nt]|\s)*((?:[^:"\\\n]|:[^\s"\\])+)')
        .filter(c, c.matches('[A-Za-z]{3}') && !c.matches(r'^(?:Error|Caused by|exit (?:status|code) \d+)\W*$'))
proofs:
  - confidence: confirmed
    where: agent.hasFailed
  # The service moves a host to `error` on any such reply, so the log alone shows it.
  - confidence: likely
    where: present(reply) && !sure(known(agent.status.debugInfo.state)) && !sure(agent.isInstalled)
    unless: sure(agent.restarts.exists(e, after(e, reply)))
unless: sure(agent.stateInfo.contains('part of a cluster that failed to install'))
message: >-
  Agent {{ agent }}[[ ({{ agent.hostname }})]] failed to install[[: {{ agent.stateInfo.extract('(?s)^(?:The installation has failed: )?(.+)') }}]][[. The host said: {{ first(reply.error, logged.error) }}]]
signature: "[[{{ clauses.size() > 1 }}{{ clauses[clauses.size() - 2] }}: ]]{{ first(last(clauses), 'installation command failed') }}"
remedy: |
  Fix the error that the host reported, then boot it into the discovery image again.
  [[Nothing picks another Agent for its Machine, so delete the Machine to release the Agent and get a new one:{{ present(agent.machine) }}]]
  $ [[oc delete machines.cluster.x-k8s.io {{ agent.machine.name }}[[ -n {{ agent.machine.namespace }}]]]]
explanation: >
  The assisted service put the host in its error state, which it never leaves by itself. "installation command failed"
  is a fixed text for any install step that exits with an error: the real one is in no resource, only in the service's
  log and the host's journal. No column of `oc get agents` shows the failure, and RequirementsMet stays True. A host
  that failed only because its cluster did is a victim: see agent-install-aborted.
explains:
  - { rule: machine-waiting-on-agent, via: agent.machine }
  - { rule: host-waiting-on-agent, via: agent.host }
replaces: [agent-install-stalled]
gaps:
  - withFinding: true
    when: "!present(reply) && !present(logged) && !sure(agent.stateInfo.size() > 70)"
    message: "The error that made Agent {{ agent }} fail is in no resource, only in the assisted-service log, {{ logged('assisted-service') ? 'whose given part does not have it' : 'which was not given' }}"
    collect: oc logs -n multicluster-engine deployment/assisted-service -c assisted-service | grep {{ agent.name }}
