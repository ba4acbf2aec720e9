title: A hosted cluster's destroy ended in an error
severity: error
fallback: true
whileSuspended: true
for: { cluster: HostedCluster }
find:
  failed: { event: destroy-failed, pick: last }
resolved:
  when: events(cluster, 'destroy-succeeded').exists(e, after(e, failed))
  note: a later run succeeded
message: "Destroying HostedCluster {{ cluster }} ended in an error[[: {{ failed.error }}]]"
signature: "{{ failed.error }}"
remedy: |
  Act on the error and run the destroy again; cloud resources leak until it completes. If the HostedCluster has already gone, the command needs --infra-id.
explanation: >
  The command failed for a reason other than its own time limit, and no more specific rule knows the error.
