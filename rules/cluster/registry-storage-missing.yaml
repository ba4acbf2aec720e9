title: The image registry has no storage
severity: error
terminal: true
for: { operator: ClusterOperator }
where: operator.name == 'image-registry' && operator.isAiling && operator.complaints.matches('StorageNotConfigured|storage backend not configured')
message: "The image registry is meant to run but has no storage configured: {{ first(operator.complaints.extract('storage backend not configured'), operator.complaint) }}"
remedy: |
  Set spec.storage to a volume claim or an object store. If the cluster needs no registry, set spec.managementState to Removed.
  Side effects: with Removed, builds and image streams cannot push to the registry, and any storage that the operator made for it is deleted.
  $ oc edit configs.imageregistry.operator.openshift.io cluster
explanation: >
  Where the platform has no object store, the registry starts out as Removed, which is healthy. Switching it to Managed
  without naming storage leaves it down until someone does, and an install waits for it.
