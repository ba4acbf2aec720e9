# Advanced Cluster Management: the hub's own parts, and what it puts on a managed cluster.
kinds:
  - kind: MultiClusterHub
    group: operator.open-cluster-management.io
    plural: multiclusterhubs
    short: [mch]
    columns:
      - &phase { header: STATUS, path: status.phase, like: '[A-Z][A-Za-z]+' }
      - { header: AGE }
      - &current { header: CURRENTVERSION, path: status.currentVersion, like: '\d+\.\d+\S*' }
      - &desired { header: DESIREDVERSION, path: status.desiredVersion, like: '\d+\.\d+\S*' }
      - &message { header: MESSAGE, path: status.message, like: text, show: "first(last(self.status.conditions).message, self.status.message)" }
    derived:
      unreadyNames: self.status.components.filter(name, self.status.components[name].status != 'True')
      unready: self.unreadyNames.map(name, self.status.components[name])
      workloadNamespace: self.namespace
      prerequisites: >
        [alongside(self, 'MultiClusterEngine'),
          alongside(self, 'Subscription.operators.coreos.com').filter(s, s.spec.name == 'multicluster-engine')].flatten()
    cluster: &inside { inside: true }

  - kind: MultiClusterEngine
    group: multicluster.openshift.io
    plural: multiclusterengines
    short: [mce]
    clusterScoped: true
    columns: [*phase, { header: AGE }, *current, *desired, *message]
    derived:
      unready: self.status.components.filter(c, c.status != 'True' && c.reason != 'ComponentDisabled')
      unreadyNames: self.unready.map(c, c.name)
      workloadNamespace: first(self.spec.targetNamespace, 'multicluster-engine')
      prerequisites: alongside(self, 'HiveConfig')
    cluster: *inside

  - kind: AgentServiceConfig
    group: agent-install.openshift.io
    plural: agentserviceconfigs
    clusterScoped: true
    conditions: [ReconcileCompleted, DeploymentsHealthy, LocalClusterManaged]
    columns: [{ header: AGE }]
    derived:
      settled: "has(self.status) ? cond(self, 'DeploymentsHealthy').status == 'True' : null"
      dependsOn: >
        [alongside(self, 'Deployment'), alongside(self, 'StatefulSet')].flatten()
          .filter(w, w.name in ['assisted-service', 'assisted-image-service', 'agentinstalladmission'])
    cluster: *inside

  - kind: HiveConfig
    group: hive.openshift.io
    plural: hiveconfigs
    clusterScoped: true
    columns: [{ header: AGE }]
    derived:
      settled: "has(self.status.conditions) ? cond(self, 'Ready').status == 'True' : null"
      dependsOn: alongside(self, 'Deployment').filter(d, d.name in ['hive-operator', 'hive-controllers', 'hiveadmission'])
    cluster: *inside

  - kind: Klusterlet
    group: operator.open-cluster-management.io
    plural: klusterlets
    clusterScoped: true
    conditions: [ReadyToApply, ValidFeatureGates, HubConnectionDegraded, AgentDesiredDegraded, RegistrationDesiredDegraded, WorkDesiredDegraded]
    columns: [{ header: AGE }]
    derived:
      settled: "has(self.status) ? cond(self, 'Available').status == 'True' : null"
      brief: cond(self, 'HubConnectionDegraded').reason
      # An agent that cannot reach the hub is also unavailable, and only this says why.
      errorLines: badConditions(self).filter(c, c.type == 'HubConnectionDegraded')
      dependsOn: >
        alongside(self, 'Deployment').filter(d, d.isShort && d.name.startsWith('klusterlet'))
          .filter(d, d.namespace == first(self.spec.namespace, 'open-cluster-management-agent'))
    cluster: *inside

  - kind: ManagedClusterAddOn
    group: addon.open-cluster-management.io
    plural: managedclusteraddons
    short: [mca, mcas]
    columns:
      - { header: AVAILABLE, path: "status.conditions[type=Available].status", like: status }
      - { header: DEGRADED, path: "status.conditions[type=Degraded].status", like: status }
      - { header: PROGRESSING, path: "status.conditions[type=Progressing].status", like: status }
    derived:
      settled: "cond(self, 'Available').status == 'True' ? true : null"
      brief: cond(self, 'Available').reason
    cluster: &managed { via: [managedCluster] }

  - kind: ManifestWork
    group: work.open-cluster-management.io
    plural: manifestworks
    columns: [{ header: AGE }]
    derived:
      settled: "cond(self, 'Applied').status == 'True' ? true : null"
      brief: cond(self, 'Applied').reason
      # Its own condition only counts the manifests that failed.
      errorLines: >
        !present(badConditions(self)) ? []
        : self.status.resourceStatus.manifests.map(m, cond(m.conditions, 'Applied')).filter(c, c.status == 'False')
    cluster: *managed

  - kind: Policy
    group: policy.open-cluster-management.io
    plural: policies
    short: [plc]
    columns:
      - { header: REMEDIATION ACTION, path: spec.remediationAction, like: '[Ii]nform\w*|[Ee]nforce' }
      - &compliance { header: COMPLIANCE STATE, path: status.compliant, like: Compliant|NonCompliant|Pending|Terminating }
      - { header: AGE }
    derived:
      # The copy in a cluster's namespace is named NAMESPACE.NAME after its root.
      rootName: first(self.name.extract(r'^[^.]+\.(.+)'), self.name)
      # The newest entry of a history is its first.
      histories: self.status.details.filter(d, d.compliant == 'NonCompliant' && has(d.history))
      violations: self.histories.map(d, d.history[0].message.extract('(?s)^(?:NonCompliant; )?(.+)'))
      violatedSince: >
        self.histories.map(d, d.history.exists(h, h.message.startsWith('Compliant')) ? d.history[0] : last(d.history))[0].lastTimestamp
      violators: self.status.status.filter(s, s.compliant == 'NonCompliant').map(s, s.clustername)
      isEnforced: >
        sure(has(self.spec.remediationAction) ? self.spec.remediationAction.lowerAscii() == 'enforce'
          : self.spec['policy-templates'].all(t, t.objectDefinition.spec.remediationAction.lowerAscii() == 'enforce') && has(self.spec))
      dependsOn: self.replicas.filter(p, p.isViolated)
    cluster: *managed

  - kind: ConfigurationPolicy
    group: policy.open-cluster-management.io
    plural: configurationpolicies
    columns: [*compliance]
    derived:
      failures: self.status.compliancyDetails.filter(d, d.Compliant == 'NonCompliant').map(d, last(d.conditions))
    cluster: *inside

  - kind: OperatorPolicy
    group: policy.open-cluster-management.io
    plural: operatorpolicies
    conditions: [Compliant, ValidPolicySpec, OperatorGroupCompliant, SubscriptionCompliant, InstallPlanCompliant,
      ClusterServiceVersionCompliant, CustomResourceDefinitionCompliant, DeploymentCompliant, NoDeprecations]
    derived:
      # In the order of an install, so that the first is the cause. `Compliant` only joins them all.
      failures: >
        [cond(self, 'ValidPolicySpec'), cond(self, 'OperatorGroupCompliant'), cond(self, 'SubscriptionCompliant'),
          cond(self, 'InstallPlanCompliant'), cond(self, 'ClusterServiceVersionCompliant'), cond(self, 'DeploymentCompliant'),
          cond(self, 'Compliant')].filter(c, sure(c.status == 'False'))
      dependsOn: >
        alongside(self, 'Subscription.operators.coreos.com').filter(s, s.spec.name == self.spec.subscription.name)
    cluster: *inside

  # It delivers a user's application, and has nothing to do with OLM's kind of the same name.
  - kind: Subscription
    group: apps.open-cluster-management.io
    plural: subscriptions
    short: [appsub]
    columns:
      - { header: SUBSCRIPTIONSTATE, path: status.phase, like: '[A-Z]\w+' }
      - { header: STATUS, path: status.phase, like: '[A-Z]\w+', other: true }
      - { header: APPSTATUSREFERENCE, path: status.appstatusReference, like: text }
      - { header: LOCAL PLACEMENT, path: spec.placement.local, like: bool }
      - { header: TIME WINDOW, path: spec.timewindow.windowtype, like: active|blocked }
      - { header: AGE }
    derived:
      brief: self.status.phase
      matters: picked(self)
    cluster: *inside

derived:
  - for: [MultiClusterHub, MultiClusterEngine]
    fields:
      settled: "has(self.status.phase) ? self.status.phase in ['Running', 'Available'] : null"
      brief: self.status.phase
      suspended: sure(self.deleting || self.status.phase in ['Paused', 'Uninstalling'])
      # It has never been ready, which would have given it a current version.
      isFirstInstall: sure(self.status.phase == 'Installing' || !has(self.status.currentVersion))
      # How long it has not been ready.
      unreadyFor: "self.isFirstInstall ? age(self) : max([badConditions(self), self.unready].flatten().map(c, age(c.lastTransitionTime)))"
      goesByConvention: "false"
      errorLines: "sure(self.settled) ? [] : [badConditions(self), self.unready.filter(c, has(c.message))].flatten().filter(e, sure(present(e)))"
      dependsOn: >
        [self.prerequisites, alongside(self, 'Deployment').filter(d, d.isShort).filter(d, d.namespace == self.workloadNamespace)].flatten()
  - for: [ConfigurationPolicy, OperatorPolicy]
    fields:
      rootName: self.name
      violations: self.failures.map(c, c.message)
      violatedSince: self.failures[0].lastTransitionTime
      isEnforced: sure(self.spec.remediationAction.lowerAscii() == 'enforce')
  - for: [Policy, ConfigurationPolicy, OperatorPolicy]
    fields:
      isViolated: sure(self.status.compliant == 'NonCompliant' || cond(self, 'Compliant').status == 'False')
      # A ClusterGroupUpgrade beside it has not finished, and may yet enforce it.
      mayAwaitUpgrade: present(self.openUpgrades)
      # One that only informs is not unwell for being NonCompliant.
      settled: "self.status.compliant == 'Compliant' ? true : self.isViolated && self.isEnforced ? false : null"
      brief: self.status.compliant
      goesByConvention: "false"
      errorLines: "self.isViolated ? self.violations : []"
  - for: [ManagedClusterAddOn, ManifestWork]
    fields:
      suspended: sure(self.deleting) || self.isCutOff
  - for: [Policy, ConfigurationPolicy, OperatorPolicy]
    fields:
      suspended: sure(self.deleting || self.spec.disabled == true)
  - for: [Policy, ManagedClusterAddOn, ManifestWork]
    fields:
      isCutOff: sure(self.managedCluster.isOutOfTouch)
  - for: ManagedCluster
    fields:
      # What the hub shows of such a cluster's add-ons and policies is stale, or yet to come.
      isOutOfTouch: >
        sure(!self.settled || self.suspended || age(cond(self, 'ManagedClusterConditionAvailable').lastTransitionTime) < duration('15m'))
      dependsOn: "[self.klusterlet]"

relations:
  - { from: Policy, to: ManagedCluster, name: managedCluster, back: policies, shape: many-to-one, keys: &namespace [{ from: self.namespace }] }
  - { from: ManagedClusterAddOn, to: ManagedCluster, name: managedCluster, back: addOns, shape: many-to-one, keys: *namespace }
  - { from: ManifestWork, to: ManagedCluster, name: managedCluster, back: works, shape: many-to-one, keys: *namespace }

  - from: Policy
    to: Policy
    name: root
    back: replicas
    shape: many-to-one
    keys:
      - { to: "self.namespace + '.' + self.name", anyNamespace: true }

  - from: Klusterlet
    to: ManagedCluster
    name: managedCluster
    back: klusterlet
    acrossClusters: true
    keys:
      - from: self.spec.clusterName

  # The ClusterGroupUpgrades in the same API that are not seen to have finished.
  - from: [Policy, ConfigurationPolicy, OperatorPolicy]
    to: ClusterGroupUpgrade
    name: openUpgrades
    shape: many-to-many
    keys: [{ where: "!sure(self.settled)", anyNamespace: true }]

inputs:
  deferredKeys:
    Policy: [fieldsV1, annotations, policy-templates]
    ConfigurationPolicy: [fieldsV1, annotations, object-templates, relatedObjects]
    ManifestWork: [fieldsV1, annotations, workload]
