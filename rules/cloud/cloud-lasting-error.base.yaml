# A cloud's error that waiting cannot cure.
# The rule finds `error`, one of the subject's errorLines, and `code`, the part that names the fault.
severity: error
terminal: true
for:
  subject: [Installation, ClusterDeployment, ClusterProvision, MachinePool, NodePool, Machine.machine.openshift.io, Machine.cluster.x-k8s.io, ClusterOperator]
where: present(code)
signature: "{{ code }}"
proofs:
  - { confidence: confirmed, where: error.level != 'debug' }
  - { confidence: likely }
explains:
  - { rule: workers-below-minimum, via: cluster, when: subject.kind.startsWith('Machine') }
  - { rule: machine-failed, via: subject.machinesInError }
  - { rule: nodepool-below-desired, via: "[subject, subject.nodePool]" }
  - { rule: hive-dns-not-ready, via: "[subject, subject.dnsZone]", when: "subject.failures.exists(c, c.type == 'DNSNotReady' && error.contains(c.message))" }
  - { rule: ingress-lb-or-dns-failed }
