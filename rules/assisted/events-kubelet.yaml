# The kubelets' journals in the bundle that the bootstrap host gathers. `machine` is as in events-bundle.yaml.
producer: assisted-kubelet
path: logs_host_(?P<gatherer>[0-9a-f-]{36}).*[/!](?P<machine>[^/!]+)/journals/kubelet\.log
about: { kind: Agent, name: "{gatherer}" }
events:
  # The delay doubles from 10s with each crash, so only six in a row bring it to its limit.
  gathered-crash-loop:
    means: a container on a host of its cluster kept crashing
    message: Error syncing pod, skipping
    fields: { err: 'back-off 5m0s restarting failed container=(?P<container>\S+) pod=(?P<pod>[^_\s]+)_(?P<namespace>[^(\s]+)' }
    literals: [back-off 5m0s]
    keep: { machine: "{machine}" }
    shared: true
  # This dates the end of the journal, which tells a crash loop that stands from one that passed.
  gathered-kubelet-line:
    means: the kubelet on a host of its cluster was running
    message: .
    literals: ["kubenswrapper[", "hyperkube["]
    keep: { machine: "{machine}" }
    shared: true
