title: A hosted control plane's services get no address
severity: error
for: { cluster: HostedCluster }
params: { grace: 15m }
find:
  ready: { value: "cond(cluster, 'InfrastructureReady')" }
where: ready.status == 'False' && age(ready.lastTransitionTime) > params.grace
message: "The infrastructure of HostedCluster {{ cluster }} is not ready: {{ first(ready.message, ready.reason) }}"
signature: "{{ ready.reason }}"
remedy: |
  Find the Service with no external address, or the Route that is not admitted. Give the management cluster a load balancer, such as MetalLB, or create the cluster again with NodePort or Route in spec.services.
  $ oc get services,routes -n {{ cluster.controlPlaneNamespace }}
explanation: >
  The control plane's certificates and kubeconfig hold its addresses, so nothing else is started until each published
  service has one. Infrastructure here means those services, not the workers' network. A cloud load balancer takes a few minutes.
follows:
  - { rule: terminal }
explains:
  - { rule: [hosted-etcd-unavailable, hosted-control-plane-degraded] }
  - { rule: nodepool-below-desired, via: cluster.nodePools }
