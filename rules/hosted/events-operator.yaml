# The HyperShift operator.
producer: hypershift-operator
pods: namespaces/hypershift/|pods/hypershift[/_]
workload: { deployment: operator, namespace: hypershift }
about: { kind: HostedCluster, name: "{name}", namespace: "{namespace}" }
events:
  deletion-waiting:
    means: the operator was still waiting
    message: ^Waiting for (?P<awaited>cluster|awsendpointservice|gcpprivateserviceconnect|ORC Image|OpenStackServer|hostedcontrolplane|namespace) deletion
  hosted-cluster-deleted:
    means: the operator finished deleting it
    message: ^Deleted hostedcluster
  deletion-errored:
    means: the operator could not delete it
    message: ^Reconciler error
    fields: { error: "^failed to delete hostedcluster: " }
    literals: ["failed to delete hostedcluster: "]
    keep: { error: "{error}" }
  hosted-reconcile-errored:
    means: the operator could not reconcile it
    message: ^Reconciler error
    fields: { controllerKind: ^HostedCluster$, error: . }
    keep: { error: "{error}" }
  hosted-reconciled:
    means: the operator reconciled it
    message: ^successfully reconciled$
    fields: { controllerKind: ^HostedCluster$ }
  pool-reconciled:
    means: the operator reconciled it
    message: ^Successfully reconciled$
    fields: { controllerKind: ^NodePool$ }
    about: { kind: NodePool, name: "{name}", namespace: "{namespace}" }
  pool-reconcile-errored:
    means: the operator could not reconcile it
    message: ^Failed to reconcile NodePool
    fields: { error: . }
    about: { kind: NodePool, name: "{name}", namespace: "{namespace}" }
    keep: { error: "{error}" }
