# How resources are shown and counted: in a graph, on a timeline and across a fleet.

# In a tree, a resource hangs under its nearest neighbour from earlier in this list.
hierarchy:
  - ClusterPool
  - HostedCluster
  - ClusterInstance
  - ClusterDeployment
  - ManagedCluster
  - InfraEnv
  - AgentClusterInstall
  - ImageClusterInstall
  - MachineConfigPool
  - NodePool
  - MachinePool
  - MachineDeployment
  - MachineSet.cluster.x-k8s.io
  - MachineSet.machine.openshift.io
  - Machine.cluster.x-k8s.io
  - Machine.machine.openshift.io
  - AgentMachine
  - Agent
  - BareMetalHost
  - Node

derived:
  # The few words that a graph shows beside a resource.
  - for: [Machine.cluster.x-k8s.io, Machine.machine.openshift.io, MachineDeployment, Pod, PersistentVolumeClaim]
    fields: { brief: self.status.phase }
  - for: [Agent, AgentClusterInstall]
    fields: { brief: "first(self.status.debugInfo.state, self.status.progress.currentStage, cond(self, 'Completed').reason)" }
  - for: BareMetalHost
    fields:
      brief: "[self.status.provisioning.state, self.status.errorType, self.spec.online == false ? 'offline' : null].join(', ')"
  - { for: ImageClusterInstall, fields: { brief: "cond(self, 'Completed').reason" } }
  - { for: [ClusterInstance, ClusterDeployment], fields: { brief: "first(self.status.powerState, cond(self, 'Provisioned').reason)" } }
  - { for: HostedCluster, fields: { brief: "self.status.version.history[0].state" } }
  - { for: NodePool, fields: { brief: "string(default(self.status.replicas, 0)) + ' of ' + self.wanted + ' nodes'" } }
  - for: [MachineSet.cluster.x-k8s.io, MachineSet.machine.openshift.io]
    fields: { brief: "string(default(self.status.readyReplicas, 0)) + ' of ' + first(self.spec.replicas, self.status.replicas, 0) + ' ready'" }
  - { for: Node, fields: { brief: "cond(self, 'Ready').status == 'True' ? 'Ready' : 'NotReady'" } }

  - for: [AgentClusterInstall, ImageClusterInstall]
    fields:
      isWaitingToStart: >
        sure(cond(self, 'Completed').reason in ['InstallationNotStarted', 'InstallationOnHold', 'Unknown', '']
          || self.status.debugInfo.state in ['insufficient', 'pending-for-input', 'ready'])

  # How a cluster is installed. A cause is compared only with the clusters that were installed the same way.
  - { for: HostedCluster, fields: { installMethod: "'hosted'" } }
  - { for: AgentClusterInstall, fields: { installMethod: "'assisted'" } }
  - { for: ImageClusterInstall, fields: { installMethod: "'image-based'" } }
  - { for: ClusterDeployment, fields: { installMethod: "'hive'" } }
  - { for: Installation, fields: { installMethod: "'installer'" } }

# Times that a timeline shows, beside conditions and events.
moments:
  - { for: ImageClusterInstall, name: its host was powered on, value: self.status.bootTime }
  - { for: BareMetalHost, name: last applied by SiteConfig, value: "present(events(self, 'host-applied', 'host-apply-audited')) ? null : self.lastApplied" }
  - { for: BareMetalHost, name: provisioning began, value: self.status.operationHistory.provision.start }
  - { for: BareMetalHost, name: deprovisioning began, value: self.status.operationHistory.deprovision.start }
  - { for: Agent, name: reached its current stage, value: self.status.progress.stageStartTime }

# A cluster has reached a step if any of its resources passes the test. A step whose kinds were not collected is left out.
# A `state` is one that a cluster leaves again.
funnel:
  - name: applied
    for: [ClusterInstance, ClusterDeployment, HostedCluster, AgentClusterInstall, ImageClusterInstall]
    value: "true"
  - { name: initialised, for: &installs [AgentClusterInstall, ImageClusterInstall, HostedCluster], value: "true" }
  - { name: initialised, for: ClusterDeployment, value: "!has(self.spec.clusterInstallRef) || self.state == 'installed'" }
  - name: booted
    for: BareMetalHost
    value: self.status.provisioning.state in ['inspecting', 'preparing', 'provisioning', 'provisioned']
  - { name: booted, for: ImageClusterInstall, value: "has(self.status.bootTime) || cond(self, 'Completed').reason.startsWith('ClusterInstallation')" }
  - { name: discovered, for: Agent, value: "true" }
  - { name: not started, state: true, for: [AgentClusterInstall, ImageClusterInstall], value: "self.isWaitingToStart" }
  - { name: installing, state: true, for: *installs, value: "self.state == 'installing' && !self.isWaitingToStart" }
  - { name: installing, state: true, for: ClusterDeployment, value: "self.state == 'installing' && !sure(present(self.install))" }
  - { name: failed, state: true, for: *installs, value: self.state == 'failed' }
  - { name: failed, state: true, for: ClusterDeployment, value: "self.state == 'failed' && !sure(present(self.install))" }
  - { name: completed, for: *installs, value: self.state == 'installed' }
  - { name: completed, for: ClusterDeployment, value: "self.state == 'installed' && !sure(present(self.install) || present(self.hostedCluster))" }
  - { name: managed, for: ManagedCluster, value: "cond(self, 'ManagedClusterConditionAvailable').status == 'True'" }
  - name: policies not started
    state: true
    for: ClusterGroupUpgrade
    value: "!sure(has(cond(self, 'Succeeded').reason) || self.isApplying || self.hasTimedOut || self.settled)"
  - { name: policies applying, state: true, for: ClusterGroupUpgrade, value: self.isApplying }
  - { name: policies timed out, state: true, for: ClusterGroupUpgrade, value: self.hasTimedOut }
  - { name: policies compliant, for: ClusterGroupUpgrade, value: self.settled }

# What the clusters of a cause may have in common. A trait with no name yields `name=value` texts.
traits:
  - for: [ClusterInstance, ClusterDeployment, HostedCluster, ManagedCluster, AgentClusterInstall, ImageClusterInstall, NodePool, BareMetalHost, Agent]
    # Labels that record how far a cluster has got are effects of a failure, and not its causes.
    value: >
      self.metadata.labels.filter(key, !key.matches('^ztp-|^feature\\.open-cluster-management|^(name|clusterID|agentMachineRef)$|/owned-by$|/bmh$'))
        .map(key, key + '=' + self.metadata.labels[key])
  - for: ClusterInstance
    value: "self.spec.extraLabels.ManagedCluster.map(key, key + '=' + self.spec.extraLabels.ManagedCluster[key])"
  - name: version
    for: [HostedCluster, AgentClusterInstall, ImageClusterInstall, ClusterInstance, ClusterDeployment, ClusterVersion]
    value: >
      first(self.spec.imageSetRef.name, self.spec.clusterImageSetNameRef, self.spec.provisioning.imageSetRef.name,
        self.status.version.history[0].version, self.status.history[0].version, self.metadata.labels['hive.openshift.io/version'])
  - { name: hardware, for: Agent, value: "[self.status.inventory.systemVendor.manufacturer, self.status.inventory.systemVendor.productName].join(' ')" }
  - { name: hardware, for: BareMetalHost, value: "[self.status.hardware.systemVendor.manufacturer, self.status.hardware.systemVendor.productName].join(' ')" }
  - { name: BIOS version, for: BareMetalHost, value: self.status.hardware.firmware.bios.version }
  - { name: BMC type, for: BareMetalHost, value: "self.spec.bmc.address.extract('^([a-z0-9+-]+)://')" }
  - { name: BMC type, for: ClusterInstance, value: "self.spec.nodes.map(node, node.bmcAddress.extract('^([a-z0-9+-]+)://'))" }
  - { name: BMC subnet, for: BareMetalHost, value: "self.spec.bmc.address.extractAll(r'[/@](\\d+\\.\\d+\\.\\d+)\\.\\d+').map(network, network + '.0/24')" }
  - name: subnet
    for: [ClusterInstance, AgentClusterInstall, ImageClusterInstall]
    value: "[self.spec.machineNetwork, self.spec.machineNetworks, self.spec.networking.machineNetwork].flatten().map(network, first(network.cidr, network))"
  - { name: region, for: [ClusterDeployment, HostedCluster], value: "self.spec.platform.map(cloud, self.spec.platform[cloud].region)" }

# What controllers write as an install goes on. A failed site differs in these because it failed, so `compare` passes over them.
progress:
  - '^label (?:vendor|cloud|openshiftVersion|hive\.openshift\.io/version|cluster\.open-cluster-management\.io/backup|agent-install\.openshift\.io/clusterdeployment-)'
  - '^(?:ClusterDeployment|AgentClusterInstall|ImageClusterInstall) spec\.(?:installed|clusterMetadata|powerState)\b'
  - '^BareMetalHost spec\.(?:image|customDeploy|consumerRef|userData|metaData)\b'
  - '^ManagedCluster spec\.(?:taints|managedClusterClientConfigs)\b'
  - '^(?:Agent)?Machine spec\.providerID'
  - '^(?:Hosted(?:Cluster|ControlPlane)|Cluster) spec\.controlPlaneEndpoint\b'
