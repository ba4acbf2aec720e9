- name: etcd on a master, in a bundle that has a date
  files:
    cluster.json: |
      {"id": "c1", "name": "fir", "status": "error", "status_info": "cluster has hosts in error",
       "hosts": [
        {"id": "0a1b2c3d-0000-4000-8000-000000000001", "cluster_id": "c1", "requested_hostname": "fir-0", "status": "error",
         "status_info": "Host failed to install because its installation stage Waiting for control plane took longer than expected 1h0m0s"}]}
    logs_host_0a1b2c3d-0000-4000-8000-000000000001/log-bundle-1/control-plane/192.0.2.21/journals/kubelet.log: |
      Apr 02 09:49:45 fir-1 kubenswrapper[2301]: E0402 09:49:45.000000    2301 pod_workers.go:1298] "Error syncing pod, skipping" err="failed to \"StartContainer\" for \"etcd\" with CrashLoopBackOff: \"back-off 5m0s restarting failed container=etcd pod=etcd-fir-1_openshift-etcd(0a1b)\"" pod="openshift-etcd/etcd-fir-1" podUID="0a1b"
      Apr 02 09:50:00 fir-1 kubenswrapper[2301]: E0402 09:50:00.000000    2301 pod_workers.go:1298] "Error syncing pod, skipping" err="failed to \"StartContainer\" for \"etcd\" with CrashLoopBackOff: \"back-off 5m0s restarting failed container=etcd pod=etcd-fir-1_openshift-etcd(0a1b)\"" pod="openshift-etcd/etcd-fir-1" podUID="0a1b"
      Apr 02 09:50:10 fir-1 kubenswrapper[2301]: I0402 09:50:10.000000    2301 kubelet_getters.go:187] "Pod status updated" pod="openshift-etcd/etcd-fir-1" status="Running"
    logs_host_0a1b2c3d-0000-4000-8000-000000000001/log-bundle-1/bootstrap/journals/bootkube.log: |
      Apr 02 09:00:00 fir-0 bootkube.sh[12]: Starting temporary bootstrap control plane...
    logs_host_0a1b2c3d-0000-4000-8000-000000000001/log-bundle-1/resources/namespaces.json: |
      {"apiVersion": "v1", "kind": "Namespace", "metadata": {"name": "default", "creationTimestamp": "2025-04-02T09:00:00Z"}}
  findings:
    - agent-stage-timeout Agent/0a1b2c3d-0000-4000-8000-000000000001 error likely
    - aci-install-failed AgentClusterInstall/fir error likely under agent-stage-timeout
    - gathered-container-crashing AgentClusterInstall/fir warning possible
  says:
    - 'etcd on 192.0.2.21'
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
    - name: it had crashed only twice
      replace: ['back-off 5m0s', 'back-off 20s']
      findings:
        - agent-stage-timeout Agent/0a1b2c3d-0000-4000-8000-000000000001 error likely
        - aci-install-failed AgentClusterInstall/fir error likely under agent-stage-timeout
    - name: it recovered long before the journal ends
      replace: ['09:50:10', '10:20:10']
      findings:
        - agent-stage-timeout Agent/0a1b2c3d-0000-4000-8000-000000000001 error likely
        - aci-install-failed AgentClusterInstall/fir error likely under agent-stage-timeout

- name: in an undated journal, only the last lines count
  files:
    cluster.json: |
      {"id": "c1", "name": "fir", "status": "error", "status_info": "cluster has hosts in error",
       "hosts": [
        {"id": "0a1b2c3d-0000-4000-8000-000000000001", "cluster_id": "c1", "requested_hostname": "fir-0", "status": "error",
         "status_info": "Host failed to install because its installation stage Waiting for control plane took longer than expected 1h0m0s"}]}
    logs_host_0a1b2c3d-0000-4000-8000-000000000001/log-bundle-1/control-plane/192.0.2.21/journals/kubelet.log: |
      Apr 02 09:49:45 fir-1 kubenswrapper[2301]: E0402 09:49:45.000000    2301 pod_workers.go:1298] "Error syncing pod, skipping" err="failed to \"StartContainer\" for \"etcd\" with CrashLoopBackOff: \"back-off 5m0s restarting failed container=etcd pod=etcd-fir-1_openshift-etcd(0a1b)\"" pod="openshift-etcd/etcd-fir-1" podUID="0a1b"
      Apr 02 09:50:00 fir-1 kubenswrapper[2301]: E0402 09:50:00.000000    2301 pod_workers.go:1298] "Error syncing pod, skipping" err="failed to \"StartContainer\" for \"etcd\" with CrashLoopBackOff: \"back-off 5m0s restarting failed container=etcd pod=etcd-fir-1_openshift-etcd(0a1b)\"" pod="openshift-etcd/etcd-fir-1" podUID="0a1b"
      -- Boot 0a1b --
  findings:
    - agent-stage-timeout Agent/0a1b2c3d-0000-4000-8000-000000000001 error likely
    - aci-install-failed AgentClusterInstall/fir error likely under agent-stage-timeout
    - gathered-container-crashing AgentClusterInstall/fir warning possible
  says:
    - 'etcd on 192.0.2.21'
  nearMisses:
    - name: the kubelet went on without it
      replace:
        - '-- Boot 0a1b --'
        - |-
          Apr 02 10:00:00 fir-1 kubenswrapper[2301]: I0402 10:00:00.000000 2301 kubelet.go:1] "SyncLoop UPDATE"
          Apr 02 10:01:00 fir-1 kubenswrapper[2301]: I0402 10:01:00.000000 2301 kubelet.go:1] "SyncLoop UPDATE"
          Apr 02 10:02:00 fir-1 kubenswrapper[2301]: I0402 10:02:00.000000 2301 kubelet.go:1] "SyncLoop UPDATE"
          Apr 02 10:03:00 fir-1 kubenswrapper[2301]: I0402 10:03:00.000000 2301 kubelet.go:1] "SyncLoop UPDATE"
          Apr 02 10:04:00 fir-1 kubenswrapper[2301]: I0402 10:04:00.000000 2301 kubelet.go:1] "SyncLoop UPDATE"
          Apr 02 10:05:00 fir-1 kubenswrapper[2301]: I0402 10:05:00.000000 2301 kubelet.go:1] "SyncLoop UPDATE"
          Apr 02 10:06:00 fir-1 kubenswrapper[2301]: I0402 10:06:00.000000 2301 kubelet.go:1] "SyncLoop UPDATE"
          Apr 02 10:07:00 fir-1 kubenswrapper[2301]: I0402 10:07:00.000000 2301 kubelet.go:1] "SyncLoop UPDATE"
          Apr 02 10:08:00 fir-1 kubenswrapper[2301]: I0402 10:08:00.000000 2301 kubelet.go:1] "SyncLoop UPDATE"
          Apr 02 10:09:00 fir-1 kubenswrapper[2301]: I0402 10:09:00.000000 2301 kubelet.go:1] "SyncLoop UPDATE"
          Apr 02 10:10:00 fir-1 kubenswrapper[2301]: I0402 10:10:00.000000 2301 kubelet.go:1] "SyncLoop UPDATE"
          Apr 02 10:11:00 fir-1 kubenswrapper[2301]: I0402 10:11:00.000000 2301 kubelet.go:1] "SyncLoop UPDATE"
          Apr 02 10:12:00 fir-1 kubenswrapper[2301]: I0402 10:12:00.000000 2301 kubelet.go:1] "SyncLoop UPDATE"
          Apr 02 10:13:00 fir-1 kubenswrapper[2301]: I0402 10:13:00.000000 2301 kubelet.go:1] "SyncLoop UPDATE"
          Apr 02 10:14:00 fir-1 kubenswrapper[2301]: I0402 10:14:00.000000 2301 kubelet.go:1] "SyncLoop UPDATE"
          Apr 02 10:15:00 fir-1 kubenswrapper[2301]: I0402 10:15:00.000000 2301 kubelet.go:1] "SyncLoop UPDATE"
          Apr 02 10:16:00 fir-1 kubenswrapper[2301]: I0402 10:16:00.000000 2301 kubelet.go:1] "SyncLoop UPDATE"
          Apr 02 10:17:00 fir-1 kubenswrapper[2301]: I0402 10:17:00.000000 2301 kubelet.go:1] "SyncLoop UPDATE"
          Apr 02 10:18:00 fir-1 kubenswrapper[2301]: I0402 10:18:00.000000 2301 kubelet.go:1] "SyncLoop UPDATE"
          Apr 02 10:19:00 fir-1 kubenswrapper[2301]: I0402 10:19:00.000000 2301 kubelet.go:1] "SyncLoop UPDATE"
          Apr 02 10:20:00 fir-1 kubenswrapper[2301]: I0402 10:20:00.000000 2301 kubelet.go:1] "SyncLoop UPDATE"
          Apr 02 10:21:00 fir-1 kubenswrapper[2301]: I0402 10:21:00.000000 2301 kubelet.go:1] "SyncLoop UPDATE"
          Apr 02 10:22:00 fir-1 kubenswrapper[2301]: I0402 10:22:00.000000 2301 kubelet.go:1] "SyncLoop UPDATE"
          Apr 02 10:23:00 fir-1 kubenswrapper[2301]: I0402 10:23:00.000000 2301 kubelet.go:1] "SyncLoop UPDATE"
          Apr 02 10:24:00 fir-1 kubenswrapper[2301]: I0402 10:24:00.000000 2301 kubelet.go:1] "SyncLoop UPDATE"
          Apr 02 10:25:00 fir-1 kubenswrapper[2301]: I0402 10:25:00.000000 2301 kubelet.go:1] "SyncLoop UPDATE"
          Apr 02 10:26:00 fir-1 kubenswrapper[2301]: I0402 10:26:00.000000 2301 kubelet.go:1] "SyncLoop UPDATE"
          Apr 02 10:27:00 fir-1 kubenswrapper[2301]: I0402 10:27:00.000000 2301 kubelet.go:1] "SyncLoop UPDATE"
          Apr 02 10:28:00 fir-1 kubenswrapper[2301]: I0402 10:28:00.000000 2301 kubelet.go:1] "SyncLoop UPDATE"
          Apr 02 10:29:00 fir-1 kubenswrapper[2301]: I0402 10:29:00.000000 2301 kubelet.go:1] "SyncLoop UPDATE"
          Apr 02 10:30:00 fir-1 kubenswrapper[2301]: I0402 10:30:00.000000 2301 kubelet.go:1] "SyncLoop UPDATE"
          Apr 02 10:31:00 fir-1 kubenswrapper[2301]: I0402 10:31:00.000000 2301 kubelet.go:1] "SyncLoop UPDATE"
          Apr 02 10:32:00 fir-1 kubenswrapper[2301]: I0402 10:32:00.000000 2301 kubelet.go:1] "SyncLoop UPDATE"
          Apr 02 10:33:00 fir-1 kubenswrapper[2301]: I0402 10:33:00.000000 2301 kubelet.go:1] "SyncLoop UPDATE"
          Apr 02 10:34:00 fir-1 kubenswrapper[2301]: I0402 10:34:00.000000 2301 kubelet.go:1] "SyncLoop UPDATE"
          Apr 02 10:35:00 fir-1 kubenswrapper[2301]: I0402 10:35:00.000000 2301 kubelet.go:1] "SyncLoop UPDATE"
          Apr 02 10:36:00 fir-1 kubenswrapper[2301]: I0402 10:36:00.000000 2301 kubelet.go:1] "SyncLoop UPDATE"
          Apr 02 10:37:00 fir-1 kubenswrapper[2301]: I0402 10:37:00.000000 2301 kubelet.go:1] "SyncLoop UPDATE"
          Apr 02 10:38:00 fir-1 kubenswrapper[2301]: I0402 10:38:00.000000 2301 kubelet.go:1] "SyncLoop UPDATE"
          Apr 02 10:39:00 fir-1 kubenswrapper[2301]: I0402 10:39:00.000000 2301 kubelet.go:1] "SyncLoop UPDATE"
          Apr 02 10:40:00 fir-1 kubenswrapper[2301]: I0402 10:40:00.000000 2301 kubelet.go:1] "SyncLoop UPDATE"
      findings:
        - agent-stage-timeout Agent/0a1b2c3d-0000-4000-8000-000000000001 error likely
        - aci-install-failed AgentClusterInstall/fir error likely under agent-stage-timeout
