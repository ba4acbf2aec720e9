# The HyperShift operator.
producer: hypershift-operator
pods: namespaces/hypershift/|pods/hypershift[/_]
workload: { deployment: operator }
about: { kind: HostedCluster, name: "{name}", namespace: "{namespace}" }
events:
  deletion-waiting:
    means: the operator was still waiting
    message: ^Waiting for (?P<awaited>cluster|awsendpointservice|hostedcontrolplane|namespace) deletion
  hosted-cluster-deleted:
    means: the operator finished deleting it
    message: ^Deleted hostedcluster
