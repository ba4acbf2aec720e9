title: A Node cannot apply its machine config
severity: error
for: { subject: [MachineConfigPool, Node, ClusterOperator] }
params: { grace: 10m }
proofs:
  - confidence: confirmed
    where: present(subject.configError) && subject.speaksForConfig
    unless: sure(age(cond(subject, 'NodeDegraded').lastTransitionTime) < params.grace)
  - confidence: likely
    where: >
      subject.kind == 'MachineConfigPool' && !known(subject.configError)
      && cond(subject, 'Degraded').status == 'True' && subject.status.degradedMachineCount > 0
    message: "MachineConfigPool {{ subject }} is degraded: {{ subject.status.degradedMachineCount }} of its {{ subject.status.machineCount }} Nodes cannot apply their config"
message: "{{ subject.kind }} {{ subject }} reports a machine config that cannot be applied: {{ subject.configError }}"
signature: "[[{{ subject.configError.extract('unexpected on-disk state|content mismatch|failed to drain node|not found|reconcile') }}]]"
remedy: |
  If a file differs from the config, put it back as the rendered config has it. If the drain failed, find the pod that cannot be evicted and relax its disruption budget. If a change cannot be reconciled, delete the MachineConfig that made it.
  $ oc logs -n openshift-machine-config-operator -l k8s-app=machine-config-daemon -c machine-config-daemon --prefix --tail 50
explanation: >
  Each Node's daemon checks the disk against its config, drains the Node and applies the next one. When a step fails, the
  pool stops rolling out and the machine-config operator degrades, which holds up an upgrade. Updating=True alone is normal.
explains:
  - { rule: [operator-unavailable, operator-degraded], via: cluster, when: "other.name == 'machine-config' && other.complaints.matches('(?i)pool')" }
  - { rule: mcp-node-degraded, via: cluster, when: "subject.kind != 'MachineConfigPool' && other.kind == 'MachineConfigPool' && !known(other.configError)" }
gaps:
  - withFinding: true
    when: "!known(subject.configError)"
    message: Why MachineConfigPool {{ subject }} is degraded is in its conditions, which a table does not show
    collect: oc get machineconfigpool {{ subject.name }} -o yaml
