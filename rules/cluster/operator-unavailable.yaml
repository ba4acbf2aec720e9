title: A cluster operator is not available
severity: error
fallback: true
for: { operator: ClusterOperator }
params: { grace: 5m }
find:
  available: { value: "cond(operator, 'Available')" }
where: available.status == 'False'
unless: age(available.lastTransitionTime) < params.grace
message: "ClusterOperator {{ operator }} is not available[[ ({{ available.reason }})]][[: {{ first(available.message, operator.status.message) }}]]"
signature: "[[{{ available.reason }}]]"
remedy: |
  Read its conditions, and then the pods and logs of the namespaces that it names:
  $ oc adm inspect clusteroperator/{{ operator.name }}
explanation: >
  No more specific rule knows why, so the condition is quoted as it stands. Operators are unavailable for much of a
  normal install, and for moments during an upgrade; neither is flagged.
replaces: [operator-degraded]
follows:
  - rule: [operator-unavailable, operator-degraded]
    via: cluster
    when: other.name == 'ingress' && operator.name in ['authentication', 'console']
    matching: RouteHealth|OAuthServerRoute|RouteNotAdmitted
