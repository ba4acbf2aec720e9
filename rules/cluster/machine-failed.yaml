title: A Machine has failed
severity: error
terminal: true
for: { machine: [Machine.machine.openshift.io, Machine.cluster.x-k8s.io] }
where: machine.status.phase == 'Failed'
message: "Machine {{ machine }} has Failed[[ ({{ first(machine.status.errorReason, machine.status.failureReason) }})]][[: {{ machine.errors[0] }}]]"
signature: "[[{{ first(machine.status.errorReason, machine.status.failureReason) }}]]"
remedy: |
  A failed Machine is never reconciled again. Correct the provider spec in its MachineSet or pool, then delete the Machine so that a new one is made.
explanation: >
  The provider refused to create the instance, or the instance was removed behind its back, which the message gives as
  "can't find created instance". Waiting does not help, so this is flagged during an install too.
gaps:
  - withFinding: true
    when: "!sure(present(machine.errors))"
    message: Why Machine {{ machine }} failed is in its status, which a table does not show
    collect: oc get {{ machine.resource }} {{ machine.name }} -n {{ machine.namespace }} -o yaml
