# Zero-touch provisioning: SiteConfig, image-based installs, and the hub's hold on a cluster afterwards.
kinds:
  - kind: ClusterInstance
    group: siteconfig.open-cluster-management.io
    plural: clusterinstances
    conditions: [ClusterInstanceValidated, RenderedTemplates, RenderedTemplatesValidated, RenderedTemplatesApplied, Provisioned]
    columns:
      - { header: PAUSED, path: status.paused.timeSet, like: age }
      - { header: PROVISIONSTATUS, path: "status.conditions[type=Provisioned].reason", like: '[A-Z]\w+' }
      - { header: PROVISIONDETAILS, path: "status.conditions[type=Provisioned].message", like: text }
      - { header: AGE }
    derived:
      isPaused: >
        has(self.status.paused.timeSet) || 'clusterinstance.siteconfig.open-cluster-management.io/paused' in self.metadata.annotations
      suspended: self.deleting || self.isRestored || self.isPaused
      # The objects that it gave up deleting.
      undeleted: self.status.manifestsRendered.filter(m, m.status == 'deletion-attempt-timed-out')
      # The same, each as KIND/NAME.
      undeletedNames: self.undeleted.map(m, m.kind + '/' + m.name)
      # The manifests that it could not apply.
      failedManifests: self.status.manifestsRendered.filter(m, m.status == 'failed')
      # Its status shows no manifest applied, and no install begun.
      hasAppliedNothing: "!present(cond(self, 'Provisioned')) && !self.status.manifestsRendered.exists(m, m.status == 'rendered')"
      settled: cond(self, 'Provisioned').reason == 'Completed'
      state: >
        sure(self.deleting) ? 'deleting' : self.settled ? 'installed'
        : cond(self, 'Provisioned').reason == 'Failed' ? 'failed' : 'installing'
      startedAt: self.metadata.creationTimestamp
      completedAt: cond(self, 'Provisioned').lastTransitionTime
    cluster:
      via: [install]
      name: first(self.spec.clusterName, self.name)
      rank: 4

  - kind: ImageClusterInstall
    group: extensions.hive.openshift.io
    plural: imageclusterinstalls
    short: [ici]
    conditions: [RequirementsMet, Completed, Failed, Stopped]
    columns:
      - { header: REQUIREMENTSMET, path: "status.conditions[type=RequirementsMet].reason", like: '(Host|Image|Conf|Not|Ready|Unknown)\w*' }
      - { header: COMPLETED, path: "status.conditions[type=Completed].reason", like: 'ClusterInstallation\w+|Unknown' }
      - { header: CONFIGURATIONIMAGEURL, like: 'http\S+', other: true }
      - { header: BAREMETALHOSTREF, path: spec.bareMetalHostRef.name }
    derived:
      isInstalled: cond(self, 'Completed').reason == 'ClusterInstallationSucceeded'
      hasTimedOut: cond(self, 'Completed').reason == 'ClusterInstallationTimedOut'
      timeout: >
        duration(first(self.metadata.annotations['imageclusterinstall.extensions.hive.openshift.io/install-timeout'],
          cond(self, 'Completed').message.extract('timeout \\((\\w+)\\)'), '1h'))
      # The timeout, but only if the input shows the annotations, one of which may change it.
      certainTimeout: "known(self.metadata.annotations) ? self.timeout : null"
      # The log's timeout, if it was this install's: it came in one of its checks, and no progress is logged after one.
      loggedTimeout: >
        last(events(self, 'image-install-timed-out').since(events(self, 'image-install-progressed'))
          .filter(e, events(self, 'image-install-checked').exists(c, sure(after(e, c) && timestamp(e) - timestamp(c) < duration('1m')))))
      # What the operator last saw of the cluster. Once the install has timed out, only its log says so.
      lastSeen: >
        sure(self.hasTimedOut || present(self.loggedTimeout)) && !sure(self.isInstalled || self.host.spec.online == false)
        ? last(events(self, 'image-install-progressed')).message.extractAll(r'(?:ClusterVersion|Nodes) Status: ([^\n]+)')
          .filter(part, !part.matches('^(ClusterVersion is available|All nodes are ready)')) : []
      errorLines: self.lastSeen
      # What a scale run found when it visited the site afterwards.
      siteVisit: last(events(peers(self, 'ManagedCluster'), 'site-visited'))
      suspended: self.deleting || self.isRestored
      settled: self.isInstalled
      state: "sure(self.deleting) ? 'deleting' : self.isInstalled ? 'installed' : self.hasTimedOut ? 'failed' : 'installing'"
      startedAt: self.metadata.creationTimestamp
      completedAt: cond(self, 'Completed').lastTransitionTime
    cluster:
      via: [clusterDeployment]
      name: first(self.spec.clusterDeploymentRef.name, self.name)
      aliases: "[self.spec.clusterMetadata.infraID, self.spec.clusterMetadata.clusterID]"
      rank: 6

  - kind: DataImage
    group: metal3.io
    plural: dataimages
    derived:
      # Its deletion has been asked for, so the operator is taking it off its host.
      isDetaching: sure(self.deleting)
      suspended: self.deleting
    cluster: { via: [host] }

  - kind: ManagedCluster
    group: cluster.open-cluster-management.io
    plural: managedclusters
    short: [mcl, mcls]
    clusterScoped: true
    conditions: [HubAcceptedManagedCluster, ManagedClusterJoined, ManagedClusterConditionAvailable, ManagedClusterImportSucceeded, ManagedClusterConditionClockSynced]
    columns:
      - { header: HUB ACCEPTED, path: spec.hubAcceptsClient, like: bool, always: true }
      - { header: MANAGED CLUSTER URLS, path: "spec.managedClusterClientConfigs[0].url", like: 'http\S+' }
      - { header: JOINED, path: "status.conditions[type=ManagedClusterJoined].status", like: status }
      - { header: AVAILABLE, path: "status.conditions[type=ManagedClusterConditionAvailable].status", like: status }
      - { header: AGE }
    derived:
      suspended: self.deleting || self.isRestored || sure(self.clusterDeployment.suspended)
      # It is the hub's entry for itself.
      isHub: self.name == 'local-cluster' || sure(self.metadata.labels['local-cluster'] == 'true')
      installs: "[peers(self, 'ImageClusterInstall'), peers(self, 'AgentClusterInstall'), peers(self, 'ClusterDeployment')].flatten()"
      settled: cond(self, 'ManagedClusterConditionAvailable').status == 'True'
      state: "cond(self, 'ManagedClusterJoined').status == 'True' ? 'installed' : null"
    cluster:
      via: [clusterDeployment]
      # The hub's own entry is no installation.
      name: "self.isHub ? null : self.name"
      rank: 1

  - kind: ClusterGroupUpgrade
    group: ran.openshift.io
    plural: clustergroupupgrades
    short: [cgu]
    conditions: [ClustersSelected, Validated, PrecacheSpecValid, PrecachingSuceeded, BackupSuceeded, Progressing, Succeeded]
    columns:
      - { header: AGE }
      # These show whichever condition is last.
      - header: STATE
        like: '[A-Z]\w+'
        show: last(self.status.conditions).reason
        cells: &upgrade-state
          ^(?:Upgrade)?Completed$: { "status.conditions[type=Succeeded].status": "True", "status.conditions[type=Succeeded].reason": Completed }
          ^(?:Upgrade)?TimedOut$: { "status.conditions[type=Succeeded].status": "False", "status.conditions[type=Succeeded].reason": TimedOut }
          ^Failed$: { "status.conditions[type=Succeeded].status": "False", "status.conditions[type=Succeeded].reason": Failed }
          ^(?P<reason>InProgress|NotEnabled|NotStarted|WaitingForPlacement|\w+BlockingCR)$: { "status.conditions[type=Progressing].reason": "{reason}" }
          ^(?P<reason>NotAll\w+Exist|AmbiguousManagedPoliciesNames|InvalidPlatformImage|Unresolvable\w+)$: { "status.conditions[type=Validated].reason": "{reason}" }
          ^ClusterNotFound$: { "status.conditions[type=ClustersSelected].reason": ClusterNotFound }
          ^PrecacheSpecIncomplete$: { "status.conditions[type=PrecacheSpecValid].reason": PrecacheSpecIncomplete }
      - { header: UPGRADE STATE, like: '[A-Z]\w+', cells: *upgrade-state, other: true }
      - { header: DETAILS, path: status.details, like: text, show: "first(last(self.status.conditions).message, self.status.details)" }
    derived:
      suspended: self.deleting
      # The operator waits for a placement only after it has begun a batch, and its timeout runs meanwhile.
      isApplying: cond(self, 'Progressing').reason in ['InProgress', 'WaitingForPlacement'] || cond(self, 'Ready').reason == 'UpgradeNotCompleted'
      hasTimedOut: cond(self, 'Succeeded').reason == 'TimedOut' || cond(self, 'Ready').reason == 'UpgradeTimedOut'
      settled: cond(self, 'Succeeded').reason == 'Completed' || cond(self, 'Succeeded').status == 'True' || cond(self, 'Ready').reason == 'UpgradeCompleted'
      # Each as CLUSTER/POLICY: those on which it timed out, and those that it is enforcing now.
      awaited: >
        [self.status.clusters.filter(c, c.state == 'timedout' && has(c.currentPolicy.name)).map(c, c.name + '/' + c.currentPolicy.name),
          self.batch.filter(name, self.isApplying && self.batch[name].state == 'InProgress')
            .map(name, name + '/' + self.status.managedPoliciesForUpgrade[int(default(self.batch[name].policyIndex, 0))].name)].flatten()
      # A table gives the condition's message in a column of its own.
      errorLines: "[self.status.details].filter(d, present(badConditions(self)))"
      batch: self.status.status.currentBatchRemediationProgress
      dependsOn: self.policies.filter(p, p.isViolated && !p.isCutOff)
    cluster: { via: [managedCluster] }

derived:
  - for: BareMetalHost
    fields:
      # SiteConfig's record of when it last applied this host.
      lastApplied: >
        self.clusterInstance.status.manifestsRendered.filter(m, m.kind == 'BareMetalHost' && m.name == self.name)[0].lastAppliedTime
      # The operator's Events about it, from the API server or from the log. Its errors are of type Normal.
      operatorEvents: events(self, 'kubernetes-event', 'host-event-logged')
      # Those errors that no success has followed. A retry of an inspection or a provisioning is no success yet.
      openErrors: >
        self.operatorEvents.filter(e, e.reason.endsWith('Error') && !self.operatorEvents.exists(later,
          (e.reason.matches('^(Inspection|Provisioning)') ? later.reason in ['InspectionComplete', 'ProvisioningComplete']
            : !later.reason.endsWith('Error') && later.reason != 'Registered') && sure(after(later, e))))
      errorText: first(self.status.errorMessage, last(self.openErrors).text, last(self.openErrors).message)
      # Only Events or a log speak of it.
      isOnlyReported: "!known(self.status.errorType) && !known(self.status.errorMessage) && !gone(self)"
      applies: "[events(self, 'host-applied', 'host-apply-audited'), events(self.clusterInstance, 'manifests-applied')].flatten()"
      # Since its last apply, it was seen online or its install completed.
      isBackOnline: >
        known(self.spec.online)
        ? sure(self.spec.online == true) && !sure(after(self.lastApplied, self)) && !sure(self.applies.exists(e, after(e, self)))
        : sure(events(self.imageClusterInstall, 'image-install-completed').exists(done, after(done, last(self.applies))))
      hasInstallMarker: "'image-based-install-managed' in self.metadata.annotations"
      # The marker is from an earlier install: the host is much older than this one, which never changed its power.
      hasStaleMarker: >
        self.hasInstallMarker && !self.imageClusterInstall.isInstalled
        && timestamp(self.imageClusterInstall.metadata.creationTimestamp) - timestamp(self.metadata.creationTimestamp) > duration('30m')
        && !sure(events(self, 'host-powered-on').exists(e, after(e, self.imageClusterInstall.metadata.creationTimestamp)))
        && !sure(after(self.lastApplied, self.imageClusterInstall.status.bootTime))
        && !sure(writers(self, 'spec.online').exists(w, after(w.time, self.imageClusterInstall.status.bootTime)))
      # The install's clock starts at the power-on.
      timeLeft: >
        first(self.imageClusterInstall.timeout, duration('1h'))
        - age(first(self.imageClusterInstall.status.bootTime, last(events(self, 'host-powered-on'))))
      installClock: >
        sure(self.imageClusterInstall.isInstalled) || present(events(self.imageClusterInstall, 'image-install-completed'))
        ? 'had completed, so a running cluster was shut down'
        : sure(self.imageClusterInstall.hasTimedOut || self.timeLeft < duration('0s')) ? 'has timed out'
        : sure(self.spec.online) ? null : 'times out in ' + self.timeLeft
  - for:
      - Agent
      - AgentClusterInstall
      - AgentMachine
      - BareMetalHost
      - ClusterDeployment
      - ClusterDeprovision
      - ClusterGroupUpgrade
      - ClusterInstance
      - ClusterProvision
      - DataImage
      - HostedCluster
      - ImageClusterInstall
      - InfraEnv
      - Machine.cluster.x-k8s.io
      - MachinePool
      - ManagedCluster
      - NodePool
      - PreprovisioningImage
    fields:
      # A hub restore brings objects back without their status.
      isRestored: "'velero.io/restore-name' in self.metadata.labels && !has(self.status)"

relations:
  - from: ImageClusterInstall
    to: BareMetalHost
    name: host
    back: imageClusterInstall
    keys:
      - from: self.spec.bareMetalHostRef.name
        fromNamespace: first(self.spec.bareMetalHostRef.namespace, self.namespace)
        implies: true

  - from: [ImageClusterInstall, AgentClusterInstall]
    to: ClusterInstance
    name: clusterInstance
    back: install
    keys:
      - from: &owner self.metadata.labels['siteconfig.open-cluster-management.io/owned-by'].extract('_(.+)')
      - to: self.status.manifestsRendered.filter(m, m.kind.endsWith('ClusterInstall')).map(m, m.name)
      - { to: "first(self.spec.clusterName, self.name)", inferred: true }

  - from: BareMetalHost
    to: ClusterInstance
    name: clusterInstance
    back: hosts
    shape: many-to-one
    keys:
      - from: *owner
        fromNamespace: self.metadata.labels['siteconfig.open-cluster-management.io/owned-by'].extract('(.+)_')
      - to: self.status.manifestsRendered.filter(m, m.kind == 'BareMetalHost').map(m, m.name)
      - { to: "self.spec.nodes.map(n, n.hostName)", inferred: true }
      - through: [imageClusterInstall, clusterInstance]
      - through: [agent, install, clusterInstance]

  - from: DataImage
    to: BareMetalHost
    name: host
    back: dataImage
    keys: [{}]

  - from: ManagedCluster
    to: ClusterDeployment
    name: clusterDeployment
    back: managedCluster
    keys:
      - { fromNamespace: self.name, inferred: true }

  - from: ClusterGroupUpgrade
    to: ManagedCluster
    name: managedCluster
    back: upgrades
    shape: many-to-one
    keys:
      - from: self.spec.clusters
      - inferred: true

  - from: Policy
    to: ClusterGroupUpgrade
    name: upgrade
    back: policies
    shape: many-to-one
    keys:
      - { from: "self.isViolated ? self.namespace + '/' + self.rootName : null", to: self.awaited, anyNamespace: true }
      # A table and an old release name no policy, but ZTP names the run after its cluster.
      - from: "self.isViolated ? self.namespace : null"
        to: "sure(self.hasTimedOut) && !sure(present(self.awaited)) ? self.name : null"
        anyNamespace: true
        inferred: true

  # The pods of the operator that carries it out.
  - from: ImageClusterInstall
    to: Pod
    name: operatorPods
    shape: many-to-many
    keys: [{ where: self.name.startsWith('image-based-install-operator-'), anyNamespace: true }]
