# Every condition of HyperShift's three kinds. The healthy values are those of its support/conditions/conditions.go.
conventions:
  - for: HostedControlPlane
    conditions:
      - { types: [Degraded], bad: "True", unless: self.isEcho }
      - { types: [ClusterVersion*, "*PlaneConnectionAvailable", CVOScaledDown] }
  - for: HostedCluster
    conditions:
      - { types: [Degraded], bad: "True", unless: "self.isInstalled && self.status.version.history[0].state == 'Partial'" }
      - { types: [Progressing], reasons: [Blocked], bad: "*" }
      - { types: [IgnitionEndpointAvailable], reasons: [Waiting*], bad: "False", when: self.isUp }
      - { types: ["*"], reasons: [NoWorkerNodesAvailable] }
      # Without workers the cluster's version can never succeed.
      - { types: [ClusterVersionSucceeding], bad: "False", when: self.hasWorkers }
      - types: [ClusterVersionAvailable, ClusterVersionReleaseAccepted, "*PlaneConnectionAvailable"]
        bad: "False"
        when: self.isInstalled || self.hasWorkers
      - { types: [ClusterVersion*] }
  - for: [HostedCluster, HostedControlPlane]
    conditions:
      - { types: ["*"], reasons: ["*Waiting*", StatusUnknown] }
      # A small MTU under KubeVirt only costs speed, and whether its VMs can migrate is a choice of storage.
      - { types: [ValidKubeVirtInfraNetworkMTU, KubeVirtNodesLiveMigratable] }
      # These describe a size, a feature, a backup or the progress of a deletion.
      - { types: [Progressing, ClusterSize*, PublicEndpointExposed, EtcdBackupSucceeded, "*Destroyed", "*Deleted"] }
      - { types: [ReconciliationActive], reasons: [Invalid*], bad: "*", unless: self.isEcho }
      - types: [EtcdRecoveryActive, EtcdSnapshotRestored, EtcdDataEncryptionUpToDate, AutoNodeEnabled, HostedClusterRestoredFromBackup]
        reasons: ["*Fail*"]
        bad: "*"
        unless: self.isEcho
      # A platform's conditions count only on that platform. The cloud identity is checked only once the cluster is up.
      - { types: [ValidAWSIdentityProvider], bad: "False", when: self.isUp, unless: &not-aws self.isEcho || self.platform != 'aws' }
      - types: [AWSEndpoint*]
        bad: "False"
        unless: self.isEcho || self.platform != 'aws' || self.spec.platform.aws.endpointAccess == 'Public'
      - { types: [ValidAWS*, AWSDefaultSecurityGroupCreated], bad: "False", unless: *not-aws }
      - { types: [ValidAzure*, Azure*Available, AzurePLSCreated], bad: "False", unless: self.isEcho || self.platform != 'azure' }
      - { types: [ValidGCP*, GCP*Available], bad: "False", unless: self.isEcho || self.platform != 'gcp' }
      - { types: [ValidKubeVirt*], bad: "False", unless: self.isEcho || self.platform != 'kubevirt' }
      - { types: [UnmanagedEtcdAvailable], bad: "False", unless: self.isEcho || self.spec.etcd.managementType == 'Managed' }
      - types: [Available, InfrastructureReady, EtcdAvailable, KubeAPIServerAvailable, IgnitionEndpointAvailable, ExternalDNSReachable,
          SupportedHostedCluster, PlatformCredentialsFound, "*ReconciliationSucceeded", Valid*, IgnitionServerValidReleaseInfo]
        bad: "False"
        unless: self.isEcho
  - for: NodePool
    conditions:
      - { types: [ClusterNetworkCIDRConflict], bad: "True" }
      - { types: [AWSResourceTagConflict], bad: "True", unless: &pool-not-aws self.spec.platform.type != 'AWS' }
      - { types: [Valid*, SupportedVersionSkew, UpdateManagementEnabled], bad: "False" }
      # A pool waits for this while its cluster starts, and the cluster says why.
      - { types: [IgnitionEndpointAvailable], bad: "False", unless: "cond(self.hostedCluster, 'Available').status == 'False'" }
      - { types: [AWSSecurityGroupAvailable], bad: "False", unless: *pool-not-aws }
      # These are False on a healthy pool too, so only the reason tells.
      - { types: [Updating*, Auto*Enabled, ReconciliationActive], reasons: ["*Fail*", Invalid*], bad: "*" }
      - { types: [Updating*, Auto*Enabled, ReconciliationActive, ReachedIgnitionEndpoint, KubeVirtNodesLiveMigratable] }
      # Nodes come and go while a pool is updated, and a pool of none is never ready.
      - types: [Ready, AllMachinesReady, AllNodesHealthy]
        bad: "False"
        exceptReasons: [Waiting*]
        when: self.wanted > 0
        unless: self.status.conditions.exists(u, u.type.startsWith('Updating') && u.status == 'True')
  - for: AgentMachine
    conditions:
      - { types: [Ready] }
      - { types: ["*"], reasons: [NoSuitableAgents], bad: "False" }
      - { types: ["*"], reasons: ["*Fail*", "*Error*"], bad: "False", unless: known(self.agent.status) }
      - { types: ["*"] }

derived:
  - for: [HostedCluster, HostedControlPlane]
    fields:
      isUp: cond(self, 'Available').status == 'True'
  - for: HostedControlPlane
    fields:
      # Its HostedCluster copies its conditions, and is judged in its place.
      isEcho: known(self.hostedCluster.status) || has(self.spec.pausedUntil)
      platform: self.spec.platform.type.lowerAscii()
      controlPlaneNamespace: self.namespace
  - for: HostedCluster
    fields:
      isEcho: "false"
      # The command logs its success only after it has removed the last finalizer, so the object was saved before that.
      isFinalized: events(self, 'destroy-succeeded').exists(e, sure(timestamp(e) > timestamp(self.metadata.deletionTimestamp)))
      matters: "!self.isFinalized"
      lingers: "!self.isFinalized && age(self.metadata.deletionTimestamp) > duration('2h')"
      # For long enough that the operators which run on them have had their time.
      hasWorkers: >
        self.nodePools.exists(p, p.status.replicas > 0
          && !sure(cond(p, 'Ready').status == 'True' && age(cond(p, 'Ready').lastTransitionTime) < duration('15m')))
      errorLines: "[last(self.reconcileErrors)].filter(e, sure(present(e)))"
      # The workloads of its control plane that explain its state. All wait for etcd, and then for the API server. Where a
      # check or an address has failed, they are the victims.
      dependsOn: >
        badConditions(self).exists(c, c.type.matches('^(Valid|PlatformCredentials|InfrastructureReady)')) ? []
        : self.shortWorkloads.filter(w, w.name == 'control-plane-operator'
            || (sure(cond(self, 'EtcdAvailable').status == 'False') ? w.name == 'etcd'
              : sure(cond(self, 'KubeAPIServerAvailable').status == 'False') ? w.name in ['etcd', 'kube-apiserver']
              : sure(!self.isUp || cond(self, 'Degraded').message.contains(w.name + ' '))
                || (w.name.startsWith('ignition-server') && sure(cond(self, 'IgnitionEndpointAvailable').status == 'False'))))
  - for: NodePool
    fields:
      controlPlaneNamespace: self.namespace + '-' + self.spec.clusterName.split('.').join('-')
  # A NodePool speaks for the Cluster API objects that it makes.
  - for: [MachineDeployment, MachineSet.cluster.x-k8s.io]
    fields:
      goesByConvention: "!sure(present(self.nodePool) || present(self.machineDeployment.nodePool))"
