title: A cluster operator is not available
severity: error
fallback: true
for: { operator: ClusterOperator }
params: { grace: 5m }
find:
  available: { value: "cond(operator, 'Available')" }
where: available.status == 'False'
proofs:
  - confidence: confirmed
    unless: age(available.lastTransitionTime) < params.grace
  # One operator pasted by itself has nothing to date it, and was chosen for a reason.
  - confidence: possible
    where:
      - sure(has(operator.metadata.creationTimestamp)) && !known(age(available.lastTransitionTime) < params.grace)
      - "!operator.isDegraded && !sure(peers(operator, 'ClusterOperator').exists(o, o != operator))"
unless: operator.isRidingUpgrade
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
  - rule: [operator-unavailable, operator-degraded, network-not-ready, etcd-members-unhealthy, master-not-ready, cluster-dns-unavailable,
      ingress-canary-failing, ingress-lb-or-dns-failed, workers-below-minimum]
    via: operator.upstream
gaps:
  - withFinding: true
    when: "!sure(present(operator.complaint))"
    message: The input does not say what the unhealthy operators complain of, so none was put under a cause
    collect: oc get clusteroperators -o yaml
