title: A Node is not ready
severity: error
for: { node: Node }
params: { grace: 10m }
find:
  ready: { value: "cond(node, 'Ready')" }
where: ready.status in ['False', 'Unknown']
proofs:
  - confidence: confirmed
    where: age(ready.lastTransitionTime) > params.grace
  # A table shows the Node's age, and not for how long it has been like this.
  - confidence: likely
    where: "!known(ready.lastTransitionTime) && age(node) > params.grace"
    unless: node.spec.unschedulable == true
unless: >
  node.metadata.annotations['machineconfiguration.openshift.io/state'] in ['Working', 'Rebooting']
  && age(ready.lastTransitionTime) < duration('1h')
message: "Node {{ node }} is not ready[[ since {{ ready.lastTransitionTime }}]][[{{ known(ready.reason) }}: {{ ready }}]]"
signature: "{{ first(ready.reason, 'NotReady') }}"
remedy: |
  If the status is Unknown, the kubelet has stopped reporting: check that the host is up and can reach the API. If it is False, the message names what the kubelet lacks.
  $ oc describe node {{ node.name }}
explanation: >
  Pods on the Node stop, and operators with a pod on every node or master degrade. A Node is briefly not ready when it
  first joins and while the machine-config operator reboots it, and a cordoned Node in a table is taken to be in such an
  update.
