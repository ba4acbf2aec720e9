# HyperShift, and the Cluster API objects under a NodePool.
kinds:
  - kind: HostedCluster
    group: hypershift.openshift.io
    plural: hostedclusters
    short: [hc, hcs]
    conditions: [Available, Degraded, Progressing, InfrastructureReady, EtcdAvailable, KubeAPIServerAvailable, IgnitionEndpointAvailable, ValidConfiguration, ValidReleaseImage, ValidHostedControlPlaneConfiguration, ValidOIDCConfiguration, ValidAWSIdentityProvider, SupportedHostedCluster, PlatformCredentialsFound, ReconciliationActive, ReconciliationSucceeded, ClusterVersionSucceeding, ClusterVersionAvailable, ClusterVersionProgressing, CloudResourcesDestroyed]
    columns:
      - { header: VERSION, path: "status.version.history[state=Completed].version", like: '\d+\.\S+' }
      - { header: CP VERSION, path: "status.controlPlaneVersion.history[state=Completed].version", like: '\d+\.\S+' }
      - { header: KUBECONFIG, path: status.kubeconfig.name, like: '\S+-kubeconfig' }
      - { header: PROGRESS, path: "status.version.history[0].state", like: Completed|Partial }
      - { header: AVAILABLE, path: "status.conditions[type=Available].status", like: status }
      - { header: PROGRESSING, path: "status.conditions[type=Progressing].status", like: status }
      - { header: REASON, path: "status.conditions[type=Available].reason", like: '[A-Z]\w+', other: true }
      - { header: MESSAGE, path: "status.conditions[type=Available].message", like: text }
      - { header: CP PROGRESS, like: Completed|Partial, wide: true }
      - { header: DP PROGRESS, like: Completed|Partial, wide: true }
    derived:
      isInstalled: self.status.version.history.exists(h, h.state == 'Completed')
      # The operator takes a value that it cannot read, or `false`, for no pause.
      isPaused: &paused >
        has(self.spec.pausedUntil) && !sure(string(self.spec.pausedUntil) == 'false' || cond(self, 'ReconciliationActive').reason == 'InvalidPausedUntilValue')
      suspended: self.deleting || self.isRestored || self.isPaused
      settled: cond(self, 'Available').status == 'True' && self.status.version.history[0].state == 'Completed' && !sure(self.deleting)
      controlPlaneNamespace: self.namespace + '-' + self.name.split('.').join('-')
      # The last time that `destroy cluster` gave up. The bare error is all that some pastes keep.
      destroyExpiry: first(last(events(self, 'destroy-wait-expired')), last(events(self, 'destroy-aborted')))
      platform: first(self.spec.platform.type.lowerAscii(), last(events(self, 'destroy-requested', 'hosted-create-requested')).platform)
      # `hcp` has no subcommand for these platforms.
      cli: "sure(self.platform in ['powervs', 'gcp', 'none']) ? 'hypershift' : 'hcp'"
      hasNoInfrastructure: sure(self.platform in ['agent', 'kubevirt', 'none'])
      # After the last `destroy cluster` that failed: a later one succeeded, or the name has gone to a new cluster.
      lastDestroyError: last(events(self, 'destroy-failed', 'destroy-wait-expired', 'destroy-aborted'))
      isDestroyed: sure(after(last(events(self, 'destroy-succeeded')), self.lastDestroyError))
      isCreatedAnew: >
        sure(after(self.metadata.creationTimestamp, self.lastDestroyError) || after(last(events(self, 'hosted-create-applied')), self.lastDestroyError))
      # What its deletion waits for. A table shows no deletion but in a Machine's phase.
      leftovers: >
        first(self.parts.filter(p, sure(p.isGoing)), [self.nodePools, self.parts].flatten().filter(p, sure(p.deleting)), [])
      leftoverNames: self.leftovers.map(p, p.kind + ' ' + p.name)
      needsDestroy: "!self.isDestroyed && !self.isCreatedAnew"
      destroyEffects: >
        'deletes whichever HostedCluster has this name now, with its workers, volumes and load balancers, and the Secrets that the command made.'
        + (self.hasNoInfrastructure ? '' : ' The network, DNS zones and roles of its infrastructure id go too; on Azure, its resource group.')
      # The error that ended the latest `create cluster`, and the same if it was the command's own --timeout.
      createFailure: >
        (present(events(self, 'hosted-create-failed')) ? events(self, 'hosted-create-failed') : [last(events(self, 'hosted-read-failed'))])
          .since(events(self, 'hosted-create-requested', 'hosted-create-applied', 'hosted-create-failed'))[0]
      createExpiry: >
        [self.createFailure].filter(e, e.error.matches(
          '^(failed to get hostedcluster .*)?(context deadline exceeded|would exceed context deadline|timed out waiting for the condition)$'))[0]
      createLimit: duration(last(events(self, 'hosted-create-requested')).arguments.extract(r'--timeout[ =](\w+)'))
      # It is rolling out a release, and none has completed before.
      isOnFirstRollout: self.status.version.history[0].state == 'Partial' && !sure(self.isInstalled)
      # It has no NodePool, or none that asks for a node.
      wantsNoWorkers: max(self.nodePools.wanted) == 0
      # The claims of its etcd members that have no volume yet.
      unboundEtcdClaims: self.controlPlaneVolumes.filter(v, v.name.contains('etcd') && v.status.phase == 'Pending')
      # Its etcd is seen to wait for storage.
      lacksEtcdVolume: sure(present(self.unboundEtcdClaims))
      isUpgrading: >
        sure(self.isInstalled && self.status.version.history[0].state == 'Partial'
          && !sure(age(self.status.version.history[0].startedTime) > duration('1h')))
      state: >
        sure(self.deleting) || present(events(self, 'destroy-started')) ? 'deleting'
        : sure(self.isInstalled) ? 'installed' : known(self.status) ? 'installing' : null
      startedAt: self.metadata.creationTimestamp
      completedAt: last(self.status.version.history).completionTime
    cluster:
      name: self.name
      aliases: "[self.spec.infraID, self.spec.clusterID]"
      rank: 7

  - kind: HostedControlPlane
    group: hypershift.openshift.io
    plural: hostedcontrolplanes
    short: [hcp, hcps]
    cluster: { via: [hostedCluster] }

  - kind: NodePool
    group: hypershift.openshift.io
    plural: nodepools
    short: [np, nps]
    conditions: [Ready, AutoscalingEnabled, AutorepairEnabled, AllMachinesReady, AllNodesHealthy, ReachedIgnitionEndpoint, UpdatingVersion, UpdatingConfig, ValidMachineConfig, ValidGeneratedPayload, ValidPlatformImage, ValidTuningConfig, SupportedVersionSkew, UpdateManagementEnabled]
    columns:
      - { header: CLUSTER, path: spec.clusterName, always: true }
      - { header: DESIRED NODES, path: spec.replicas, like: number }
      - { header: CURRENT NODES, path: status.replicas, like: number }
      - { header: AUTOSCALING, path: "status.conditions[type=AutoscalingEnabled].status", like: status }
      - { header: AUTOREPAIR, path: "status.conditions[type=AutorepairEnabled].status", like: status }
      - { header: VERSION, path: status.version, like: '\d+\.\S+' }
      - { header: UPDATINGVERSION, path: "status.conditions[type=UpdatingVersion].status", like: status }
      - { header: UPDATINGCONFIG, path: "status.conditions[type=UpdatingConfig].status", like: status }
      - { header: MESSAGE, path: "status.conditions[type=Ready].message", like: text }
    derived:
      wanted: first(self.spec.replicas, self.spec.autoScaling.min, 0)
      # Its instances are whole AWS servers, which take far longer to boot.
      isOnMetal: sure(self.spec.platform.aws.instanceType.contains('metal'))
      isPaused: *paused
      suspended: self.deleting || self.isPaused || sure(self.hostedCluster.suspended)
      settled: default(self.status.replicas, 0) >= self.wanted
      errors: >
        self.status.conditions.filter(c, c.status == 'False' && has(c.message)
          && c.type in ['AllMachinesReady', 'ValidPlatformImage', 'AWSSecurityGroupAvailable']).map(c, c.message)
      # The Machines that it is waiting for.
      joining: self.machines.filter(m, !m.settled && !sure(m.suspended))
      # A table of NodePools has no age, so the pool borrows that of a Machine.
      shortFor: >
        max(age(sure(!has(self.status.version) && !present(cond(self, 'Ready'))) ? self.metadata.creationTimestamp : cond(self, 'Ready').lastTransitionTime),
          self.joining.map(m, age(m)))
      hasFailedMachine: >
        self.joining.exists(m, m.agent.hasFailed || m.hasFailed || cond(m.agentMachine, 'Installed').reason == 'InstallationFailed')
        || cond(self, 'AllMachinesReady').reason.matches('InstanceProvisionFailed|InstallationFailed')
      # What the pools show of a cluster whose HostedCluster was not given. A pool has a version once it has been whole.
      state: >
        sure(peers(self, 'NodePool').exists(p, has(p.status.version) && p.status.replicas > 0 || p.wanted > 0 && p.settled)) ? 'installed'
        : sure(self.wanted > 0 && !self.settled && !sure(self.deleting)) ? 'installing' : null
      installMethod: "'hosted'"
    cluster: { via: [hostedCluster], name: self.spec.clusterName, rank: 1 }

  - kind: MachineDeployment
    group: cluster.x-k8s.io
    plural: machinedeployments
    short: [md]
    columns:
      - { header: CLUSTER, path: spec.clusterName, always: true }
      - { header: DESIRED, path: spec.replicas, like: number, wide: true }
      - { header: REPLICAS, path: status.replicas, like: number }
      - { header: CURRENT, path: status.replicas, like: number, other: true }
      - { header: READY, path: status.readyReplicas, like: number }
      - { header: UPDATED, path: status.updatedReplicas, like: number }
      - { header: UNAVAILABLE, path: status.unavailableReplicas, like: number }
      - { header: AVAILABLE, path: status.availableReplicas, like: number, other: true }
      - { header: AVAILABLE, path: "status.conditions[type=Available].status", like: status, other: true }
      - { header: UP-TO-DATE, path: status.upToDateReplicas, like: number, other: true }
      - { header: PAUSED, path: "status.conditions[type=Paused].status", like: status, other: true }
      - { header: PHASE, path: status.phase, like: '[A-Z]\w+' }
      - { header: AGE }
      - { header: VERSION, path: spec.template.spec.version, like: 'v?\d+\.\S+' }
    cluster: { via: [nodePool, hostedCluster] }

  - kind: MachineSet
    group: cluster.x-k8s.io
    plural: machinesets
    short: [ms]
    columns:
      - { header: CLUSTER, path: spec.clusterName, like: '[a-z]\S*', always: true }
      - { header: DESIRED, path: spec.replicas, like: number, wide: true }
      - { header: REPLICAS, path: status.replicas, like: number }
      - { header: CURRENT, path: status.replicas, like: number, other: true }
      - { header: READY, path: status.readyReplicas, like: number }
      - { header: AVAILABLE, path: status.availableReplicas, like: number }
      - { header: UP-TO-DATE, path: status.upToDateReplicas, like: number, other: true }
      - { header: PAUSED, path: "status.conditions[type=Paused].status", like: status, other: true }
      - { header: AGE }
      - { header: VERSION, path: spec.template.spec.version, like: 'v?\d+\.\S+' }
    cluster: { via: [machineDeployment, hostedCluster] }

  - kind: Machine
    group: cluster.x-k8s.io
    plural: machines
    short: [ma]
    conditions: [Ready, BootstrapReady, BootstrapConfigReady, InfrastructureReady, NodeHealthy, NodeReady, HealthCheckSucceeded, UpToDate]
    columns:
      - { header: CLUSTER, path: spec.clusterName, like: '[a-z][^:\s]*', always: true }
      - { header: NODENAME, path: status.nodeRef.name, like: &node '[a-z0-9][^:\s]*' }
      - { header: NODE NAME, path: status.nodeRef.name, like: *node, other: true }
      - { header: PROVIDERID, path: spec.providerID, like: '\S+://\S*' }
      - { header: PROVIDER ID, path: spec.providerID, like: '\S+://\S*', other: true }
      - { header: FAILURE DOMAIN, path: status.failureDomain, other: true }
      - { header: READY, path: "status.conditions[type=Ready].status", like: status, other: true }
      - { header: AVAILABLE, path: "status.conditions[type=Available].status", like: status, other: true }
      - { header: UP-TO-DATE, path: "status.conditions[type=UpToDate].status", like: status, other: true }
      - { header: INTERNAL-IP, path: "status.addresses[type=InternalIP].address", other: true }
      - { header: EXTERNAL-IP, path: "status.addresses[type=ExternalIP].address", other: true }
      - { header: OS-IMAGE, path: status.nodeInfo.osImage, like: text, other: true }
      - { header: PAUSED, path: "status.conditions[type=Paused].status", like: status, other: true }
      - { header: PHASE, path: status.phase, like: '[A-Z]\w+' }
      - { header: AGE }
      - { header: VERSION, path: spec.version, like: 'v?\d+\.\S+' }
    derived:
      settled: self.status.phase in ['Running', 'Updating']
      isGoing: self.deleting || self.status.phase == 'Deleting'
      suspended: self.isGoing || self.isPaused
      # v1beta2 has no phase Failed, and keeps these fields among the deprecated ones.
      failure: first(self.status.failureMessage, self.status.deprecated.v1beta1.failureMessage)
      failureReason: first(self.status.failureReason, self.status.deprecated.v1beta1.failureReason)
      errors: >
        [self.failure].filter(e, sure(present(e)))
        + self.status.conditions.filter(c, c.type == 'InfrastructureReady' && c.status == 'False' && has(c.message)).map(c, c.message)
        + [last(events(self, 'instance-create-reported'))].filter(e, sure(e.reason == 'FailedCreate') && !gone(self)
          && !sure(has(cond(self, 'InfrastructureReady').message) || self.status.phase in ['Provisioned', 'Running']))
    cluster:
      via: [nodePool, hostedCluster]
      # A Cluster API cluster is named by its infrastructure id: the cluster's name and five random characters.
      name: first(self.spec.clusterName.extract('^(.+)-[a-z0-9]{5}$'), self.spec.clusterName)
      namespace: "null"

  - kind: AgentMachine
    group: capi-provider.agent-install.openshift.io
    plural: agentmachines
    conditions: [Ready, AgentReserved, AgentSpecSynced, AgentValidated, AgentRequirementsMet, Installed]
    derived:
      settled: self.status.ready == true
      # The labels that its Agent must have, each as KEY=VALUE.
      wantedLabels: self.spec.agentLabelSelector.matchLabels.map(k, k + '=' + self.spec.agentLabelSelector.matchLabels[k])
      # The first six free Agents, each with the first of the provider's tests that it is seen to fail. For wording only.
      passedOver: >
        [0, 1, 2, 3, 4, 5].map(i, self.freeAgents[i]).filter(a, sure(present(a))).map(a, [a.name,
          sure(has(self.machine.hostedCluster.spec.platform.agent.agentNamespace) && a.namespace != self.machine.hostedCluster.spec.platform.agent.agentNamespace)
            ? 'is in another namespace'
          : sure(self.spec.agentLabelSelector.matchLabels.exists(k, a.metadata.labels[k] != self.spec.agentLabelSelector.matchLabels[k])) ? 'lacks the labels'
          : sure(a.spec.approved == false) ? 'is not approved'
          : sure(a.isDisconnected) ? 'is disconnected'
          : sure(a.isInvalid) ? 'fails validation'
          : sure(has(a.metadata.labels.agentMachineRef)) ? 'is reserved'
          : 'shows no fault']).map(parts, parts.join(' '))
      suspended: self.deleting || 'cluster.x-k8s.io/paused' in self.metadata.annotations
    cluster: { via: [machine, nodePool] }

derived:
  - for: [HostedCluster, NodePool]
    fields:
      # The operator's errors, less lost races and failed deletions. They stand until it logs a success, and only where
      # the resource's own conditions were not given.
      reconcileErrors: >
        gone(self) || sure(self.settled) || sure(self.status.conditions.exists(c, known(c.lastTransitionTime)))
          || present(events(self, 'hosted-cluster-deleted', 'deletion-waiting', 'deletion-errored')) ? []
        : events(self, 'hosted-reconcile-errored', 'pool-reconcile-errored').since(last(events(self, 'hosted-reconciled', 'pool-reconciled')))
          .filter(e, !e.error.matches('the object has been modified|context canceled'))
  # The phase does not always show a failure.
  - for: Machine.cluster.x-k8s.io
    fields:
      hasFailed: self.status.phase == 'Failed' || sure(present(self.failure) || present(self.failureReason))
  - for: [MachineDeployment, MachineSet.cluster.x-k8s.io]
    fields:
      settled: default(self.status.readyReplicas, 0) >= first(self.spec.replicas, self.status.replicas, 0)

relations:
  - from: NodePool
    to: HostedCluster
    name: hostedCluster
    back: nodePools
    shape: many-to-one
    keys:
      - from: self.spec.clusterName

  # Whatever stands in a hosted control plane's namespace is that cluster's.
  - from: [HostedControlPlane, ClusterDeployment, Cluster.cluster.x-k8s.io, MachineDeployment, MachineSet.cluster.x-k8s.io, Machine.cluster.x-k8s.io]
    to: HostedCluster
    name: hostedCluster
    back: parts
    shape: many-to-one
    keys:
      - { from: self.namespace, to: self.controlPlaneNamespace, anyNamespace: true }

  - from: PersistentVolumeClaim
    to: HostedCluster
    name: controlPlaneOf
    back: controlPlaneVolumes
    shape: many-to-one
    keys:
      - { from: self.namespace, to: self.controlPlaneNamespace, anyNamespace: true }

  - from: MachineDeployment
    to: NodePool
    name: nodePool
    back: machineDeployment
    keys:
      - &annotated
        from: self.metadata.annotations['hypershift.openshift.io/nodePool'].extract('/(.+)')
        fromNamespace: self.metadata.annotations['hypershift.openshift.io/nodePool'].extract('(.+)/')
      - toNamespace: self.namespace + '-' + self.spec.clusterName

  - from: MachineSet.cluster.x-k8s.io
    to: MachineDeployment
    name: machineDeployment
    back: machineSets
    shape: many-to-one
    keys:
      - from: self.metadata.ownerReferences.filter(o, o.kind == 'MachineDeployment').map(o, o.name)
      - { from: &stem "self.name.extract('^(.+)-[a-z0-9]+$')", inferred: true }

  - from: Machine.cluster.x-k8s.io
    to: MachineSet.cluster.x-k8s.io
    name: machineSet
    back: machines
    shape: many-to-one
    keys:
      - from: self.metadata.ownerReferences.filter(o, o.kind == 'MachineSet').map(o, o.name)
      - from: self.metadata.labels['cluster.x-k8s.io/set-name']
      - { from: *stem, inferred: true }

  - from: Machine.cluster.x-k8s.io
    to: NodePool
    name: nodePool
    back: machines
    shape: many-to-one
    keys:
      - *annotated
      - through: [machineSet, machineDeployment, nodePool]
      - { from: *stem, toNamespace: &control-plane "self.namespace + '-' + self.spec.clusterName", inferred: true }
      - { from: "self.name.extract('^(.+)-[a-z0-9]+-[a-z0-9]+$')", toNamespace: *control-plane, inferred: true }

  - { from: AgentMachine, to: NodePool, name: nodePool, back: agentMachines, shape: many-to-one, keys: [*annotated] }

  - from: Machine.cluster.x-k8s.io
    to: AgentMachine
    name: agentMachine
    back: machine
    keys:
      - from: self.spec.infrastructureRef.name
      - to: self.metadata.ownerReferences.filter(o, o.kind == 'Machine').map(o, o.name)
      - inferred: true

  - from: Machine.cluster.x-k8s.io
    to: Agent
    name: agent
    back: machine
    keys:
      # Copied only once the install has succeeded, so it is empty on exactly the Machines that are stuck.
      - { from: &provider-id "self.spec.providerID.extract('^agent://(.+)')", anyNamespace: true }
      - from: self.spec.infrastructureRef.name
        to: self.metadata.labels.agentMachineRef
        toNamespace: self.metadata.annotations.agentMachineRefNamespace
      - through: [agentMachine, agent]
      - eliminate:
          from: "!has(self.spec.providerID) && !sure(cond(self.agentMachine, 'AgentReserved').status == 'False')"
          to: self.isBound && !sure(self.isInstalled) && !sure(present(self.agentMachine))
          fromGroup: first(self.spec.clusterName.extract('^(.+)-[a-z0-9]{5}$'), self.spec.clusterName)
          toGroup: self.spec.clusterDeploymentName.name

  - from: AgentMachine
    to: Agent
    name: agent
    back: agentMachine
    keys:
      - { from: self.status.agentRef.name, fromNamespace: self.status.agentRef.namespace }
      - { from: *provider-id, anyNamespace: true }
      # The label holds the AgentMachine's uid in older releases.
      - from: "[self.name, self.metadata.uid]"
        to: self.metadata.labels.agentMachineRef
        toNamespace: self.metadata.annotations.agentMachineRefNamespace
      - through: [machine, agent]

  - from: Machine.cluster.x-k8s.io
    to: Node
    name: node
    back: capiMachine
    acrossClusters: true
    keys:
      - { from: self.spec.providerID, to: self.spec.providerID }

  # The Agents in the same API that are bound to no cluster.
  - from: AgentMachine
    to: Agent
    name: freeAgents
    shape: many-to-many
    keys: [{ where: sure(!self.isBound), anyNamespace: true }]

  # The workloads of its control plane that lack Pods.
  - from: HostedCluster
    to: [Deployment, StatefulSet]
    name: shortWorkloads
    shape: many-to-many
    keys: [{ from: self.controlPlaneNamespace, to: self.namespace, where: self.isShort, anyNamespace: true }]
