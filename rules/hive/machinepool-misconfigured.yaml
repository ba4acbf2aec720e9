title: A MachinePool asks for machines that cannot be made
severity: error
terminal: true
for: { pool: MachinePool }
params: { grace: 10m }
proofs:
  - confidence: confirmed
    find:
      fault:
        each: pool.status.conditions
        where: fault.status == 'True' && fault.type in ['NotEnoughReplicas', 'InvalidSubnets', 'UnsupportedConfiguration', 'NoMachinePoolNameLeasesAvailable']
  - confidence: confirmed
    find:
      set: { each: pool.status.machineSets, where: "has(set.errorMessage) && !sure(set.replicas == 0) && !sure(set.readyReplicas >= set.replicas)" }
    message: "MachinePool {{ pool }} gets no machine from MachineSet {{ set.name }}[[ ({{ set.errorReason }})]]: {{ set.errorMessage }}"
  # One failed call to the cloud or the cluster sets these too.
  - confidence: confirmed
    find:
      fault: { each: pool.status.conditions, where: "fault.status == 'False' && fault.type in ['MachineSetsGenerated', 'Synced']" }
    where: age(fault.lastTransitionTime) > params.grace
message: "MachinePool {{ pool }} cannot be applied: {{ fault }}"
signature: "{{ first(fault.reason, set.errorMessage) }}"
remedy: |
  [[{{ sure(fault.type == 'NotEnoughReplicas') }}Raise spec.autoscaling.minReplicas to the number that the message names.]]
  [[Side effects: Hive adds Machines up to the new minimum.{{ sure(fault.type == 'NotEnoughReplicas') }}]]
  $ [[{{ sure(fault.type == 'NotEnoughReplicas') }}oc edit machinepools.hive.openshift.io {{ pool.name }} -n {{ first(pool.namespace, 'NAMESPACE') }}]]
  [[{{ !sure(fault.type == 'NotEnoughReplicas') }}Find out whether what the message names is wrong in the cloud, on the cluster or in the pool.]]
  [[{{ has(pool.spec.platform.aws.type) && !has(pool.spec.platform.aws.zones) }}This pool lists no zones, so it spreads over every zone of the region.]]
  [[{{ !sure(fault.type in ['NotEnoughReplicas', 'NoMachinePoolNameLeasesAvailable', 'Synced']) }}Hive refuses edits to spec.platform, so for other zones, subnets or another instance type add a new pool, and delete this one once the new Nodes are Ready.]]
  [[Side effects: all of this pool's MachineSets go with it, so its working Nodes are drained and their instances terminated too.{{ !sure(fault.type in ['NotEnoughReplicas', 'NoMachinePoolNameLeasesAvailable', 'Synced']) }}]]
explanation: >
  Hive makes one MachineSet for each zone. It reports in a condition what it can check itself, and copies into
  status.machineSets what the cluster's Machines report. status.replicas adds up what is wanted, so it looks right
  either way. Conditions that are Unknown with the reason Initialized are placeholders.
follows:
  - { rule: terminal, when: present(set) }
  - { rule: hive-cluster-unreachable, via: pool.clusterDeployment, when: "fault.type == 'Synced'" }
explains:
  - { rule: machine-failed, via: "pool.machineSets.filter(s, s.name == set.name).map(s, s.machines).flatten()" }
  - { rule: workers-below-minimum, via: cluster }
