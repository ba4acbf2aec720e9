- name: another server answers for the service
  files:
    cluster.json: |
      {"id": "c1", "name": "fir", "status": "error", "status_info": "cluster has hosts in error",
       "hosts": [
        {"id": "0a1b2c3d-0000-4000-8000-000000000001", "cluster_id": "c1", "requested_hostname": "fir-0", "status": "error",
         "status_info": "Host failed to install because its installation stage Waiting for controller took longer than expected 1h0m0s"}]}
    controller_logs/assisted-installer-controller.logs: |
      time="2025-04-02T09:00:00Z" level=info msg="Start running Assisted-Controller. Configuration is:\n struct ControllerConfig {\n\tClusterID: \"c1\",\n\tPullSecretToken: <SECRET>,\n}"
      time="2025-04-02T09:01:00Z" level=error msg="Failed to get cluster" error="Get \"https://assisted.example.com/api/assisted-install/v2/clusters/c1\": tls: failed to verify certificate: x509: certificate is valid for *.apps.fir.example.com, not assisted.example.com"
      time="2025-04-02T09:50:00Z" level=error msg="Failed to get cluster" error="Get \"https://assisted.example.com/api/assisted-install/v2/clusters/c1\": tls: failed to verify certificate: x509: certificate is valid for *.apps.fir.example.com, not assisted.example.com"
      time="2025-04-02T09:52:00Z" level=info msg="Waiting for nodes"
  findings:
    - controller-certificate-mismatch AgentClusterInstall/fir error likely
    - agent-stage-timeout Agent/0a1b2c3d-0000-4000-8000-000000000001 error likely under controller-certificate-mismatch
    - aci-install-failed AgentClusterInstall/fir error likely under agent-stage-timeout
  says:
    - 'called assisted.example.com'
    - 'a certificate for *.apps.fir.example.com'
  nearMisses:
    - name: the cluster was installed all the same
      replace: ['"status": "error", "status_info": "cluster has hosts in error"', '"status": "installed", "status_info": "Cluster is installed"']
      findings:
        - agent-stage-timeout Agent/0a1b2c3d-0000-4000-8000-000000000001 error likely
    - name: it lasted two minutes
      replace: ['09:01:00', '09:48:00']
      findings:
        - agent-stage-timeout Agent/0a1b2c3d-0000-4000-8000-000000000001 error likely
        - aci-install-failed AgentClusterInstall/fir error likely under agent-stage-timeout
    - name: the controller went on without it
      replace: ['09:52:00', '10:30:00']
      findings:
        - agent-stage-timeout Agent/0a1b2c3d-0000-4000-8000-000000000001 error likely
        - aci-install-failed AgentClusterInstall/fir error likely under agent-stage-timeout
    - name: the log is another cluster's
      replace: ['ClusterID: \"c1', 'ClusterID: \"c2']
      findings:
        - agent-stage-timeout Agent/0a1b2c3d-0000-4000-8000-000000000001 error likely
        - aci-install-failed AgentClusterInstall/fir error likely under agent-stage-timeout

- name: another name is only a lead
  files:
    cluster.json: |
      {"id": "c1", "name": "fir", "status": "error", "status_info": "cluster has hosts in error",
       "hosts": [
        {"id": "0a1b2c3d-0000-4000-8000-000000000001", "cluster_id": "c1", "requested_hostname": "fir-0", "status": "error",
         "status_info": "Host failed to install because its installation stage Waiting for controller took longer than expected 1h0m0s"}]}
    controller_logs/assisted-installer-controller.logs: |
      time="2025-04-02T09:00:00Z" level=info msg="Start running Assisted-Controller. Configuration is:\n struct ControllerConfig {\n\tClusterID: \"c1\",\n\tPullSecretToken: <SECRET>,\n}"
      time="2025-04-02T09:01:00Z" level=error msg="Failed to list nodes: Get \"https://api-int.fir.example.com:6443/api/v1/nodes\": x509: certificate is valid for lb.example.com, not api-int.fir.example.com"
      time="2025-04-02T09:50:00Z" level=error msg="Failed to list nodes: Get \"https://api-int.fir.example.com:6443/api/v1/nodes\": x509: certificate is valid for lb.example.com, not api-int.fir.example.com"
  findings:
    - agent-stage-timeout Agent/0a1b2c3d-0000-4000-8000-000000000001 error likely
    - aci-install-failed AgentClusterInstall/fir error likely under agent-stage-timeout
    - controller-certificate-mismatch AgentClusterInstall/fir warning possible
  says:
    - 'called api-int.fir.example.com'
  nearMisses:
    - name: the earlier error was of another name
      replace: ['time="2025-04-02T09:01:00Z" level=error msg="Failed to list nodes: Get \"https://api-int.fir.example.com:6443/api/v1/nodes\": x509: certificate is valid for lb.example.com, not api-int.fir.example.com"', 'time="2025-04-02T09:01:00Z" level=error msg="Failed to get cluster" error="Get \"https://assisted.example.com/api/assisted-install/v2/clusters/c1\": tls: failed to verify certificate: x509: certificate is valid for *.apps.fir.example.com, not assisted.example.com"']
      findings:
        - agent-stage-timeout Agent/0a1b2c3d-0000-4000-8000-000000000001 error likely
        - aci-install-failed AgentClusterInstall/fir error likely under agent-stage-timeout

- name: an install that has been finalizing for hours
  now: 2025-04-02T10:00:00Z
  files:
    cluster.json: |
      {"id": "c1", "name": "fir", "status": "finalizing", "status_info": "Finalizing cluster installation",
       "status_updated_at": "2025-04-02T06:00:00Z", "hosts": []}
    controller_logs/assisted-installer-controller.logs: |
      time="2025-04-02T09:00:00Z" level=info msg="Start running Assisted-Controller. Configuration is:\n struct ControllerConfig {\n\tClusterID: \"c1\",\n\tPullSecretToken: <SECRET>,\n}"
      time="2025-04-02T09:01:00Z" level=error msg="Failed to get cluster" error="Get \"https://assisted.example.com/api/assisted-install/v2/clusters/c1\": tls: failed to verify certificate: x509: certificate is valid for *.apps.fir.example.com, not assisted.example.com"
      time="2025-04-02T09:50:00Z" level=error msg="Failed to get cluster" error="Get \"https://assisted.example.com/api/assisted-install/v2/clusters/c1\": tls: failed to verify certificate: x509: certificate is valid for *.apps.fir.example.com, not assisted.example.com"
  findings:
    - controller-certificate-mismatch AgentClusterInstall/fir error likely
    - aci-finalizing-stalled AgentClusterInstall/fir warning likely under controller-certificate-mismatch
  says:
    - 'called assisted.example.com'
  nearMisses:
    - name: it has been finalizing for an hour
      replace: ['T06:00:00Z', 'T09:00:00Z']
