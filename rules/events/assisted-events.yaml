# The assisted service's events, as CI jobs and the ACM must-gather save them.
producer: assisted-events
medium: event
events:
  host-event:
    means: the assisted service recorded an event
    message: .
    about: { kind: Agent, name: "{host_id}" }
    keep: { reason: "{reason}" }
