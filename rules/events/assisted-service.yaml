# The assisted service. A host's id is its Agent's name.
producer: assisted-service
pods: assisted-service
workload: { deployment: assisted-service }
about: { kind: Agent, name: "{host}" }
events:
  # This line is the only place on the hub where the host's own error stands.
  install-step-failed:
    means: the host's install step failed
    message: '(?s)^Received step reply <install-\w+> from (?:infra-env|cluster) <[^>]*> host <(?P<host>[^>]+)> exit-code <(?P<code>-?[1-9]\d*)> stderr <(?P<error>.*?)>? ?(?:stdout <.*)?$'
    unless: is already in use
