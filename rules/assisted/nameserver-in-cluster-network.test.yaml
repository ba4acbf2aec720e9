- name: at the top of the default range
  files:
    cluster.json: |
      {"id": "c1", "name": "fir", "status": "error", "status_info": "cluster has hosts in error",
       "cluster_networks": [{"cidr": "10.128.0.0/14"}, {"cidr": "fd01::/48"}], "machine_networks": [{"cidr": "192.0.2.0/24"}],
       "hosts": [
        {"id": "0a1b2c3d-0000-4000-8000-000000000001", "cluster_id": "c1", "requested_hostname": "fir-0", "status": "error",
         "status_info": "Host failed to install because its installation stage Waiting for control plane took longer than expected 1h0m0s"}]}
    logs_host_0a1b2c3d-0000-4000-8000-000000000001/log-bundle-1/control-plane/192.0.2.21/network/resolv.conf: |
      search fir.example.com
      nameserver 192.0.2.21
      nameserver 10.131.255.53
  findings:
    - nameserver-in-cluster-network AgentClusterInstall/fir error likely
    - agent-stage-timeout Agent/0a1b2c3d-0000-4000-8000-000000000001 error likely under nameserver-in-cluster-network
    - aci-install-failed AgentClusterInstall/fir error likely under agent-stage-timeout
  says:
    - 'DNS server 10.131.255.53'
  nearMisses:
    - name: just above the range
      replace: ['10.131.255.53', '10.132.0.0']
      findings:
        - agent-stage-timeout Agent/0a1b2c3d-0000-4000-8000-000000000001 error likely
        - aci-install-failed AgentClusterInstall/fir error likely under agent-stage-timeout
    - name: just below it
      replace: ['10.131.255.53', '10.127.255.255']
      findings:
        - agent-stage-timeout Agent/0a1b2c3d-0000-4000-8000-000000000001 error likely
        - aci-install-failed AgentClusterInstall/fir error likely under agent-stage-timeout
    - name: the cluster was installed all the same
      replace: ['"status": "error", "status_info": "cluster has hosts in error"', '"status": "installed", "status_info": "Cluster is installed"']
      findings:
        - agent-stage-timeout Agent/0a1b2c3d-0000-4000-8000-000000000001 error likely

- name: an IPv6 server
  files:
    cluster.json: |
      {"id": "c1", "name": "fir", "status": "error", "status_info": "cluster has hosts in error",
       "cluster_networks": [{"cidr": "10.128.0.0/14"}, {"cidr": "fd01::/48"}], "machine_networks": [{"cidr": "192.0.2.0/24"}],
       "hosts": [
        {"id": "0a1b2c3d-0000-4000-8000-000000000001", "cluster_id": "c1", "requested_hostname": "fir-0", "status": "error",
         "status_info": "Host failed to install because its installation stage Waiting for control plane took longer than expected 1h0m0s"}]}
    logs_host_0a1b2c3d-0000-4000-8000-000000000001/log-bundle-1/control-plane/192.0.2.21/network/resolv.conf: |
      search fir.example.com
      nameserver 192.0.2.21
      nameserver fd01:0:0:5::53
  findings:
    - nameserver-in-cluster-network AgentClusterInstall/fir error likely
    - agent-stage-timeout Agent/0a1b2c3d-0000-4000-8000-000000000001 error likely under nameserver-in-cluster-network
    - aci-install-failed AgentClusterInstall/fir error likely under agent-stage-timeout
  says:
    - 'DNS server fd01:0:0:5::53'
  nearMisses:
    - name: in the next network
      replace: ['fd01:0:0:5::53', 'fd01:0:1::53']
      findings:
        - agent-stage-timeout Agent/0a1b2c3d-0000-4000-8000-000000000001 error likely
        - aci-install-failed AgentClusterInstall/fir error likely under agent-stage-timeout
    - name: a link-local server
      replace: ['fd01:0:0:5::53', 'fe80::1%eno1']
      findings:
        - agent-stage-timeout Agent/0a1b2c3d-0000-4000-8000-000000000001 error likely
        - aci-install-failed AgentClusterInstall/fir error likely under agent-stage-timeout
