# The Machine API's machine controller. Every provider shares these messages.
producer: machine-api
pods: machine-api-controllers
workload: { deployment: machine-api-controllers, namespace: openshift-machine-api }
about: { kind: Machine.machine.openshift.io, name: "{machine}", namespace: openshift-machine-api }
events:
  machine-create-failed:
    means: the instance could not be created
    message: '(?s)^(?P<machine>[a-z0-9][a-z0-9.-]*): failed to create machine: (?P<error>.*)'
    # Some providers return this while an instance is starting.
    unless: 'requeue in: '
  machine-instance-found:
    means: its instance existed
    message: '^(?P<machine>[a-z0-9][a-z0-9.-]*): (?:created instance, requeuing|reconciling machine triggers idempotent update)'
  machine-entered-failed:
    means: the controller gave it up
    message: '^(?P<machine>[a-z0-9][a-z0-9.-]*): going into phase "Failed"'
  machine-drain-failed:
    means: its Node could not be drained
    message: '(?s)^(?P<machine>[a-z0-9][a-z0-9.-]*): failed to drain node for machine: (?P<error>.*)'
  machine-deleted:
    means: it was deleted
    message: '^(?P<machine>[a-z0-9][a-z0-9.-]*): machine deletion successful'
