# The assisted installer's kinds.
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
          status.debugInfo.checkInTime: checked_in_at
          status.debugInfo.inventory: inventory
          status.debugInfo.validations: validations_info
          status.debugInfo.restID: id
          status.progress.currentStage: progress.current_stage
          status.progress.progressInfo: progress.progress_info
          status.progress.stageUpdateTime: progress.stage_updated_at
    derived:
      isInstalled: >
        self.status.progress.currentStage == 'Done' || cond(self, 'Installed').status == 'True'
        || self.serviceState in ['installed', 'added-to-existing-cluster']
      hasFailed: >
        !sure(self.isInstalled) && (cond(self, 'Installed').reason == 'InstallationFailed'
          || self.serviceState == 'error' || self.status.progress.currentStage == 'Failed')
      # It failed, and not merely because its cluster did.
      hasOwnFault: self.hasFailed && !self.said.contains('part of a cluster')
      isBound: has(self.spec.clusterDeploymentName.name)
      isSpare: sure(!self.isBound || cond(self, 'Bound').reason == 'Unbound' || self.serviceState.endsWith('-unbound'))
      changes: events(self, 'host-state-logged', 'host-state-changed')
      # Where no object gives the state, the last change does, but only to a state that a host does not just pass through.
      lastChange: >
        known(self.status.debugInfo.state) || known(cond(self, 'Installed')) || gone(self) ? null
        : [last(self.changes)].filter(e, e.state in ['error', 'installing-pending-user-action', 'installed', 'added-to-existing-cluster'])[0]
      serviceState: first(self.status.debugInfo.state, self.lastChange.state)
      # What the service says of its state.
      stateInfo: first(self.status.debugInfo.stateInfo, cond(self, 'Installed').message, self.lastChange.info)
      wantedBy: >
        self.unservedMachines.filter(m,
          !sure(m.spec.agentLabelSelector.matchLabels.exists(k, self.metadata.labels[k] != m.spec.agentLabelSelector.matchLabels[k])))
      isDisconnected: >
        !sure(self.isInstalled) && (cond(self, 'Connected').status == 'False' || self.serviceState.startsWith('disconnected'))
      # The hosts that went on checking in after this one stopped. From its reboot on, a host has no agent to do so.
      outlastedBy: >
        !sure(self.status.debugInfo.checkInTime.startsWith('2')) || sure(self.isInstalled || self.hasJoined)
        || !sure(self.status.progress.currentStage.matches('^(Starting|Installing|Writing|Copying|Waiting for (control|bootkube))')) ? []
        : self.checkedInPeers.filter(a, sure(timestamp(a.status.debugInfo.checkInTime) - self.lastHeardAt > duration('10m')))
      lastHeardAt: max(timestamp(self.status.debugInfo.checkInTime), timestamp(self.status.progress.stageUpdateTime))
      # A stage in a later table shows that the host got past its validations.
      isInvalid: >
        !sure(self.isInstalled) && !sure(has(self.status.progress.currentStage))
        && (cond(self, 'Validated').reason in ['ValidationsFailing', 'ValidationsUserPending']
          || self.serviceState in ['insufficient', 'insufficient-unbound', 'pending-for-input'])
      invalidSince: first(cond(self, 'Validated').lastTransitionTime, self.status.debugInfo.stateUpdateTime)
      # Since when a validation has held it back: its own, or else its cluster's.
      blockedSince: "sure(self.isInvalid) ? self.invalidSince : cond(self.install, 'Validated').lastTransitionTime"
      # Its cluster does not start, because the clocks of its hosts differ.
      waitsOnClockSkew: sure(self.install.hasNotStarted && self.install.validationText.contains('clocks are not synchronized'))
      # Enough hosts of its cluster are connected to form a majority, which takes three.
      clusterHasMajority: present(self.connectedPeers[2])
      failedChecks: >
        self.status.validationsInfo.map(group, self.status.validationsInfo[group]).flatten().filter(v, v.status in ['failure', 'error'])
      # Why each real disk is not eligible. The REST API has the inventory as JSON in a string.
      diskFaults: >
        first(self.status.inventory.disks.map(d, d.installationEligibility.notEligibleReasons.join('; ')),
          self.status.debugInfo.inventory.extractAll(r'"not_eligible_reasons": ?\["(.*?)"\]').map(list, list.split('","').join('; ')))
          .filter(why, sure(present(why) && !why.matches('ISO installation media|Drive type is ODD')))
      # The state lists only the failed validations. The condition lists the pending ones too.
      validationText: >
        first(self.restFailures, self.status.debugInfo.stateInfo.extract(r'(?s)(?:validation\(s\)|requirements|user input): (.+)'),
          cond(self, 'Validated').message.extract('(?s)(?:failing|for user): (.+)'))
      # Hardware that is too small outlasts the faults that other rules name, so they mention it.
      shortfalls: >
        self.validationText.extractAll(r'(Require at least [^;,]+, found only [\d.]*\d(?: \wiB)?|No eligible disks were found)').join('; ')
      # What the service said as one of its waits expired: in events, in earlier snapshots, and now.
      timeouts: events(self, 'host-state-logged', 'host-state-changed', 'host-wait-logged', 'host-wait-expired')
      # With no object at hand: the hosts that the service logged under the same cluster or InfraEnv, and failed just before.
      failedBefore: >
        !sure(present(self.lastChange.pool)) ? []
        : self.failedInPool.filter(a, sure(after(self.lastChange, a.lastChange)
          && !sure(timestamp(self.lastChange) - timestamp(a.lastChange) > duration('10m'))))
      # Readiness is lost when a host is discovered again, so its time tells one install from the next.
      earlierInfos: >
        history(self).filter(old, !sure(old.metadata.uid != self.metadata.uid)
          && !sure(cond(old, 'RequirementsMet').lastTransitionTime != cond(self, 'RequirementsMet').lastTransitionTime))
          .map(old, first(old.status.debugInfo.stateInfo, cond(old, 'Installed').message))
      restarts: self.changes.filter(e, e.state.matches('^(discovering|resetting|unbinding|reclaiming|cancelled)'))
      finishes: self.changes.filter(e, e.state in ['installed', 'added-to-existing-cluster'])
      # A Node that is older than the Agent is left from an earlier install, or is another cluster's.
      hasJoined: >
        cond(self.installedNode, 'Ready').status == 'True'
        && !sure(after(self.metadata.creationTimestamp, self.installedNode.metadata.creationTimestamp))
        && !sure(age(self.installedNode) > age(self.host))
      # It got as far as leaving the discovery image, which a bootstrap host does once the masters have taken over.
      hasRebooted: >
        sure(self.isInstalled || self.hasJoined || self.status.progress.currentStage in ['Rebooting', 'Configuring', 'Joined']
          || self.said.matches('stage (Rebooting|Configuring|Joined)|failed to reboot'))
      # Until its host is `provisioned`, a new discovery image reboots it. The service can reboot only a BareMetalHost.
      needsItsImage: >
        sure(self.serviceState.matches('^(preparing|installing)')
          || (has(self.status.progress.currentStage) && !sure(self.isInstalled || self.hasFailed)))
        && !sure(self.host.status.provisioning.state == 'provisioned')
        && (sure(present(self.host)) || !sure(!('agent-install.openshift.io/bmh' in self.metadata.labels)))
      # A failed host that registers again stays failed, so something must be deleted first. Nothing may be if the host or its
      # cluster came up after all.
      retryBy: >
        !sure(self.hasFailed) || sure(self.hasJoined) ? 'nothing'
        : sure(present(self.machine) || present(self.agentMachine) || has(self.metadata.labels.agentMachineRef))
        ? (sure(self.machine.deleting) ? 'nothing' : 'machine')
        : !sure(self.install.hasFailed) ? 'agent' : self.install.isUp ? 'nothing' : 'install'
      # How to try again and what else that touches, in the words that several remedies share.
      retryStep: >
        self.retryBy == 'machine' ? 'delete its Machine'
        : self.retryBy == 'install' ? self.install.retryStep
        : self.isFromRestAPI ? "reset the cluster's install if that fails too, or else add this host to the finished cluster anew"
        : sure(self.install.isInstalled) ? 'delete this Agent'
        : 'delete this Agent if its cluster gets installed without it; a cluster that fails must be created again as a whole'
      fallout: >
        self.retryBy == 'machine'
        ? "The Agent is unbound, and any Node of its hostname is removed. A new Machine installs on whichever Agent is free."
        : self.isFromRestAPI ? "After a reset every host of the cluster must boot that image, and is overwritten."
        : self.retryBy == 'install'
        ? "The same goes for every host of the cluster. Those not detached are powered off, and the install's events and logs are lost."
        : "Deleting an Agent can remove the Node of its hostname from the cluster, undrained."
          + (sure(self.install.isInstalled) ? '' : ' Creating a cluster again overwrites all its hosts.')
      settled: sure(self.isInstalled) || !self.isBound
      hostname: first(self.spec.hostname, self.status.inventory.hostname)
      # What a person knows it by.
      shownName: first(self.hostname, self.name)
      # Each disk by its path, or else its name or id.
      diskNames: self.status.inventory.disks.map(d, first(d.path, d.name, d.id))
      macs: self.status.inventory.interfaces.map(i, i.macAddress.lowerAscii())
      # As JSON: the REST API's, or the copy that a hub keeps in an annotation.
      wholeInventory: first(self.status.debugInfo.inventory, self.metadata.annotations['agent.agent-install.openshift.io/inventory'])
      # The addresses that it had in the discovery image.
      addresses: >
        first(self.status.inventory.interfaces.map(i, [i.ipV4Addresses, i.ipV6Addresses].flatten()).flatten().join(' '),
          self.wholeInventory.extractAll(r'"ipv[46]_addresses": ?\[([^\]]*)').join(' ')).extractAll(r'([0-9a-f.:]+)/')
      # IPv4 only: an IPv6 router is usually known by its link-local address, which lies in no machine network.
      gateways: >
        self.wholeInventory.extractAll(r'"destination": ?"0\.0\.0\.0"[^}]*"gateway": ?"([\d.]+)"')
      gatewaysInMachineNetwork: self.gateways.filter(g, sure(inNetwork(g, self.install.machineNetworks[0])))
      # Its leases in the machine network since it rebooted.
      leases: >
        self.install.leases.filter(e, (e.machine in self.addresses || e.host == self.hostname)
          && inNetwork(e.address, self.install.machineNetworks))
      pulls: events(self, 'host-image-pulled').since(self.restarts)
      hasTimedOut: >
        !sure(self.isInstalled) && sure(self.said.matches('longer than expected|sufficiently|preparation timeout'))
        || sure(!self.install.isInstalled && self.install.said.matches('timeout|longer than'))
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
          spec.clusterMetadata.infraID: id
          spec.clusterMetadata.clusterID: openshift_cluster_id
          spec.imageSetRef.name: openshift_version
          spec.apiVIPs: api_vips
          spec.networking.clusterNetwork: cluster_networks
          spec.networking.machineNetwork: machine_networks
          spec.networking.userManagedNetworking: user_managed_networking
          status.debugInfo.availability: high_availability_mode
          status.debugInfo.restID: id
          status.debugInfo.state: status
          status.debugInfo.stateInfo: status_info
          status.debugInfo.stateUpdateTime: status_updated_at
          status.debugInfo.lastUpdateTime: updated_at
          status.debugInfo.installStartTime: install_started_at
          status.debugInfo.validations: validations_info
          status.debugInfo.operators: monitored_operators
      - { has: *rest-cluster, fields: *rest-cluster-fields }
    derived:
      isInstalled: >
        cond(self, 'Completed').status == 'True' || cond(self, 'Completed').reason == 'InstallationCompleted'
        || self.status.debugInfo.state in ['installed', 'adding-hosts']
      hasFailed: >
        !sure(self.isInstalled) && (cond(self, 'Failed').status == 'True' || cond(self, 'Completed').reason == 'InstallationFailed'
          || self.status.debugInfo.state == 'error')
      stateInfo: first(self.status.debugInfo.stateInfo, cond(self, 'Completed').message, cond(self, 'Failed').message)
      hasNotStarted: >
        !sure(self.isInstalled || self.hasFailed) && !sure(self.agents.exists(a, has(a.status.progress.currentStage)))
        && (known(self.status.debugInfo.state) ? self.status.debugInfo.state in ['insufficient', 'pending-for-input', 'ready']
          : cond(self, 'Completed').reason in ['InstallationNotStarted', 'InstallationOnHold']
            || cond(self, 'RequirementsMet').status == 'False' || cond(self, 'Validated').status == 'False')
      # Its hosts are being prepared or installed, and it waits for no person.
      isInstallingHosts: >
        known(self.status.debugInfo.state) ? self.status.debugInfo.state in ['preparing-for-installation', 'installing']
        : sure(cond(self, 'Completed').reason == 'InstallationInProgress' && !self.said.matches('(?i)finalizing|pending user action|wrong boot order'))
      # The service is waiting for the new cluster's operators.
      isFinalizing: "known(self.status.debugInfo.state) ? self.status.debugInfo.state == 'finalizing' : self.said.startsWith('Finalizing')"
      validationText: >
        first(cond(self, 'Validated').message.extract('(?s)(?:failing|for user): (.+)'), self.restFailures)
      # What each operator that the service waits for last said, unless it is available. Those that failed come first.
      operatorReports: events(self.record, 'operator-status-changed')
      lateOperators: >
        ['failed', 'progressing'].map(state, first(
          self.status.debugInfo.operators.filter(o, o.status == state).map(o, o.name + ': ' + first(o.status_info, state)),
          self.operatorReports.filter(e, e.state == state && !self.operatorReports.exists(l, l.operator == e.operator && sure(after(l, e))))
            .map(e, e.operator + ': ' + e.info))).flatten().filter(report, sure(present(report)))
      isHeld: sure(self.spec.holdInstallation == true || cond(self, 'Completed').reason == 'InstallationOnHold')
      wantedAgents: >
        self.spec.provisionRequirements.controlPlaneAgents + default(self.spec.provisionRequirements.workerAgents, 0)
        + default(self.spec.provisionRequirements.arbiterAgents, 0)
      # This needs no complete list of Agents, as their number would.
      hasEnoughAgents: sure(present(self.agents[self.wantedAgents - 1]))
      # As many hosts are installed as it asks for.
      hasAllHostsInstalled: present(self.agents.filter(a, a.isInstalled)[self.wantedAgents - 1])
      # Its BareMetalHosts for which the input shows no Agent.
      hostsWithoutAgent: self.bareMetalHosts.filter(h, !sure(present(h.agent)))
      timeouts: events(self.record, 'cluster-state-logged', 'cluster-wait-logged', 'cluster-wait-expired')
      earlierInfos: >
        history(self).filter(old, !sure(old.metadata.uid != self.metadata.uid)
          && !sure(after(self.metadata.creationTimestamp, old.metadata.creationTimestamp))
          && !sure(old.status.debugInfo.installStartTime != self.status.debugInfo.installStartTime))
          .map(old, first(old.status.debugInfo.stateInfo, cond(old, 'Completed').message))
      changes: events(self.record, 'cluster-state-logged', 'cluster-state-changed')
      restarts: self.changes.filter(e, e.state in ['insufficient', 'pending-for-input', 'ready', 'cancelled'])
      finishes: self.changes.filter(e, e.state == 'installed')
      # The cluster itself, or the hub's hold on it, where that shows it to be up since this install began.
      liveVersion: >
        [self.spokeVersion, peers(self, 'ClusterVersion')].flatten().filter(v, v.settled && !sure(after(self.metadata.creationTimestamp, v.startedAt))
          && !sure(after(self.metadata.creationTimestamp, cond(v, 'Progressing').lastTransitionTime)))[0]
      liveManagedCluster: >
        peers(self, 'ManagedCluster').filter(m, m.settled
          && !sure(after(self.metadata.creationTimestamp, cond(m, 'ManagedClusterConditionAvailable').lastTransitionTime)))[0]
      isUp: sure(present(self.liveVersion) || present(self.liveManagedCluster))
      kubeconfigSecret: >
        first(self.spec.clusterMetadata.adminKubeconfigSecretRef.name, self.spec.clusterDeploymentRef.name + '-admin-kubeconfig')
      # A hub cannot reset an install. An InfraEnv keeps the id of the cluster that it was made for, so no host could register with it.
      retryStep: >
        self.isFromRestAPI
        ? 'reset the install, in the console or with POST /api/assisted-install/v2/clusters/' + self.status.debugInfo.restID + '/actions/reset'
        : 'delete the ClusterDeployment, its BareMetalHosts and any InfraEnv whose clusterRef names it, or the ClusterInstance that renders them, and create them and the AgentClusterInstall again'
      isInTrouble: >
        !sure(self.isInstalled || self.isUp) && sure(self.hasFailed || self.status.debugInfo.state == 'cancelled'
          || self.said.contains('longer than') || self.agents.exists(a, a.hasFailed || a.hasTimedOut))
      # Also one that the service still lets run, hours after its last change of state.
      hasFailedOrStalled: >
        self.isInTrouble || (!self.isUp && sure((self.isInstallingHosts || self.isFinalizing)
          && age(first(self.status.debugInfo.stateUpdateTime, cond(self, 'Completed').lastTransitionTime)) > duration('3h')))
      isSingleNode: sure(self.status.debugInfo.availability == 'None') || sure(self.wantedAgents == 1)
      # The REST API has an object for each.
      apiVIPs: "[self.spec.apiVIPs.map(v, first(v.ip, v)), self.spec.apiVIP].flatten()"
      machineNetworks: self.spec.networking.machineNetwork.map(n, n.cidr)
      clusterNetworks: self.spec.networking.clusterNetwork.map(n, n.cidr)
      leases: events(self.agents, 'gathered-lease')
      fatalErrors: events(self.agents, 'gathered-fatal-error')
      vipHolders: distinct(events(self.agents, 'gathered-address').filter(e, e.message.contains(' ' + self.apiVIPs[0] + '/')), 'machine')
      nameserversInClusterNetwork: >
        distinct(events(self.agents, 'gathered-nameserver').filter(e, inNetwork(e.address, self.clusterNetworks)), 'address')
      # The rounds of preparation since it last got past one.
      preparations: >
        self.changes.filter(e, e.state == 'preparing-for-installation').since(self.changes.filter(e, e.state == 'installing'))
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

  # The service's own record of a cluster. No API of the hub serves it: its log and events name it by an id.
  - kind: AssistedCluster
    cluster: { via: [install] }

  # The service itself, as its log shows it.
  - kind: AssistedService
    clusterScoped: true

  - kind: InfraEnv
    group: agent-install.openshift.io
    plural: infraenvs
    conditions: [ImageCreated, ClusterDeploymentReference]
    columns:
      - { header: ISO CREATED AT, path: status.createdTime, like: '\d\S+' }
      - { header: ISO URL, path: status.isoDownloadURL, wide: true }
    derived:
      silentHosts: self.members.filter(m, m.kind == 'BareMetalHost' && sure(m.isDiscovering) && !sure(present(m.agent)))
      settled: has(self.status.createdTime) && !sure(cond(self, 'ImageCreated').status == 'False' || cond(self, 'ImageCreated').reason == 'ImageCreationError')
    cluster: { via: [clusterDeployment], name: self.spec.clusterRef.name, namespace: self.spec.clusterRef.namespace }

  - kind: NMStateConfig
    group: agent-install.openshift.io
    plural: nmstateconfigs

derived:
  - for: [Agent, AgentClusterInstall]
    fields:
      isFromRestAPI: sure(has(self.status.debugInfo.restID))
      # The service's words, without those that a condition puts before them.
      said: >
        self.stateInfo.extract('(?s)^(?:The installation [a-z ]+: )?(.+)')
      # The validations that fail. The REST API has them as JSON in a string, in which Go escapes angle brackets.
      restFailures: >
        self.status.debugInfo.validations.extractAll(r'"status": ?"failure", ?"message": ?"((?:[^"\\]|\\.)*)"').join('; ')
          .split(r'\u003c').join(' <').split(r'\u003e').join('> ').split(r'\n').join(' ')
          .split(r' \"').join(' "').split('\\').join('')
  - for: [Agent, InfraEnv, PreprovisioningImage]
    fields:
      suspended: self.deleting || self.isRestored
      infraEnvName: "self.kind == 'InfraEnv' ? self.name : self.metadata.labels['infraenvs.agent-install.openshift.io']"
  - for: AgentClusterInstall
    fields:
      suspended: self.deleting || self.isRestored || sure(self.clusterDeployment.isPaused)
  - for: BareMetalHost
    fields:
      # It has an annotation that is meant for its Agent, such as a hostname or a role.
      hasAgentAnnotations: self.metadata.annotations.exists(k, k.startsWith('bmac.agent-install.openshift.io/'))
      # The hosts that may be the same server. Only one that got no Agent is compared with its InfraEnv, which may hold thousands.
      possibleTwins: >
        self.isUnregistered ? self.original
        : sure(self.status.provisioning.state != 'provisioned' && !present(self.agent) && present(self.lookalikeIn))
        ? self.lookalikeIn.lookalikes : []
  # The hosts of an agent-based install, which has no Agents: only the installer's log speaks of them.
  - for: Installation
    fields:
      checksOverAt: >
        last([events(self, 'attempt-started', 'agent-wait-began', 'agent-install-began', 'host-progressed', 'api-up', 'control-plane-up',
          'bootstrap-completed', 'cluster-initialized', 'install-completed', 'agent-readiness-reported')].flatten().filter(e, !e.message.contains('not ready')))
      openChecks: >
        events(self, 'host-check-failed').since(self.checksOverAt).filter(e,
          !events(self, 'host-check-passed', 'host-check-failed').exists(later, later.host == e.host && sure(after(later, e))
            && (later.level.startsWith('warn') ? later.why == e.why : first(later.topic, '-').lowerAscii() == first(e.topic, '-').lowerAscii()))
          && !events(self, 'host-status-changed').exists(later, later.host == e.host && sure(after(later, e))
            && !(later.status in ['insufficient', 'pending-for-input', 'disconnected'])))
      # A status is not logged again as its checks pass, so it counts only for a host of whose checks the log has nothing.
      unfitHosts: >
        self.openChecks + self.heldHosts.since(self.checksOverAt).filter(e, present(e.why)
          && !events(self, 'host-check-failed', 'host-check-passed', 'host-validation-fixed').exists(c, c.host == e.host))
      # The hosts that wait for a person. One that has become a Node did boot from its disk in the end.
      waitingHosts: >
        events(self, 'host-awaits-user', 'host-status-changed')
          .since(last(events(self, 'attempt-started', 'agent-install-began', 'cluster-initialized', 'install-completed')))
          .filter(e, (!present(e.status) || e.status == 'installing-pending-user-action')
            && !events(self, 'host-progressed', 'host-status-changed').exists(later,
              later.host == e.host && sure(after(later, e)) && !later.message.contains('stage Rebooting'))
            && !sure(peers(self, 'Node').exists(n, n.name == e.host && n.settled)))

# What the REST API gives has no capture time, and these are the newest times in it.
inputs:
  pastTimes: [checkInTime, stateUpdateTime, status_updated_at]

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
        to: "[self.spec.clusterDeploymentRef.name, first(self.spec.clusterMetadata.infraID, '-')]"

  - from: BareMetalHost
    to: AgentClusterInstall
    name: agentInstall
    back: bareMetalHosts
    shape: many-to-one
    keys:
      - through: [agent, install]
      - through: [infraEnv, clusterDeployment, install]
      - { from: self.infraEnv.spec.clusterRef.name, fromNamespace: self.infraEnv.spec.clusterRef.namespace, to: self.spec.clusterDeploymentRef.name }
      # A host with no Agent is taken to be meant for the one install of its namespace that has not begun.
      - from: "sure(present(self.agent) || present(self.imageClusterInstall) || has(self.spec.consumerRef.name) || self.spec.externallyProvisioned == true || self.status.provisioning.state == 'externally provisioned') ? null : 'waiting'"
        to: "sure(self.hasNotStarted) ? 'waiting' : null"
        inferred: true

  - from: AgentClusterInstall
    to: AssistedCluster
    name: record
    back: install
    keys:
      - from: >
          [self.status.debugInfo.eventsURL.extract('(?:cluster_id=|/clusters/)([0-9a-f-]{36})'),
            self.spec.clusterMetadata.infraID, self.spec.clusterMetadata.clusterID]
        anyNamespace: true

  - from: AgentClusterInstall
    to: ClusterVersion
    name: spokeVersion
    back: agentInstall
    acrossClusters: true
    keys:
      - { from: self.spec.clusterMetadata.clusterID, to: self.spec.clusterID, anyNamespace: true }

  - from: Agent
    to: Node
    name: installedNode
    back: installingAgent
    acrossClusters: true
    keys:
      # The discovery agent takes its id from the board's UUID where there is one.
      - { to: "[self.spec.providerID.extract('^agent://(.+)'), self.status.nodeInfo.systemUUID.lowerAscii()]", anyNamespace: true }
      - { from: self.hostname, anyNamespace: true, inferred: true }

  # The one spare that could serve a Machine, if it were fit to be picked. Of several, none is singled out.
  - from: AgentMachine
    to: Agent
    name: unfitSpare
    back: unservedMachines
    shape: many-to-one
    keys:
      - from: "sure(cond(self, 'AgentReserved').reason == 'NoSuitableAgents') ? 'wanted' : null"
        fromNamespace: self.machine.hostedCluster.spec.platform.agent.agentNamespace
        to: "self.isSpare && sure(self.spec.approved == false || self.isInvalid || self.isDisconnected) ? 'wanted' : null"
        inferred: true

  # All of the MACs must agree: the virtual NIC of some BMCs has the same one in every server.
  - from: Agent
    to: Agent
    name: successor
    back: predecessors
    shape: many-to-one
    keys:
      - from: "sure(self.isDisconnected && present(self.macs)) ? self.macs.join(',') : null"
        to: "sure(!self.isDisconnected && present(self.macs)) ? self.macs.join(',') : null"

  - from: BareMetalHost
    to: NMStateConfig
    name: networkConfig
    back: host
    keys:
      - { from: self.spec.bootMACAddress.lowerAscii(), to: "self.spec.interfaces.map(i, i.macAddress.lowerAscii())", inferred: true }

  # Those that have one of the selector's labels, in any namespace. Only an InfraEnv with a silent host needs them.
  - from: InfraEnv
    to: NMStateConfig
    name: labelledConfigs
    back: infraEnv
    shape: one-to-many
    keys:
      - from: >
          sure(present(self.silentHosts))
          ? self.spec.nmStateConfigLabelSelector.matchLabels.map(k, k + '=' + self.spec.nmStateConfigLabelSelector.matchLabels[k]) : null
        to: self.metadata.labels.map(k, k + '=' + self.metadata.labels[k])
        anyNamespace: true

  # These two are indexes, so that no host has to search all the others of its InfraEnv.
  - from: InfraEnv
    to: BareMetalHost
    name: lookalikes
    back: lookalikeIn
    shape: one-to-many
    keys:
      - from: >
          repeated(self.members.filter(m, m.kind == 'BareMetalHost')
            .map(h, [h.spec.bootMACAddress.lowerAscii(), h.spec.bmc.address]).flatten().filter(id, sure(present(id))))
        to: "[self.spec.bootMACAddress.lowerAscii(), self.spec.bmc.address]"

  - from: InfraEnv
    to: BareMetalHost
    name: seenHosts
    back: seenBy
    shape: one-to-many
    keys:
      - from: self.members.filter(m, m.kind == 'Agent').map(a, a.macs).flatten()
        to: self.spec.bootMACAddress.lowerAscii()

  # The hosts of its cluster that are not disconnected.
  - from: Agent
    to: Agent
    name: connectedPeers
    shape: many-to-many
    keys: [{ where: "!self.isDisconnected", sameCluster: true }]

  # The hosts of its cluster that are installed.
  - from: Agent
    to: Agent
    name: installedPeers
    shape: many-to-many
    keys: [{ where: self.isInstalled, sameCluster: true }]

  # The hosts of its cluster that failed by a fault of their own.
  - from: Agent
    to: Agent
    name: faultyPeers
    shape: many-to-many
    keys: [{ where: self.hasOwnFault, sameCluster: true }]

  # The hosts of its cluster for which the REST API gives a last check-in.
  - from: Agent
    to: Agent
    name: checkedInPeers
    shape: many-to-many
    keys:
      - from: default(self.metadata.annotations.clusterID, '-')
        to: default(self.metadata.annotations.clusterID, '-')
        where: sure(has(self.status.debugInfo.checkInTime))
        anyNamespace: true

  # The failed hosts that the service logged under the same cluster or InfraEnv.
  - from: Agent
    to: Agent
    name: failedInPool
    shape: many-to-many
    keys:
      - from: self.lastChange.pool
        to: self.lastChange.pool
        where: sure(present(self.lastChange.pool) && self.hasFailed && !self.isExcused)
        anyNamespace: true

  # The installs that a change to its InfraEnv would break. They are found by label, as the InfraEnv may not have been collected.
  - from: [Agent, InfraEnv, PreprovisioningImage]
    to: Agent
    name: installsAtRisk
    shape: many-to-many
    keys: [{ from: self.infraEnvName, to: self.infraEnvName, where: known(self.namespace) && self.needsItsImage }]

  # The BareMetalHosts of its namespace that are tied to no Agent or install, and so may be its own.
  - from: AgentClusterInstall
    to: BareMetalHost
    name: strayHosts
    shape: many-to-many
    keys: [{ where: known(self.namespace) && !sure(present(self.agent) || present(self.agentInstall)) }]

  # The Pods that run the assisted service on its hub.
  - from: [AgentClusterInstall, AssistedService]
    to: Pod
    name: servicePods
    shape: many-to-many
    keys: [{ where: self.name.startsWith('assisted-service-'), anyNamespace: true }]
