# Kubernetes Events. Their type is no guide: the bare-metal operator reports errors as Normal.
producer: kubernetes
medium: event
events:
  kubernetes-event:
    means: an Event was recorded
    message: .
    # A busy cluster has a hundred thousand Events about Pods, and a Pod's status says the same.
    fields: { kind: "(?i)^(?:[^p]|p[^o])" }
    about: { kind: "{kind}", name: "{name}", namespace: "{namespace}" }
    keep: { reason: "{reason}" }
