title: A MachineConfigPool cannot render its config
severity: error
for: { pool: MachineConfigPool }
params: { grace: 10m }
find:
  render: { value: "cond(pool, 'RenderDegraded')" }
proofs:
  - confidence: confirmed
    where: render.status == 'True'
    unless: sure(age(render.lastTransitionTime) < params.grace)
  # A pool that is degraded with no degraded Node has most often failed to render.
  - confidence: possible
    where: "!known(render.status) && cond(pool, 'Degraded').status == 'True' && pool.status.degradedMachineCount == 0"
    message: MachineConfigPool {{ pool }} is degraded although none of its Nodes is, as when its config cannot be rendered
message: "MachineConfigPool {{ pool }} cannot render its config: {{ first(render.message, render.reason) }}"
signature: "[[{{ render.message.extract('for pool [^:]+: (.*)') }}]]"
remedy: |
  Correct or delete the MachineConfig that the message names; the newest is the first suspect. A custom pool's selector must match the worker role as well as its own.
  $ oc get machineconfigs --sort-by .metadata.creationTimestamp
explanation: >
  The controller merges all MachineConfigs of a pool into one. If one is invalid, or none matches, the Nodes keep the
  config that they have and get no further change or upgrade. Rendering also fails for some minutes in an upgrade, until
  the new controller has regenerated its configs.
explains:
  - { rule: [operator-unavailable, operator-degraded], via: cluster, when: "other.name == 'machine-config' && other.complaints.matches('(?i)pool')" }
gaps:
  - withFinding: true
    when: "!known(render.status)"
    message: Why MachineConfigPool {{ pool }} is degraded is in its conditions, which a table does not show
    collect: oc get machineconfigpool {{ pool.name }} -o yaml
