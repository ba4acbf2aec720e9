# The assisted installer's kinds, and the bare-metal hosts under them.
kinds:
  - kind: Agent
    group: agent-install.openshift.io
    plural: agents
    conditions: [SpecSynced, Connected, RequirementsMet, Validated, Installed, Bound, Cleanup]
    columns:
      - { header: CLUSTER, path: spec.clusterDeploymentName.name }
      - { header: APPROVED, path: spec.approved, like: bool, always: true }
      - { header: ROLE, path: status.role, like: master|worker|arbiter|bootstrap|auto-assign }
      - { header: STAGE, path: status.progress.currentStage, like: "[A-Z][a-z]+( [a-z]+)*" }
      - { header: HOSTNAME, path: status.inventory.hostname, wide: true }
      - { header: REQUESTED HOSTNAME, path: spec.hostname, wide: true }
    outlines:
      # A host of the assisted service's REST API, as CI jobs save it in metadata.json.
      - within: [cluster.hosts, hosts]
        has: [id, status, status_info]
        fields:
          metadata.name: id
          metadata.creationTimestamp: created_at
          metadata.annotations[clusterID]: cluster_id
          spec.hostname: requested_hostname
          status.role: role
          status.debugInfo.state: status
          status.debugInfo.stateInfo: status_info
          status.debugInfo.stateUpdateTime: status_updated_at
          status.progress.currentStage: progress.current_stage
          status.progress.progressInfo: progress.progress_info
          status.progress.stageUpdateTime: progress.stage_updated_at
    derived:
      isInstalled: >
        self.status.progress.currentStage == 'Done' || cond(self, 'Installed').status == 'True'
        || self.status.debugInfo.state in ['installed', 'added-to-existing-cluster']
      hasFailed: >
        !sure(self.isInstalled) && (cond(self, 'Installed').reason == 'InstallationFailed'
          || self.status.debugInfo.state == 'error' || self.status.progress.currentStage == 'Failed')
      isBound: has(self.spec.clusterDeploymentName.name)
      # What the service says of its state.
      stateInfo: first(self.status.debugInfo.stateInfo, cond(self, 'Installed').message)
      settled: sure(self.isInstalled) || !self.isBound
      hostname: first(self.spec.hostname, self.status.inventory.hostname)
      macs: self.status.inventory.interfaces.map(i, i.macAddress.lowerAscii())
    cluster:
      via: [machine, agentMachine, clusterDeployment, install]
      name: self.spec.clusterDeploymentName.name
      namespace: self.spec.clusterDeploymentName.namespace

  - kind: AgentClusterInstall
    group: extensions.hive.openshift.io
    plural: agentclusterinstalls
    short: [aci]
    conditions: [SpecSynced, Validated, RequirementsMet, Completed, Failed, Stopped, LastInstallationPreparationFailed]
    columns:
      - { header: CLUSTER, path: spec.clusterDeploymentRef.name, always: true }
      - { header: STATE, path: status.debugInfo.state, like: "[a-z-]+" }
    outlines:
      - within: [cluster]
        has: &rest-cluster [id, name, status, status_info, hosts]
        fields: &rest-cluster-fields
          metadata.name: name
          metadata.creationTimestamp: created_at
          spec.clusterDeploymentRef.name: name
          spec.clusterMetadata.clusterID: id
          spec.imageSetRef.name: openshift_version
          status.debugInfo.state: status
          status.debugInfo.stateInfo: status_info
          status.debugInfo.stateUpdateTime: status_updated_at
      - { has: *rest-cluster, fields: *rest-cluster-fields }
    derived:
      isInstalled: >
        cond(self, 'Completed').status == 'True' || cond(self, 'Completed').reason == 'InstallationCompleted'
        || self.status.debugInfo.state in ['installed', 'adding-hosts']
      hasFailed: >
        !sure(self.isInstalled) && (cond(self, 'Failed').status == 'True' || cond(self, 'Completed').reason == 'InstallationFailed'
          || self.status.debugInfo.state == 'error')
      stateInfo: first(self.status.debugInfo.stateInfo, cond(self, 'Completed').message)
      settled: sure(self.isInstalled)
      state: >
        sure(self.deleting) ? 'deleting' : sure(self.isInstalled) ? 'installed'
        : sure(self.hasFailed || self.status.debugInfo.state == 'cancelled') ? 'failed'
        : known(self.status.debugInfo.state) || known(cond(self, 'Completed')) ? 'installing' : null
      startedAt: self.metadata.creationTimestamp
      completedAt: cond(self, 'Completed').lastTransitionTime
    cluster:
      via: [clusterDeployment]
      name: first(self.spec.clusterDeploymentRef.name, self.name)
      aliases: "[self.spec.clusterMetadata.infraID, self.spec.clusterMetadata.clusterID]"
      rank: 6

  - kind: InfraEnv
    group: agent-install.openshift.io
    plural: infraenvs
    conditions: [ImageCreated, ClusterDeploymentReference]
    columns:
      - { header: ISO CREATED AT, path: status.createdTime, like: '\d\S+' }
      - { header: ISO URL, path: status.isoDownloadURL, wide: true }
    derived:
      settled: has(self.status.createdTime) && !sure(cond(self, 'ImageCreated').status == 'False')
    cluster: { via: [clusterDeployment], name: self.spec.clusterRef.name, namespace: self.spec.clusterRef.namespace }

  - kind: NMStateConfig
    group: agent-install.openshift.io
    plural: nmstateconfigs

  - kind: BareMetalHost
    group: metal3.io
    plural: baremetalhosts
    short: [bmh, bmhost]
    conditions: [Manageable, AvailableForProvisioning, Healthy]
    columns:
      - { header: STATUS, path: status.operationalStatus, like: OK|discovered|error|delayed|detached|servicing, wide: true }
      - { header: STATE, path: status.provisioning.state, like: &state '(externally |de)?provision(ed|ing)|registering|inspecting|preparing|available|ready|unmanaged|deleting|powering off before delete|match profile' }
      - { header: PROVISIONING STATUS, path: status.provisioning.state, like: *state, other: true }
      - { header: PROVISIONING_STATUS, path: status.provisioning.state, like: *state, other: true }
      - { header: CONSUMER, path: spec.consumerRef.name }
      - { header: BMC, path: spec.bmc.address, like: '\S+://\S+', wide: true }
      - { header: HARDWARE PROFILE, path: status.hardwareProfile, other: true }
      - { header: HARDWARE_PROFILE, path: status.hardwareProfile, other: true }
      - { header: ONLINE, path: spec.online, like: bool, always: true }
      - { header: ERROR, path: status.errorType, like: '[a-z ]+ error' }
      - { header: ERROR, path: status.errorMessage, like: text, other: true }
      - { header: AGE }
    derived:
      isDetached: >
        'baremetalhost.metal3.io/detached' in self.metadata.annotations || self.status.operationalStatus == 'detached'
      settled: >
        !has(self.status.errorType)
        && self.status.provisioning.state in ['provisioned', 'externally provisioned', 'available', 'ready', 'unmanaged']
      suspended: self.deleting || self.isRestored || 'baremetalhost.metal3.io/paused' in self.metadata.annotations
    cluster: { via: [imageClusterInstall, agent, clusterInstance, infraEnv] }

  - kind: PreprovisioningImage
    group: metal3.io
    plural: preprovisioningimages
    short: [ppimg]
    columns:
      - { header: READY, path: "status.conditions[type=Ready].status", like: status }
      - { header: REASON, path: "status.conditions[type=Ready].reason", like: '[A-Z]\w+' }
    derived:
      settled: cond(self, 'Ready').status == 'True'
    cluster: { via: [host] }

derived:
  - for: [Agent, AgentClusterInstall, InfraEnv, PreprovisioningImage]
    fields:
      suspended: self.deleting || self.isRestored
  - for: AgentClusterInstall
    fields:
      suspended: self.deleting || self.isRestored || sure(self.clusterDeployment.isPaused)

relations:
  - from: Agent
    to: BareMetalHost
    name: host
    back: agent
    keys:
      - from: self.metadata.labels['agent-install.openshift.io/bmh']
      - { from: self.macs, to: self.spec.bootMACAddress.lowerAscii() }
      - from: self.spec.hostname
        to: self.metadata.annotations['bmac.agent-install.openshift.io/hostname']
        inferred: true
      - from: "[self.hostname, self.hostname.extract('^[^.]+')]"
        inferred: true
      # In the converged flow a host stays `provisioning` for as long as its Agent has not finished.
      - eliminate:
          from: "!sure(self.isInstalled) && !sure(known(self.macs) && known(self.metadata.labels['agent-install.openshift.io/bmh']))"
          to: self.status.provisioning.state == 'provisioning'
          fromGroup: self.namespace
          toGroup: self.namespace

  - from: [Agent, BareMetalHost, PreprovisioningImage]
    to: InfraEnv
    name: infraEnv
    back: members
    shape: many-to-one
    keys:
      - from: self.metadata.labels['infraenvs.agent-install.openshift.io']

  - from: [Agent, InfraEnv]
    to: ClusterDeployment
    name: clusterDeployment
    back: bound
    shape: many-to-one
    keys:
      - from: first(self.spec.clusterDeploymentName.name, self.spec.clusterRef.name)
        fromNamespace: first(self.spec.clusterDeploymentName.namespace, self.spec.clusterRef.namespace)

  - from: Agent
    to: AgentClusterInstall
    name: install
    back: agents
    shape: many-to-one
    keys:
      - from: first(self.spec.clusterDeploymentName.name, self.metadata.annotations.clusterID)
        fromNamespace: self.spec.clusterDeploymentName.namespace
        to: "[self.spec.clusterDeploymentRef.name, first(self.spec.clusterMetadata.clusterID, '-')]"

  - from: PreprovisioningImage
    to: BareMetalHost
    name: host
    back: image
    keys: [{}]

  - from: Machine.machine.openshift.io
    to: BareMetalHost
    name: host
    back: consumer
    keys:
      - to: self.spec.consumerRef.name
