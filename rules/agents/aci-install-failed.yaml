title: An assisted install failed
severity: error
terminal: true
for: { install: AgentClusterInstall }
where: install.hasFailed
message: "AgentClusterInstall {{ install }} failed[[: {{ install.said }}]]"
signature: "{{ first(install.said.extract('^[A-Za-z ]+'), 'failed') }}"
remedy: |
  Save the service's events and logs first, from the addresses that this prints; they go when the install is deleted:
  $ oc get agentclusterinstall {{ install.name }} -n {{ install.namespace }} -o jsonpath='{.status.debugInfo}'
  A failed install is not retried. Put the cause right, then create the install again and boot its hosts into the discovery image.
explanation: >
  The service fails a cluster when too few of its hosts are left to finish, or when one of its own waits expires. "cluster
  has hosts in error" is a symptom: the cause is on the Agent that failed first, and the others are then stopped as victims.
follows:
  - rule: [agent-install-failed, agent-stage-timeout, agent-disconnected, agent-reboot-timeout, agent-wrong-boot-order, premature-stage-timeout, premature-reboot-timeout]
    via: install.agents
    when: "!sure(other.isInstalled)"
gaps:
  - withFinding: true
    when: "!sure(install.agents.exists(a, known(a.stateInfo))) && !sure(install.said.matches('timeout'))"
    message: Why AgentClusterInstall {{ install }} failed is in the status of its Agents, which was not given
    collect: oc get agentclusterinstalls,agents.agent-install.openshift.io -n {{ install.namespace }} -o yaml
  - withFinding: true
    when: install.said.matches('timeout') && !sure(present(install.spokeVersion) || present(peers(install, 'ClusterVersion')))
    message: Only a later look at the cluster of AgentClusterInstall {{ install }} can show whether it finished after the service gave up
    collect: oc get clusterversion,clusteroperators -o yaml --kubeconfig SPOKE_KUBECONFIG
explains:
  - { rule: hive-provision-stopped, via: install.clusterDeployment }
  - { rule: managedcluster-not-imported, via: cluster }
