title: A host got another address when the install rebooted it
severity: error
terminal: true
selfContained: true
for: { agent: Agent }
find:
  # A dual-stack host has a lease of each family, and either may change.
  isIPv6: { each: "[false, true]" }
  lease: { each: agent.leases, where: "lease.address.contains(':') == isIPv6", pick: last }
  discovered: { value: "agent.addresses.filter(a, a.contains(':') == isIPv6)" }
where: present(discovered) && !(lease.address in discovered)
proofs:
  - confidence: likely
unless: agent.install.isInstalled
message: "Agent {{ agent }}[[ ({{ agent.hostname }})]] was discovered as {{ discovered }}, and DHCP gave it {{ lease.address }} after its reboot"
remedy: |
  Look in the DHCP server's leases for both addresses. A server that goes by client id may take the installed system for another machine. Reserve an address for each host by its MAC, or give the hosts static addresses, before the next attempt.
  [[{{ isIPv6 }}DHCPv6 goes by the client's DUID, so the discovery image and the installed system must send the same one.]]
explanation: >
  The service knows a host by the addresses that it had in the discovery image, and DNS records and load balancers are set
  up for those. Only a host's last lease of each address family in the machine networks is compared.
explains:
  - { rule: [agent-stage-timeout, agent-reboot-timeout] }
  - { rule: agent-stage-timeout, via: agent.install.agents, matching: 'Waiting for' }
references:
  - title: The assisted installer's signature
    url: https://github.com/openshift-assisted/assisted-service-mcp/blob/master/assisted_service_mcp/src/utils/log_analyzer/signatures/ip_changed_after_reboot.py
