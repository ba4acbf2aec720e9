title: Certificate requests of Nodes are not being approved
severity: error
for: { request: CertificateSigningRequest }
params: { grace: 10m }
where: "!has(request.status.conditions) && age(request) > params.grace"
proofs:
  - confidence: confirmed
    where: request.purpose == 'client'
    # Every joining host asks under one name, so a newer approval may be another host's while a Machine still has no Node.
    except: present(request.overtakenBy) && !present(request.provisionedMachines)
  - confidence: confirmed
    severity: warning
    where: request.purpose == 'serving'
    except: present(request.overtakenBy)
    message: >-
      Kubelet serving certificate requests are pending, so logs and exec fail on {{ distinct(group.nodeName) }}:
      CSR {{ request }} for {{ age(request) }}[[ and {{ others(group) }} more]]
groupBy: request.purpose
message: >-
  Kubelet client certificate requests are pending, so their hosts cannot join as Nodes:
  CSR {{ request }} for {{ age(request) }}[[ and {{ others(group) }} more]]
signature: [request.purpose]
remedy: |
  Check that the request names a host of yours, and then approve it. A serving request follows each client request, and needs approving too.
  $ oc describe csr {{ request.name }}
  Side effects: whoever made the request gets that Node's certificate, which cannot be revoked. A client certificate can read the Secrets of the Node's pods.
  $ oc adm certificate approve {{ request.name }}
explanation: >
  The machine approver approves only requests that it can match to a Machine. On user-provisioned hosts, and after
  certificates expired while a cluster was shut down, a person must do it. A kubelet asks again every quarter of an
  hour, so requests outnumber hosts, and old ones that a newer approved request has overtaken do not count.
explains:
  # Kubelets whose certificates have expired ask as new hosts do.
  - rule: node-not-ready
    via: cluster
    if: >-
      request.purpose == 'client' && !(cond(other, 'Ready').reason == 'KubeletNotReady')
      && !present(request.provisionedMachines)
      && (request.node == other || !other.isDownAlone)
follows:
  - { rule: [platform-pod-crashloop, platform-pod-image-pull, platform-pod-container-error], via: cluster, when: other.component == 'machine-approver' }
gaps:
  - withFinding: true
    when: "!logged('machine-approver')"
    if: present(peers(request, 'Machine.machine.openshift.io'))
    message: Why the requests were not approved automatically is in the machine approver's log
    collect: oc logs -n openshift-cluster-machine-approver deployment/machine-approver -c machine-approver-controller
