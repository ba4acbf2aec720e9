title: Creating a hosted cluster ended in an error
severity: error
fallback: true
whileSuspended: true
for: { cluster: HostedCluster }
find:
  failed: { each: cluster.createFailure }
resolved:
  when: cluster.isInstalled
  note: the cluster is installed
message: "Creating HostedCluster {{ cluster }} ended in an error: {{ failed.error }}"
signature: "{{ failed.error }}"
remedy: |
  Act on the error. The command may have built a network and roles already, so run `destroy cluster` with the same infrastructure id before you try again.
explanation: >
  The command failed for a reason other than its wait, and no more specific rule knows the error.
