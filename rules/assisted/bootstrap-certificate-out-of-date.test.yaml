- name: a clock that is hours behind
  files:
    cluster.json: |
      {"id": "c1", "name": "fir", "status": "error", "status_info": "cluster has hosts in error",
       "hosts": [
        {"id": "0a1b2c3d-0000-4000-8000-000000000001", "cluster_id": "c1", "requested_hostname": "fir-0", "status": "error",
         "status_info": "Host failed to install because its installation stage Waiting for control plane took longer than expected 1h0m0s"}]}
    logs_host_0a1b2c3d-0000-4000-8000-000000000001/log-bundle-1/bootstrap/containers/bootstrap-control-plane/kube-apiserver.log: |
      E0402 09:00:00.000000       1 authentication.go:73] "Unable to authenticate the request" err="[x509: certificate has expired or is not yet valid: current time 2025-04-02T09:00:00Z is before 2025-04-02T14:00:00Z, verifying certificate SN=1 failed]"
      E0402 09:50:00.000000       1 authentication.go:73] "Unable to authenticate the request" err="[x509: certificate has expired or is not yet valid: current time 2025-04-02T09:50:00Z is before 2025-04-02T14:00:00Z, verifying certificate SN=1 failed]"
  findings:
    - bootstrap-certificate-out-of-date Agent/0a1b2c3d-0000-4000-8000-000000000001 error likely
    - agent-stage-timeout Agent/0a1b2c3d-0000-4000-8000-000000000001 error likely under bootstrap-certificate-out-of-date
    - aci-install-failed AgentClusterInstall/fir error likely under agent-stage-timeout
  says:
    - 'is before 2025-04-02T14:00:00Z'
    - 'chronyc'
  nearMisses:
    - name: the cluster was installed all the same
      replace: ['"status": "error", "status_info": "cluster has hosts in error"', '"status": "installed", "status_info": "Cluster is installed"']
      findings:
        - agent-stage-timeout Agent/0a1b2c3d-0000-4000-8000-000000000001 error likely
    - name: the bootstrap host had done its work
      replace: ['Waiting for control plane', 'Configuring']
      findings:
        - agent-stage-timeout Agent/0a1b2c3d-0000-4000-8000-000000000001 error likely
        - aci-install-failed AgentClusterInstall/fir error likely under agent-stage-timeout
    - name: it passed in two minutes
      replace: ['09:50:00', '09:02:00']
      findings:
        - agent-stage-timeout Agent/0a1b2c3d-0000-4000-8000-000000000001 error likely
        - aci-install-failed AgentClusterInstall/fir error likely under agent-stage-timeout

- name: expired certificates are only a lead
  files:
    cluster.json: |
      {"id": "c1", "name": "fir", "status": "error", "status_info": "cluster has hosts in error",
       "hosts": [
        {"id": "0a1b2c3d-0000-4000-8000-000000000001", "cluster_id": "c1", "requested_hostname": "fir-0", "status": "error",
         "status_info": "Host failed to install because its installation stage Waiting for control plane took longer than expected 1h0m0s"}]}
    logs_host_0a1b2c3d-0000-4000-8000-000000000001/log-bundle-1/bootstrap/containers/kube-apiserver-0a1b.log: |
      E0402 09:00:00.000000       1 authentication.go:53] Unable to authenticate the request due to an error: x509: certificate has expired or is not yet valid: current time 2025-04-02T09:00:00Z is after 2025-03-01T08:00:00Z
      E0402 09:50:00.000000       1 authentication.go:53] Unable to authenticate the request due to an error: x509: certificate has expired or is not yet valid: current time 2025-04-02T09:50:00Z is after 2025-03-01T08:00:00Z
  findings:
    - agent-stage-timeout Agent/0a1b2c3d-0000-4000-8000-000000000001 error likely
    - aci-install-failed AgentClusterInstall/fir error likely under agent-stage-timeout
    - bootstrap-certificate-out-of-date Agent/0a1b2c3d-0000-4000-8000-000000000001 warning possible
  says:
    - 'is after 2025-03-01T08:00:00Z'
    - 'earlier cluster'
  nearMisses:
    - name: the cluster was installed all the same
      replace: ['"status": "error", "status_info": "cluster has hosts in error"', '"status": "installed", "status_info": "Cluster is installed"']
      findings:
        - agent-stage-timeout Agent/0a1b2c3d-0000-4000-8000-000000000001 error likely

- name: a clock that had all but caught up is only a lead
  files:
    cluster.json: |
      {"id": "c1", "name": "fir", "status": "error", "status_info": "cluster has hosts in error",
       "hosts": [
        {"id": "0a1b2c3d-0000-4000-8000-000000000001", "cluster_id": "c1", "requested_hostname": "fir-0", "status": "error",
         "status_info": "Host failed to install because its installation stage Waiting for control plane took longer than expected 1h0m0s"}]}
    logs_host_0a1b2c3d-0000-4000-8000-000000000001/log-bundle-1/bootstrap/containers/bootstrap-control-plane/kube-apiserver.log: |
      E0402 09:00:00.000000       1 authentication.go:73] "Unable to authenticate the request" err="[x509: certificate has expired or is not yet valid: current time 2025-04-02T09:00:00Z is before 2025-04-02T09:51:00Z, verifying certificate SN=1 failed]"
      E0402 09:50:00.000000       1 authentication.go:73] "Unable to authenticate the request" err="[x509: certificate has expired or is not yet valid: current time 2025-04-02T09:50:00Z is before 2025-04-02T09:51:00Z, verifying certificate SN=1 failed]"
  findings:
    - agent-stage-timeout Agent/0a1b2c3d-0000-4000-8000-000000000001 error likely
    - aci-install-failed AgentClusterInstall/fir error likely under agent-stage-timeout
    - bootstrap-certificate-out-of-date Agent/0a1b2c3d-0000-4000-8000-000000000001 warning possible
