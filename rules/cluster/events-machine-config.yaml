# The machine-config operator's message, pasted without the condition that held it. No other operator uses these words.
producer: machine-config-status
ownPodsOnly: true
about: { kind: ClusterOperator, name: machine-config }
events:
  pool-failure-quoted:
    means: the operator's message was quoted
    message: '^(?P<text>(?:Failed to resync \S+ because|Unable to apply \S+): .*(?:pool is degraded because|pool degraded: true).*)'
    literals: [pool is degraded because, "pool degraded: true"]
    fields: { format: ^bare$ }
    bare: true
    sets:
      - fields:
          status.conditions[type=Degraded].status: "True"
          status.conditions[type=Degraded].message: "{text}"
