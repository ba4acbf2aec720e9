title: A single node that did not install has its default route outside the machine network
severity: warning
terminal: true
selfContained: true
for: { agent: Agent }
find:
  network: { value: "agent.install.machineNetworks[0]" }
where:
  - agent.install.isSingleNode && agent.install.isInTrouble
  - network.contains('.') && present(agent.gateways) && !present(agent.gatewaysInMachineNetwork)
proofs:
  - confidence: possible
message: "The default gateway {{ agent.gateways }} of Agent {{ agent }}[[ ({{ agent.hostname }})]] is outside its machine network {{ network }}"
remedy: |
  See whether the kubelet and etcd use an address of another network, which shows as errors about etcd's certificate:
  $ ssh core@{{ agent.hostname }} sudo journalctl -b -u nodeip-configuration -u ovs-configuration
  If so, make the machine network of the next install the one that has the default route.
explanation: >
  The kubelet and OVN-Kubernetes may take the interface of the default route, while the certificates are made for the
  address in the machine network. That does not happen in every release, so it is only a lead, and only for a failed install.
  IPv6 routes are not compared, since their gateway is usually a link-local address.
references:
  - title: The assisted installer's signature
    url: https://github.com/openshift-assisted/assisted-service-mcp/blob/master/assisted_service_mcp/src/utils/log_analyzer/signatures/sno_machine_cidr_signature.py
