title: A subnet has no free addresses
extends: cloud-lasting-error
find:
  error: { each: subject.errorLines }
  code:
    value: >
      first(
        error.extract(r'Not enough IP space available|(?:not enough|insufficient) free addresses|InsufficientFreeAddressesInSubnet|AWSSubnetInsufficientIPSpace'),
        error.extract(r'IP_SPACE_EXHAUSTED|IP space of .{1,200} is exhausted|SubnetIsFull|cannot_start_ip_address|No more IP addresses available'))
message: "{{ subject.kind }} {{ subject }} found too few free addresses in a subnet: {{ first(error.gist, error) }}"
remedy: |
  Use a larger subnet, or find who owns its interfaces and load balancers and delete those that are unused.
  Side effects: the subnet may be shared, and whatever still uses one of them loses its address.
  {{ subject.howToRetry }}
  [[Side effects: {{ subject.retryEffects }}]]
explanation: >
  Each machine takes an address, and an AWS load balancer wants eight free in every subnet that it uses. Small subnets
  that several clusters share fill up. No quota is involved.
replaces: [machine-failed, install-config-invalid, machine-stuck-provisioning, machinepool-misconfigured]
follows:
  - { rule: cloud-subnet-full, via: subject.errorSources }
