title: A host that was given to a cluster has not finished installing
severity: error
fallback: true
for: { agent: Agent }
params: { limit: 90m }
find:
  # An Agent's own age says nothing, since it may have waited in a pool. The Machine that claimed it dates the install.
  claimed: { value: "first(agent.machine, agent.agentMachine)" }
where: agent.isBound && known(agent.status.progress.currentStage)
if: "!agent.isInstalled"
proofs:
  - confidence: likely
    where: age(claimed) > params.limit
  # With no Machine, the rest of its cluster being done shows that the install did begin.
  - confidence: possible
    lacks: cond(agent, 'Installed')
    where:
      - agent.host.status.provisioning.state == 'provisioning' && age(agent.host) > params.limit
      - agent.installedPeers[0].isInstalled
    if: "!present(claimed)"
except:
  - agent.spec.approved == false || agent.install.isHeld
  - age(agent.status.progress.stageUpdateTime) < params.limit
message: >-
  Agent {{ agent }} has not finished installing[[ after {{ age(first(claimed, agent.host)) }}]]:
  {{ has(agent.status.progress.currentStage) ? 'it is still at the stage ' + agent.status.progress.currentStage : 'it has reported no stage' }}
remedy: |
  Read the Agent's conditions, which say whether it failed or is waiting, and for what:
  $ oc describe agents.agent-install.openshift.io {{ agent.name }}[[ -n {{ agent.namespace }}]]
explanation: >
  A host installs in well under an hour. No column of `oc get agents` shows a failure: a host that fails early just has
  no stage, like a spare or one that has not begun. So this rule needs something that dates the install, the Machine
  that claimed the Agent or the other hosts of its cluster being done. An Agent with no cluster is a spare.
explains:
  - { rule: machine-waiting-on-agent, via: agent.machine }
  - { rule: host-waiting-on-agent, via: agent.host }
gaps:
  - withFinding: true
    when: "!logged('assisted-service')"
    message: Why Agent {{ agent }} stopped is in the assisted-service log, which was not given
    collect: oc logs -n multicluster-engine deployment/assisted-service -c assisted-service | grep {{ agent.name }}
replaces: [condition-unhealthy]
