# The Cluster API provider for Agents, which runs in each hosted control plane's namespace.
producer: agent-provider
pods: capi-provider
workload: { deployment: capi-provider }
about: { kind: AgentMachine, name: "{agent_machine}", namespace: "{agent_machine_namespace}" }
events:
  agentmachine-found-none:
    means: no Agent was free for it
    message: ^Failed to own any available Agent
  agentmachine-found-agent:
    means: an Agent was found for it
    message: ^Found agent to associate with AgentMachine
