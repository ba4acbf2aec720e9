title: Cluster DNS is not available
severity: error
for: { operator: ClusterOperator }
condition: { type: Available, status: "False" }
params: { grace: 5m }
where: operator.name == 'dns' && operator.words.matches(r'DNSUnavailable|DNS \S+ is unavailable|No DNS pods are available')
unless: ["!operator.installerGaveUp && age(condition.lastTransitionTime) < params.grace", operator.isRidingUpgrade]
message: "Cluster DNS is not available, so pods cannot resolve names: {{ first(condition.message, operator.complaint) }}"
remedy: |
  Find out why no DNS pod is ready. Look for a node placement that no Node satisfies, or a forwarding rule that CoreDNS rejects.
  $ oc get pods -n openshift-dns -o wide
  $ oc get dns.operator default -o yaml
explanation: >
  Every pod resolves names through the DNS Service, so other operators report lookups on port 53 that time out or are
  refused. A lookup that ends in "no such host" was answered: a record or a Service is missing, and DNS itself works.
follows:
  - { rule: [operator-unavailable, network-not-ready], via: operator.upstream }
  - { rule: "*", via: operator.overtakingRuns }
