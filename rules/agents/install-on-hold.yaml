title: An assisted install has been on hold for a long time
severity: info
for: { install: AgentClusterInstall }
params: { grace: 24h }
find:
  completed: { value: "cond(install, 'Completed')" }
where: completed.reason == 'InstallationOnHold' && sure(age(completed.lastTransitionTime) > params.grace)
message: "AgentClusterInstall {{ install }} has been ready and on hold for {{ age(completed.lastTransitionTime) }}"
remedy: |
  If the hold is no longer wanted, release it. The install starts at once and overwrites the hosts' disks:
  $ oc patch agentclusterinstall {{ install.name }} -n {{ install.namespace }} --type merge -p '{"spec":{"holdInstallation":false}}'
  [[Its spec asks for no hold, so look for the annotation hive.openshift.io/reconcile-pause on its ClusterDeployment.{{ install.spec.holdInstallation == false }}]]
explanation: >
  spec.holdInstallation keeps a cluster that is ready from installing, as does pausing its ClusterDeployment. It is nearly
  always set on purpose, so this is a note and no fault; but nothing ever releases it.
