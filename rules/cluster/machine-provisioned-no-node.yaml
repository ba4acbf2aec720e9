title: A Machine has an instance but never became a Node
severity: error
for: { machine: Machine.machine.openshift.io }
params: { grace: 20m, metalGrace: 60m, boot: 5m }
find:
  limit: { value: "machine.mayBeMetal ? params.metalGrace : params.grace" }
where: machine.status.phase == 'Provisioned'
proofs:
  - confidence: confirmed
    where: age(machine) > limit
  # A host that has asked for its certificate has booted, so it needs no more time for that.
  - confidence: possible
    find:
      request:
        each: machine.openJoinRequests
        where: request.holdsUpJoin
        if: age(request) > params.grace && age(request) < age(machine)
        optional: true
    where: present(request)
    if: age(machine) > params.boot
unless: [has(machine.status.nodeRef.name), machine.isOnlyUnlinked]
message: "Machine {{ machine }} is Provisioned but has no Node after {{ age(machine) }}"
remedy: |
  Look for a pending certificate request first. If there is none, the host never got as far as starting its kubelet: read its console log, and check that it can fetch its Ignition config from api-int on port 22623 and pull images.
  $ oc get csr
  $ oc get machines.machine.openshift.io {{ machine.name }} -n {{ machine.namespace }} -o yaml
explanation: >
  Provisioned means that the provider made the instance; the Machine is Running only once a Node has registered for it.
  Metal boots slowly and gets longer, as does a table row with no instance type. A Machine whose host already serves as
  a Ready Node only lacks the link to it, and is not flagged.
follows:
  - { rule: csr-pending, via: cluster, when: other.purpose == 'client' }
  - { rule: "*", via: machine.host }
gaps:
  - withFinding: true
    lacks: peers(machine, 'CertificateSigningRequest')[0]
    message: Whether the Machines without a Node are waiting for a certificate is not in the input
    collect: oc get csr
  - if: machine.status.phase == 'Provisioned' && age(machine) < limit
    message: Some Machines are Provisioned and have no Node yet. That is normal for their first {{ limit }}, so look again then, and for pending certificate requests
    collect: oc get machines.machine.openshift.io,csr -n {{ machine.namespace }}
