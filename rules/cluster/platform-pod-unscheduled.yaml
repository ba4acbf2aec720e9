title: No Node will take a platform pod
severity: error
for: { pod: Pod }
params: { grace: 30m, installGrace: 1h, drainGrace: 2h }
find:
  pending:
    each: "[pod]"
    if: >-
      pod.status.phase == 'Pending' && !(has(pod.spec.nodeName) || present(pod.waiting) || pod.isNeeded == false || age(pod) <
      params.grace)
  verdict: { value: "cond(pod, 'PodScheduled')" }
where: pod.isNeeded && age(pod) > params.grace
if: "!(verdict.status == 'True')"
proofs:
  - { confidence: likely, severity: warning, if: present(pod.runningReplicas) }
  - { confidence: confirmed, if: verdict.status == 'False' }
  # A table prints Pending until a kubelet has reported on the pod.
  - { confidence: likely }
except:
  # With no Node at all, every pod is Pending, and other rules tell whether that is a fault.
  - peers(pod, 'Node').size() == 0 || verdict.message.contains('no nodes available')
  - verdict.reason == 'SchedulingGated'
  # The first worker can take most of an hour on bare metal.
  - >-
    age(pod) < params.installGrace && pod.namespace.startsWith('openshift-') && pod.installerGaveUp == false &&
    !(any(peers(pod, 'ClusterVersion').isInstalled) || pod.clusterAge > params.drainGrace)
  # Its Node is being drained or updated.
  - age(pod) < params.drainGrace && (verdict.message.contains('were unschedulable') || present(pod.cordonedNodes))
groupBy: "[pod.namespace, pod.workload].join('/')"
message: >-
  Pod {{ pod }}[[ and {{ others(group) }} more]] still Pending after {{ age(pod) }}[[, though another replica runs{{ present(pod.runningReplicas) }}]][[:
  {{ first(verdict.message.extract(r'^(.*?)\.? preemption: '), verdict.message) }}]]
signature: [pod.workload]
remedy: |
  The scheduler's event says why each Node was passed over: a taint, too little CPU or memory, a replica that is already there, or a volume that is not bound. Add or free a Node that fits, or provide the volume.
  $ oc describe pod {{ pod.name }} -n {{ pod.namespace }}
  $ oc get nodes
explanation: >
  Routers, the registry and monitoring run only on workers, each replica on its own, so they are the first to wait when
  workers are missing. Pods are Pending for minutes during an install and while an upgrade drains a Node. Where another
  replica runs, the service works without its spare, so that is a warning.
follows:
  - { rule: [workers-below-minimum, no-node-registered, network-not-ready, node-not-ready, master-not-ready, node-under-pressure], via: cluster }
  - { rule: [bootstrap-api-never-up, bootstrap-not-complete], via: cluster }
  - { rule: csr-pending, via: cluster, when: other.purpose == 'client' }
  # Whatever keeps a Node from joining, or from coming back. No Node would give it a volume.
  - rule: "*"
    via: pod.nodeSources
    if: "!verdict.message.contains('unbound immediate PersistentVolumeClaims')"
  - { rule: mcp-node-degraded, via: cluster, when: present(pod.cordonedNodes) }
  - { rule: registry-storage-missing, via: pod.operators }
  - { rule: hosted-etcd-unavailable, via: pod.servedCluster }
explains:
  - rule: [operator-unavailable, operator-degraded, operator-rollout-stalled]
    via: group.operators
    if: other.lacksPods && !other.workerWitness.reportsFewWorkers
gaps:
  - lacks: pod.namespace
    when: present(pending)
    message: Pod {{ pod }} is Pending[[ after {{ age(pod) }}]], and the input does not show whether it is part of the platform
    collect: oc get pods -A
