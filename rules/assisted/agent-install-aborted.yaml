title: A host's install was stopped because its cluster failed
severity: warning
selfContained: true
terminal: true
for: { agent: Agent }
where: agent.hasFailed && agent.said.contains('part of a cluster that failed to install')
message: "Agent {{ agent }}[[ ({{ agent.hostname }})]] was stopped because its cluster failed to install"
remedy: Put the cluster's failure right. This host has no fault of its own, and its Agent stays failed until the whole install is tried again.
explanation: >
  When a cluster fails, the service moves every host that had not finished to its error state. Such a host has the same
  conditions as the one at fault, and only its message tells them apart.
follows:
  - { rule: [aci-install-failed, aci-finalizing-stalled, premature-cluster-timeout, premature-finalizing-timeout], via: agent.install }
  - rule: [agent-install-failed, agent-stage-timeout, agent-disconnected, agent-reboot-timeout, agent-wrong-boot-order]
    via: cluster
  - { rule: "*", via: agent.failedBefore }
gaps:
  - withFinding: true
    if: "!present(agent.install) && !present(agent.failedBefore) && !present(agent.faultyPeers)"
    message: What failed the cluster of Agent {{ agent }} is in its AgentClusterInstall and its other Agents, which were not given
    collect: oc get agentclusterinstalls,agents.agent-install.openshift.io -A -o yaml
