title: A resource is paused, so its controller ignores it
severity: info
whileSuspended: true
for:
  subject: [ClusterInstance, MachineDeployment, MachineSet.cluster.x-k8s.io, Machine.cluster.x-k8s.io, AgentMachine]
where: >
  subject.kind == 'ClusterInstance' ? subject.isPaused
  : 'cluster.x-k8s.io/paused' in subject.metadata.annotations || cond(subject, 'Paused').status == 'True'
groupBy: "[subject.kind, subject.namespace]"
message: >-
  {{ subject.kind }} {{ subject }}[[ {{ group.size() > 1 }}(with {{ group.size() - 1 }} more)]] is paused[[: {{ subject.status.paused.reason }}]]
remedy: |
  Find out who paused it, and why. A hosted cluster's objects are paused through spec.pausedUntil of its HostedCluster or NodePool. Otherwise, to resume:
  $ oc annotate {{ subject.resource }} {{ subject.name }} -n {{ subject.namespace }} {{ subject.kind == 'ClusterInstance' ? 'clusterinstance.siteconfig.open-cluster-management.io/paused-' : 'cluster.x-k8s.io/paused-' }}
explanation: >
  A pause is usually deliberate, for a backup or a migration; SiteConfig also pauses a ClusterInstance itself when a
  deletion times out. Edits and deletions have no effect meanwhile and the status goes stale, so other rules do not
  judge a paused resource.
follows:
  - { rule: deletion-stalled }
