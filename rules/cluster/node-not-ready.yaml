title: A Node is not ready
severity: error
for: { node: Node }
condition: { type: Ready, status: ["False", Unknown] }
params: { grace: 10m, updateGrace: 1h }
proofs:
  - confidence: confirmed
    where: age(condition.lastTransitionTime) > params.grace
  # A table shows the Node's age, and not for how long it has been like this.
  - confidence: likely
    lacks: condition.lastTransitionTime
    where: age(node) > params.grace
    unless: node.mayBeUpdating
  # One Node pasted by itself has nothing to date it, but it shows that it is neither new nor being updated.
  - confidence: possible
    lacks: age(condition.lastTransitionTime) > params.grace
    where: timestamp(condition.lastTransitionTime) - timestamp(node.metadata.creationTimestamp) > params.grace
    if: "!present(others(peers(node, 'Node')))"
    unless: node.isCordoned
unless: >-
  node.metadata.annotations['machineconfiguration.openshift.io/state'] in ['Working', 'Rebooting'] &&
  age(condition.lastTransitionTime) < params.updateGrace
except: node.machine.suspended || node.capiMachine.status.phase == 'Deleting' || 'ToBeDeletedByClusterAutoscaler' in node.spec.taints.key
message: "Node {{ node }} is not ready[[ since {{ condition.lastTransitionTime }}]][[: Ready={{ condition.status }} ({{ condition.reason }})]][[: {{ condition.message }}]]"
signature: "{{ first(condition.reason, 'NotReady') }}"
remedy: |
  If the status is Unknown, the kubelet has stopped reporting: check that the host is up and can reach the API. If it is False, the message names what the kubelet lacks.
  $ oc describe node {{ node.name }}
explanation: >
  Pods on the Node stop, and operators with a pod on every node or master degrade. A Node is briefly not ready when it
  first joins, while the machine-config operator reboots it, and while its Machine is removed. A cordoned Node in a table
  is taken to be in an update, unless the pools show that there is none.
explains:
  - rule: [operator-unavailable, operator-degraded, etcd-members-unhealthy]
    via: cluster
    when: (node.isMaster && other.missesMaster) || other.missesNode || node.name in other.downMasters
  - rule: [operator-unavailable, operator-degraded, cluster-dns-unavailable]
    via: cluster
    when: other.lacksPods && !present(node.readyNodes)
gaps:
  - lacks:
      - condition.lastTransitionTime
      - age(node)
    when: condition.status in ['False', 'Unknown']
    message: Node {{ node }} is not ready, and the input does not show for how long
    collect: oc get node {{ node.name }} -o yaml
