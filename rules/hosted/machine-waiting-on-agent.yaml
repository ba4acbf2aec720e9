title: A Machine is waiting for an Agent that will not finish
severity: error
terminal: true
onlyAsConsequence: true
for: { machine: Machine.cluster.x-k8s.io }
where: machine.status.phase in ['Pending', 'Provisioning']
message: Machine {{ machine }} is still {{ machine.status.phase }}[[ after {{ age(machine) }}]], with no Node
remedy: Put its Agent right; the Machine needs nothing itself.
explanation: >
  A Machine on the agent platform is Pending for the whole of a healthy install, and gets its providerID only once the
  Agent has finished. The provider never marks it failed and never picks another Agent, so it is judged by its Agent.
follows:
  - { rule: "*", via: "[machine.agentMachine, machine.agent]" }
