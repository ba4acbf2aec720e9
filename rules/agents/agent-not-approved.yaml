title: A host is waiting to be approved
severity: error
for: { agent: Agent }
params: { grace: 15m }
where: agent.spec.approved == false || cond(agent, 'RequirementsMet').reason == 'AgentIsNotApproved'
proofs:
  - confidence: confirmed
    where: agent.isBound && age(agent) > params.grace
  - confidence: likely
    severity: warning
    where: agent.isBound
  - confidence: likely
    severity: warning
    where: present(agent.wantedBy)
    message: "Agent {{ agent }}[[ ({{ agent.hostname }})]] is free but not approved, while AgentMachine {{ agent.wantedBy }} finds none to use"
unless:
  - sure(age(agent) < params.grace) || sure(age(agent.host) < params.grace)
  - sure(agent.spec.approved) || sure(agent.isInstalled) || sure(has(agent.status.progress.currentStage))
  - sure(agent.install.isHeld) || sure(agent.isDisconnected)
message: "Agent {{ agent }}[[ ({{ agent.hostname }})]] belongs to the cluster {{ agent.spec.clusterDeploymentName.name }} but is not approved[[ after {{ age(agent) }}]]"
remedy: |
  Make sure that this is the host you mean, because the install overwrites its disk. Then approve it:
  $ oc patch agents.agent-install.openshift.io {{ agent.name }} -n {{ agent.namespace }} --type merge -p '{"spec":{"approved":true}}'
  A host with a BareMetalHost is approved for you. If this one has one, its bootMACAddress matches none of the Agent's interfaces[[: {{ agent.macs }}]].
explanation: >
  Nothing installs on an unapproved host, and nothing times the wait out. An unapproved spare is normal, and is flagged
  only when a Machine that could use it has found no Agent. An install that is on hold is waiting on purpose.
explains:
  - { rule: agentmachine-no-suitable-agent, via: agent.wantedBy }
