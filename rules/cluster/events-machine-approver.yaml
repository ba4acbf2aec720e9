# The machine approver, which approves the certificate requests of Nodes that it can match to a Machine.
producer: machine-approver
pods: machine-approver
workload: { deployment: machine-approver, namespace: openshift-cluster-machine-approver }
about: { kind: CertificateSigningRequest, name: "{request}" }
events:
  csr-refused:
    means: the approver would not approve it
    message: >-
      ^(?:CSR )?(?P<request>csr-[a-z0-9]+)(?: not authorized)?: (?:Serving Cert: )?(?P<error>(?:failed to find machine (?:for node|with InternalDNS)|No target machine for node|DNS name \S+ not in machine names|IP address \S+ not in machine addresses|CSR creation time .* not in range|.*too many recent pending CSRs).*)
    literals: [failed to find machine, No target machine for node, not in machine names, not in machine addresses, CSR creation time, too many recent pending CSRs]
  csr-approved:
    means: it was approved
    message: '^CSR (?P<request>csr-[a-z0-9]+) approved'
    literals: [CSR csr-]
  csr-already-approved:
    means: it had been approved
    message: '^(?P<request>csr-[a-z0-9]+): CSR is already approved'
