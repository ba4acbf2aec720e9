title: The hosts' DNS server has an address inside the cluster network
severity: error
terminal: true
selfContained: true
for: { install: AgentClusterInstall }
find:
  server: { each: install.nameserversInClusterNetwork }
unless: install.isInstalled
message: "The DNS server {{ server.address }} of the hosts of AgentClusterInstall {{ install }} lies inside its cluster network {{ install.clusterNetworks }}"
remedy: |
  Check on a host which servers it is given:
  $ grep nameserver /etc/resolv.conf
  Give them one outside the cluster network, by DHCP or their static configuration. If they must use this one, the next install needs a clusterNetwork that the site does not use: it cannot be moved afterwards.
explanation: >
  Once the network plug-in starts, each host routes the whole cluster network to Pods, so that server falls silent half-way
  through the install. No validation checks this.
explains:
  - { rule: agent-stage-timeout, via: install.agents, matching: 'Waiting for|Configuring|Joined' }
  - { rule: [aci-install-stalled, aci-finalizing-stalled] }
references:
  - title: The assisted installer's signature
    url: https://github.com/openshift-assisted/assisted-service-mcp/blob/master/assisted_service_mcp/src/utils/log_analyzer/signatures/nameserver_in_cluster_network.py
