title: No Node has joined the cluster
severity: error
for: { pod: Pod }
params: { grace: 1h, certificateGrace: 10m }
where:
  # A hosted cluster runs these elsewhere, and may have no Nodes by design.
  - pod.namespace.matches('^openshift-(cluster-version|(etcd|kube-apiserver|apiserver|authentication)-operator)$')
  - pod.status.phase == 'Pending'
if:
  - "!has(pod.spec.nodeName)"
  - peers(pod, 'Node').size() == 0
proofs:
  - confidence: confirmed
    where: pod.installerGaveUp || age(pod) > params.grace
  # The hosts have booted, so they need no more time for that.
  - confidence: likely
    find:
      request:
        # Most pods are not Pending, and need not go through every request.
        each: "pod.status.phase == 'Pending' ? pod.joinRequests : []"
        where: request.holdsUpJoin && age(request) > params.certificateGrace
        optional: true
    where: present(request)
groupBy: pod.kind
message: "No Node has joined the cluster, so Pod {{ pod }} and the other operators are Pending[[ after {{ age(pod) }}]]"
remedy: |
  Look at the consoles of the control-plane hosts. Check that they booted, can fetch their Ignition config from api-int on port 22623, and can pull images. Ignition files more than a day old hold expired certificates.
  $ oc get csr
  $ openshift-install gather bootstrap --dir INSTALL_DIR
explanation: >
  The bootstrap host serves the API and creates the operators' pods, but is no Node itself, so they wait for the first
  control-plane host. That takes minutes on a cloud, and can take most of an hour on bare metal.
follows:
  - { rule: csr-pending, via: cluster, when: other.purpose == 'client' }
  - { rule: terminal, via: cluster }
explains:
  - { rule: bootstrap-not-complete, via: cluster }
gaps:
  - when: pod.status.phase == 'Pending'
    message: >-
      No Node has joined the cluster, so its operators' pods are Pending. On a cloud the first joins within minutes, and on
      bare metal within {{ params.grace }}; if it is overdue, look at the control-plane hosts' consoles and for pending certificate requests
    collect: oc get nodes,csr
