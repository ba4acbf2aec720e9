# Hive's MachinePool controller, where it overrules a MachineSet's replicas.
producer: hive-replicas
pods: hive-machinepool|hive-controllers
about: { kind: MachinePool, name: "{machinePool}" }
events:
  replicas-reset:
    means: Hive set a MachineSet's replicas back
    message: ^replicas out of sync$
    keep: { machineSet: "{machineset}", desired: "{desired}", observed: "{observed}" }
