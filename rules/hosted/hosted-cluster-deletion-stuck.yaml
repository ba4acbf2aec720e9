title: A hosted cluster's deletion does not finish
severity: error
whileSuspended: true
for: { cluster: HostedCluster }
params: { grace: 30m }
find:
  awaited: { event: deletion-waiting, pick: last, optional: true }
  errored: { event: deletion-errored, since: awaited, pick: last, optional: true }
  remaining: { each: cluster.status.conditions, where: "remaining.type == 'CloudResourcesDestroyed' && remaining.status == 'False'", optional: true }
proofs:
  - confidence: confirmed
    find:
      since: { value: cluster.metadata.deletionTimestamp }
      finished: &unfinished { event: [hosted-cluster-deleted, destroy-succeeded], after: since, absent: true }
    where: age(since) > params.grace && 'hypershift.openshift.io/finalizer' in cluster.metadata.finalizers
  - confidence: likely
    find:
      since: { event: [deletion-waiting, deletion-errored], pick: first }
      finished: *unfinished
    lacks: cluster.metadata.finalizers
    where: timestamp(first(errored, awaited)) - timestamp(since) > params.grace
unless: gone(cluster)
message: >-
  HostedCluster {{ cluster }} is still being deleted after {{ age(since) }}[[, with {{ cluster.leftoverNames }} not yet gone]][[;
  the operator is waiting for its {{ awaited.awaited }} to go]][[:
  {{ first(errored.error, remaining.message) }}]]
signature: [awaited.awaited]
remedy: |
  Find what is left in the control plane's namespace, and clear what holds it. Removing the finalizer would leak the cloud resources that it guards.
  $ oc get machines.cluster.x-k8s.io,hostedcontrolplanes,pods -n {{ cluster.controlPlaneNamespace }}
  $ oc logs -n hypershift -l name=operator --prefix --tail=-1 | grep {{ cluster.name }}
explanation: >
  The operator removes the Machines, the endpoint services, the control plane and its namespace in turn, and has no time
  limit. A table shows none of this: the row looks as healthy as before. A cluster that holds only the destroy command's
  finalizer has been finalized, and is another fault.
follows:
  - { rule: deletion-stalled, via: cluster.leftovers }
explains:
  - { rule: destroy-wait-expired }
