title: The cloud has no capacity for the instance type
extends: cloud-passing-error
find:
  error: { each: subject.errorLines }
  code:
    value: >
      first(
        error.extract(r'Insufficient(?:Instance|Host|ReservedInstance)Capacity|AWSInsufficientCapacity|do not have sufficient \S+ capacity'),
        error.extract(r'ZONE_RESOURCE_POOL_EXHAUSTED|does not have enough resources available to fulfill the request'),
        error.extract(r'\b(?:Overconstrained)?(?:Zonal)?Allocation(?:Failed|Request)\b|failed for Capacity Restrictions'),
        error.extract(r'cannot_start_capacity|No valid host was found'))
proofs:
  - { confidence: confirmed, where: error.level != 'debug' }
  - { confidence: likely }
message: "{{ subject.kind }} {{ subject }} found no capacity in the cloud: {{ first(error.gist, error) }}"
remedy: |
  Choose another zone or instance type, or try again later. A capacity reservation makes sure of a scarce type.
  {{ subject.howToRetry }}
  [[Side effects: {{ subject.retryEffects }}]]
explanation: >
  The zone has run out of this kind of machine for now, whatever the account's quota. It can pass by itself, so a
  Machine that is still being tried gets some time first. A type that the zone never offers is a different fault.
replaces: [machine-failed, install-config-invalid, machine-stuck-provisioning, machinepool-misconfigured]
follows:
  - { rule: cloud-capacity-unavailable, via: subject.errorSources }
