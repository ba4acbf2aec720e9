title: A subnet has no free addresses
severity: error
terminal: true
for: { subject: [Installation, ClusterDeployment, ClusterProvision, MachinePool, Machine.machine.openshift.io, Machine.cluster.x-k8s.io] }
find:
  error: { each: subject.errorLines }
  code:
    value: >
      first(
        error.extract(r'Not enough IP space available|(?:not enough|insufficient) free addresses|InsufficientFreeAddressesInSubnet|AWSSubnetInsufficientIPSpace'),
        error.extract(r'IP_SPACE_EXHAUSTED|IP space of .{1,200} is exhausted|SubnetIsFull|cannot_start_ip_address|No more IP addresses available'))
where: present(code)
proofs:
  - { confidence: confirmed, where: error.level != 'debug' }
  - { confidence: likely }
message: "{{ subject.kind }} {{ subject }} found too few free addresses in a subnet: {{ first(error.gist, error) }}"
signature: "{{ code }}"
remedy: |
  Delete unused interfaces and load balancers in the subnet, or use a larger one.
  {{ subject.howToRetry }}
explanation: >
  Each machine takes an address, and an AWS load balancer wants eight free in every subnet that it uses. Small subnets
  that several clusters share fill up. No quota is involved.
replaces: [machine-failed, install-config-invalid]
follows:
  - { rule: cloud-subnet-full, via: subject.errorSources }
explains:
  - { rule: workers-below-minimum, via: cluster, when: subject.kind.startsWith('Machine') }
  - { rule: machine-failed, via: subject.machinesInError }
