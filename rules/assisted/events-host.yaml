# A host's own logs, from the archive that the assisted service keeps for a cluster.
producer: assisted-host
path: logs_host_(?P<host>[0-9a-f-]{36})
about: { kind: Agent, name: "{host}" }
events:
  host-logged-error:
    means: the host logged an error
    message: (?s)(?P<error>\S.*)
    fields: { level: ^(error|fatal)$ }
    literals: [level=error, level=fatal]
