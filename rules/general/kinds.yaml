# What the general rules need to know of each kind.
derived:
  # badConditions: those that are in their unhealthy state, leaving out normal progress, placeholders, and copies of a
  # condition whose own resource is at hand.
  - for: Agent
    fields:
      # A spare may be off, and a host that failed with its cluster is a victim. Validations are judged one by one elsewhere.
      badConditions: >
        sure(self.isInstalled) || sure(self.stateInfo.contains('part of a cluster that failed to install')) ? []
        : self.status.conditions.filter(c, c.status == 'False' && (c.type == 'SpecSynced'
          || (c.type == 'Installed' && c.reason.endsWith('Failed'))
          || (self.isBound && c.type == 'Connected')))
  - for: AgentClusterInstall
    fields:
      badConditions: >
        sure(self.isInstalled) ? [] : self.status.conditions.filter(c,
          (c.status == 'True' && (c.type == 'Failed'
            || (c.type == 'LastInstallationPreparationFailed' && cond(self, 'Completed').reason == 'InstallationNotStarted')))
          || (c.status == 'False' && (c.type == 'SpecSynced'
            || (c.type in ['Validated', 'RequirementsMet'] && !sure(self.spec.holdInstallation == true)
              && cond(self, 'Completed').reason == 'InstallationNotStarted'))))
  - for: InfraEnv
    fields:
      badConditions: self.status.conditions.filter(c, c.status == 'False' && c.type in ['ImageCreated', 'ClusterDeploymentReference'])
  - for: PreprovisioningImage
    fields:
      badConditions: >
        self.status.conditions.filter(c, !sure(c.message.startsWith('Waiting for InfraEnv'))
          && ((c.type == 'Error' && c.status == 'True') || (c.type == 'Ready' && c.status == 'False' && c.reason.matches('Mismatch|Failure|Unsupported'))))
  - for: AgentMachine
    fields:
      badConditions: >
        self.status.conditions.filter(c, c.status == 'False' && c.type != 'Ready'
          && (c.reason == 'NoSuitableAgents' || (c.reason.matches('Fail|Error') && !sure(known(self.agent.status)))))
  - for: Machine.cluster.x-k8s.io
    fields:
      badConditions: >
        self.status.conditions.filter(c, c.status == 'False' && c.reason.matches('Fail|Error|NodeNotFound|Unhealthy')
          && (c.type == 'NodeHealthy'
            || (c.type == 'InfrastructureReady' && !sure(known(self.agent.status) || known(self.agentMachine.status)))))
  - for: ClusterInstance
    fields:
      badConditions: >
        [self.status.conditions, self.status.reinstall.conditions.filter(c, c.type.startsWith('ReinstallRequest'))].flatten()
          .filter(c, c.reason in ['Failed', 'TimedOut'] && (c.type != 'Provisioned' || !sure(known(self.install.status))))
  - for: ImageClusterInstall
    fields:
      badConditions: self.status.conditions.filter(c, c.type == 'Failed' && c.status == 'True')
  - for: ManagedCluster
    fields:
      badConditions: >
        self.status.conditions.filter(c, c.status == 'False' && (c.type == 'ManagedClusterConditionClockSynced'
          || (c.type == 'HubAcceptedManagedCluster' && self.spec.hubAcceptsClient == true)))
  - for: ClusterGroupUpgrade
    fields:
      badConditions: >
        sure(self.settled) ? [] : self.status.conditions.filter(c, !sure(c.status == 'True')
          && c.reason.matches('^(NotAll|Ambiguous|ClusterNotFound|MissingBlockingCR|PrecacheSpecIncomplete|Failed|Invalid|Unresolvable)'))
  - for: ClusterDeployment
    fields:
      # ProvisionFailed is progress while retries remain. A cluster that is resuming, or hosted, may be unreachable.
      badConditions: >
        self.status.conditions.filter(c,
          (c.status == 'True' && (c.type in ['AuthenticationFailure', 'RelocationFailed', 'ControlPlaneCertificateNotFound',
              'IngressCertificateNotFound', 'AWSPrivateLinkFailed', 'PrivateLinkFailed']
            || (!self.isInstalled && !has(self.spec.clusterInstallRef.name) && (c.type in ['ProvisionStopped', 'InstallLaunchError']
              || (c.type == 'DNSNotReady' && self.spec.manageDNS == true)))
            || (!self.isInstalled && c.type in ['InstallImagesNotResolved', 'InstallerImageResolutionFailed'])
            || (c.type == 'ClusterInstallFailed' && !self.isInstalled && !sure(known(self.install.status)))
            || (c.type == 'SyncSetFailed' && self.isInstalled && c.reason != 'SyncSetPaused' && !sure(known(self.sync.status)))
            || (c.type == 'Unreachable' && self.isInstalled && default(self.status.powerState, 'Running') == 'Running'
              && !sure(age(cond(self, 'Hibernating').lastTransitionTime) < duration('1h'))
              && !sure(present(self.hostedCluster)) && !has(self.metadata.labels.agentClusterRef))))
          || (c.type == 'RequirementsMet' && c.status == 'False' && !self.isInstalled && !has(self.spec.clusterInstallRef.name))
          || (c.type == 'Provisioned' && c.reason == 'ProvisionStopped' && !known(cond(self, 'ProvisionStopped')) && !sure(known(self.install.status))))
  - for: ClusterProvision
    fields:
      badConditions: self.status.conditions.filter(c, c.type == 'InstallPodStuck' && c.status == 'True' && self.spec.stage == 'initializing')
  - for: ClusterDeprovision
    fields:
      badConditions: >
        self.status.conditions.filter(c, c.status == 'True' && c.type in ['AuthenticationFailure', 'DeprovisionFailed'] && self.status.completed != true)
  - for: MachinePool
    fields:
      badConditions: >
        self.status.conditions.filter(c, (c.status == 'False' && c.type in ['MachineSetsGenerated', 'Synced'])
          || (c.status == 'True' && c.type in ['NotEnoughReplicas', 'InvalidSubnets', 'UnsupportedConfiguration', 'NoMachinePoolNameLeasesAvailable']))
  - for: ClusterPool
    fields:
      # A pool at its maximum size has no capacity, and that is what was asked for.
      badConditions: >
        self.status.conditions.filter(c, (c.type == 'MissingDependencies' && c.status == 'True') || (c.type == 'InventoryValid' && c.status == 'False'))
  - for: ClusterClaim
    fields:
      badConditions: self.status.conditions.filter(c, c.reason in ['AssignmentConflict', 'ClusterDeleted'])
  - for: DNSZone
    fields:
      badConditions: >
        self.status.conditions.filter(c, c.status == 'True'
          && c.type in ['DomainNotManaged', 'InsufficientCredentials', 'AuthenticationFailure', 'APIOptInRequired', 'DNSError'])
  - for: ClusterSync
    fields:
      badConditions: self.status.conditions.filter(c, c.type == 'Failed' && c.status == 'True' && c.reason != 'Success')
  - for: HostedCluster
    fields:
      # Without workers the cluster's version can never succeed, and its cloud identity is checked only once it is up.
      # A small MTU under KubeVirt only costs speed, and is the rule on Azure.
      badConditions: >
        self.status.conditions.filter(c, !sure(c.reason.matches('Waiting|StatusUnknown|NoWorkerNodesAvailable')) && (
          (c.type == 'Degraded' && c.status == 'True' && !sure(self.isInstalled && self.status.version.history[0].state == 'Partial'))
          || (c.type == 'Progressing' && c.reason == 'Blocked')
          || (c.status == 'False' && (c.type in ['Available', 'InfrastructureReady', 'EtcdAvailable', 'KubeAPIServerAvailable',
              'IgnitionEndpointAvailable', 'SupportedHostedCluster', 'PlatformCredentialsFound', 'ReconciliationSucceeded']
            || (c.type.startsWith('Valid') && c.type != 'ValidKubeVirtInfraNetworkMTU'
              && (c.type != 'ValidAWSIdentityProvider' || cond(self, 'Available').status == 'True'))
            || (c.type.matches('^ClusterVersion(Succeeding|ReleaseAccepted)$|PlaneConnectionAvailable$')
              && sure(self.nodePools.exists(p, p.status.replicas > 0)))))))
  - for: HostedControlPlane
    fields:
      badConditions: >
        sure(known(self.hostedCluster.status)) || has(self.spec.pausedUntil) ? [] : self.status.conditions.filter(c,
          !sure(c.reason.matches('Waiting|StatusUnknown')) && ((c.type == 'Degraded' && c.status == 'True')
          || (c.status == 'False' && c.type.matches('^(Valid.*Configuration|Available|InfrastructureReady|EtcdAvailable|KubeAPIServerAvailable)$'))))
  - for: NodePool
    fields:
      # Nodes come and go while a pool is updated, and a pool of none is never ready.
      badConditions: >
        self.status.conditions.filter(c, (c.type == 'ClusterNetworkCIDRConflict' && c.status == 'True')
          || (c.status == 'False' && (c.type.startsWith('Valid') || c.type == 'SupportedVersionSkew'
            || (c.type in ['Ready', 'AllMachinesReady', 'AllNodesHealthy'] && self.wanted > 0 && !c.reason.startsWith('Waiting')
              && !self.status.conditions.exists(u, u.type.startsWith('Updating') && u.status == 'True')))))

  # layer: trouble passes from a higher number to a lower one. Kinds with none, such as hosts and nodes, are below all these.
  - { for: ClusterGroupUpgrade, fields: { layer: "1" } }
  - { for: [ManagedCluster, ClusterClaim], fields: { layer: "2" } }
  - { for: [ClusterInstance, ClusterDeployment, ClusterPool, ClusterSync], fields: { layer: "3" } }
  - { for: [HostedCluster, NodePool, AgentClusterInstall, ImageClusterInstall, MachinePool], fields: { layer: "4" } }
  - { for: [HostedControlPlane, Machine.cluster.x-k8s.io, ClusterProvision, ClusterDeprovision, DNSZone], fields: { layer: "5" } }
  - { for: AgentMachine, fields: { layer: "6" } }
  - { for: [Agent, PreprovisioningImage], fields: { layer: "7" } }
  - { for: InfraEnv, fields: { layer: "8" } }

  # deletedAfter: what its finalizers wait for.
  - { for: ClusterInstance, fields: { deletedAfter: "[self.hosts, self.install, peers(self, 'ClusterDeployment'), peers(self, 'ManagedCluster'), peers(self, 'InfraEnv')].flatten()" } }
  - { for: ClusterDeployment, fields: { deletedAfter: "[self.install, self.deprovision, self.dnsZone]" } }
  - { for: ClusterPool, fields: { deletedAfter: self.clusterDeployments } }
  - { for: AgentClusterInstall, fields: { deletedAfter: self.agents } }
  - { for: InfraEnv, fields: { deletedAfter: self.members } }
  - { for: [Agent, PreprovisioningImage, DataImage, Machine.machine.openshift.io], fields: { deletedAfter: "[self.host]" } }
  - { for: ImageClusterInstall, fields: { deletedAfter: "[self.host.dataImage]" } }
  - { for: HostedCluster, fields: { deletedAfter: "[self.nodePools, self.parts].flatten()" } }
  - { for: [NodePool, MachineSet.cluster.x-k8s.io, MachineSet.machine.openshift.io], fields: { deletedAfter: self.machines } }
  - { for: MachineDeployment, fields: { deletedAfter: self.machineSets } }
  - { for: Machine.cluster.x-k8s.io, fields: { deletedAfter: "[self.agentMachine, self.agent]" } }
  - { for: AgentMachine, fields: { deletedAfter: "[self.agent]" } }

  - for: [Agent, AgentClusterInstall, BareMetalHost, ClusterDeployment, ClusterInstance, HostedCluster, ImageClusterInstall, InfraEnv, MachinePool, MachineSet.machine.openshift.io, ManagedCluster, NodePool]
    fields:
      auditedWrites: events(self, 'object-written')
