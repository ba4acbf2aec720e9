- name: a new lease in the journal of a master
  files:
    cluster.json: |
      {"id": "c1", "name": "fir", "status": "error", "status_info": "cluster has hosts in error",
       "machine_networks": [{"cidr": "192.0.2.0/24"}],
       "hosts": [
        {"id": "0a1b2c3d-0000-4000-8000-000000000001", "cluster_id": "c1", "requested_hostname": "fir-0", "status": "error",
         "status_info": "Host failed to install because its installation stage Waiting for control plane took longer than expected 1h0m0s"},
        {"id": "host-2", "cluster_id": "c1", "requested_hostname": "fir-1", "status": "error", "status_info": "Host is part of a cluster that failed to install",
         "inventory": "{\"interfaces\":[{\"ipv4_addresses\":[\"192.0.2.21/24\"]}]}"}]}
    logs_host_0a1b2c3d-0000-4000-8000-000000000001/log-bundle-1/control-plane/192.0.2.21/journals/journal.log: |
      Wed 2025-04-02 09:30:00 UTC fir-1 NetworkManager.service[912]: <info>  [1743586200.1021] dhcp4 (eno1): state changed new lease, address=192.0.2.77
  findings:
    - agent-address-changed Agent/host-2 error likely
    - agent-stage-timeout Agent/0a1b2c3d-0000-4000-8000-000000000001 error likely under agent-address-changed
    - aci-install-failed AgentClusterInstall/fir error likely under agent-stage-timeout
    - agent-install-aborted Agent/host-2 warning likely under aci-install-failed
  says:
    - 'discovered as 192.0.2.21, and DHCP gave it 192.0.2.77'
  neverSays: [DUID]
  nearMisses:
    - name: the same address
      replace: ['address=192.0.2.77', 'address=192.0.2.21']
      findings:
        - agent-stage-timeout Agent/0a1b2c3d-0000-4000-8000-000000000001 error likely
        - aci-install-failed AgentClusterInstall/fir error likely under agent-stage-timeout
        - agent-install-aborted Agent/host-2 warning likely under aci-install-failed
    - name: a lease on another network
      replace: ['address=192.0.2.77', 'address=198.51.100.77']
      findings:
        - agent-stage-timeout Agent/0a1b2c3d-0000-4000-8000-000000000001 error likely
        - aci-install-failed AgentClusterInstall/fir error likely under agent-stage-timeout
        - agent-install-aborted Agent/host-2 warning likely under aci-install-failed
    - name: the cluster was installed all the same
      replace: ['"status": "error", "status_info": "cluster has hosts in error"', '"status": "installed", "status_info": "Cluster is installed"']
      findings:
        - agent-stage-timeout Agent/0a1b2c3d-0000-4000-8000-000000000001 error likely
        - agent-install-aborted Agent/host-2 warning likely under agent-stage-timeout

- name: only the IPv6 lease of a dual-stack host is new
  files:
    cluster.json: |
      {"id": "c1", "name": "fir", "status": "error", "status_info": "cluster has hosts in error",
       "machine_networks": [{"cidr": "192.0.2.0/24"}, {"cidr": "2001:db8::/64"}],
       "hosts": [
        {"id": "0a1b2c3d-0000-4000-8000-000000000001", "cluster_id": "c1", "requested_hostname": "fir-0", "status": "error",
         "status_info": "Host failed to install because its installation stage Waiting for control plane took longer than expected 1h0m0s"},
        {"id": "host-2", "cluster_id": "c1", "requested_hostname": "fir-1", "status": "error", "status_info": "Host is part of a cluster that failed to install",
         "inventory": "{\"interfaces\":[{\"ipv4_addresses\":[\"192.0.2.21/24\"],\"ipv6_addresses\":[\"2001:db8::21/64\"]}]}"}]}
    logs_host_0a1b2c3d-0000-4000-8000-000000000001/log-bundle-1/control-plane/192.0.2.21/journals/journal.log: |
      Wed 2025-04-02 09:30:00 UTC fir-1 NetworkManager.service[912]: <info>  [1743586200.1021] dhcp6 (eno1): state changed new lease, address=2001:db8::77
      Wed 2025-04-02 09:30:02 UTC fir-1 NetworkManager.service[912]: <info>  [1743586202.1021] dhcp4 (eno1): state changed new lease, address=192.0.2.21
  findings:
    - agent-address-changed Agent/host-2 error likely
    - agent-stage-timeout Agent/0a1b2c3d-0000-4000-8000-000000000001 error likely under agent-address-changed
    - aci-install-failed AgentClusterInstall/fir error likely under agent-stage-timeout
    - agent-install-aborted Agent/host-2 warning likely under aci-install-failed
  says:
    - 'discovered as 2001:db8::21, and DHCP gave it 2001:db8::77'
    - DUID
  nearMisses:
    - name: the same address
      replace: ['address=2001:db8::77', 'address=2001:db8::21']
      findings:
        - agent-stage-timeout Agent/0a1b2c3d-0000-4000-8000-000000000001 error likely
        - aci-install-failed AgentClusterInstall/fir error likely under agent-stage-timeout
        - agent-install-aborted Agent/host-2 warning likely under aci-install-failed
    - name: a lease on another network
      replace: ['address=2001:db8::77', 'address=2001:db8:1::77']
      findings:
        - agent-stage-timeout Agent/0a1b2c3d-0000-4000-8000-000000000001 error likely
        - aci-install-failed AgentClusterInstall/fir error likely under agent-stage-timeout
        - agent-install-aborted Agent/host-2 warning likely under aci-install-failed
    - name: it was discovered with no IPv6 address
      replace: ['\"2001:db8::21/64\"', '']
      findings:
        - agent-stage-timeout Agent/0a1b2c3d-0000-4000-8000-000000000001 error likely
        - aci-install-failed AgentClusterInstall/fir error likely under agent-stage-timeout
        - agent-install-aborted Agent/host-2 warning likely under aci-install-failed
