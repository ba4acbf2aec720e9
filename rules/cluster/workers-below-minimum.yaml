title: The cluster has fewer than the two workers that it needs
severity: error
for: { operator: ClusterOperator }
where: operator.name in ['machine-api', 'authentication'] && operator.complaints.matches('minimum worker replica count|Got 0 worker nodes')
message: >-
  The cluster has too few workers[[: {{ operator.complaints.extract(r'running replicas (\d+)') }} of
  {{ operator.complaints.extract(r'replica count \((\d+)') }} are running]][[, and it is waiting for {{ operator.complaints.extract(r'waiting for \[(.*?)\]').split(' ') }}]]
remedy: |
  Find out why the worker Machines have no Node:
  $ oc get machines.machine.openshift.io,csr -n openshift-machine-api
explanation: >
  Routers, the registry and monitoring each want two replicas on different workers, so their operators complain until
  two have joined. The operators that say so themselves do not apply the check to compact and single-node clusters.
follows:
  - { rule: machine-failed, via: cluster }
explains:
  - rule: [operator-unavailable, operator-degraded]
    via: cluster
    when: other.name in ['ingress', 'authentication', 'image-registry', 'monitoring', 'kube-storage-version-migrator']
    matching: unavailable replicas|UpdatingPrometheusOperatorFailed|IngressUnavailable|DeploymentUnavailable|DeploymentReplicas|not scheduled|NoReadyIngressNodes|NoReplicasAvailable|ProgressDeadlineExceeded
