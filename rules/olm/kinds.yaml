# The Operator Lifecycle Manager, which installs the hub's operators and a site's.
kinds:
  - kind: Subscription
    group: operators.coreos.com
    plural: subscriptions
    short: [sub, subs]
    conditions: [CatalogSourcesUnhealthy, ResolutionFailed, InstallPlanPending, InstallPlanFailed, InstallPlanMissing, BundleUnpacking,
      BundleUnpackFailed]
    columns:
      - { header: PACKAGE, path: spec.name, always: true }
      - { header: SOURCE, path: spec.source, always: true }
      - { header: CHANNEL, path: spec.channel }
    derived:
      isInstalled: sure(has(self.status.installedCSV) || self.status.state == 'AtLatestKnown')
      awaitsApproval: sure(cond(self, 'InstallPlanPending').reason == 'RequiresApproval' || self.installPlan.awaitsApproval)
      # A missing catalogue is why nothing resolves, so it goes first.
      faults: >
        ['CatalogSourcesUnhealthy', 'BundleUnpackFailed', 'InstallPlanFailed', 'ResolutionFailed', 'InstallPlanMissing']
          .map(type, badConditions(self).filter(c, c.type == type)).flatten()
      # A manifest and a table show no status, and say nothing either way.
      settled: "has(self.status) ? self.isInstalled && !present(self.faults) && !sure(self.csv.isAiling) : null"
      brief: "self.awaitsApproval ? 'awaits approval' : first(self.status.state, 'nothing installed')"
      # OLM reads every catalogue that the namespace can see, and stops at any that does not answer.
      catalogs: >
        alongside(self, 'CatalogSource').filter(c, c.isDown).filter(c, sure(c == self.catalogSource && !self.isInstalled)
          || self.faults.exists(f, f.message.contains(c.name + '/' + c.namespace) || f.message.contains(c.namespace + '/' + c.name)))
      dependsOn: "[self.installPlan, self.csv, self.catalogs, self.operatorGroups.filter(g, present(g.ailments))].flatten()"
    cluster: &inside { inside: true }

  - kind: InstallPlan
    group: operators.coreos.com
    plural: installplans
    short: [ip]
    columns:
      - { header: CSV, path: "spec.clusterServiceVersionNames[0]", always: true }
      - { header: APPROVAL, path: spec.approval, like: Automatic|Manual, always: true }
      - { header: APPROVED, path: spec.approved, like: bool, always: true }
    derived:
      awaitsApproval: self.status.phase == 'RequiresApproval'
      settled: "has(self.status.phase) ? self.status.phase in ['Complete', 'RequiresApproval'] : null"
      brief: self.status.phase
      # Old plans are kept, and only the one that a Subscription points to counts.
      suspended: sure(self.deleting) || (!sure(present(self.subscriptions)) && (!picked(self) || sure(has(self.owner.status.installPlanRef))))
      # Its Subscription speaks for it.
      goesByConvention: "!sure(present(self.subscriptions))"
      errorLines: >
        sure(self.settled) ? []
        : self.status.bundleLookups.map(b, b.conditions).flatten()
            .filter(c, c.status == 'True' && (c.type == 'BundleLookupFailed' || c.message.matches('ErrImage|BackOff')))
      dependsOn: self.csvs
    cluster: *inside

  - kind: ClusterServiceVersion
    group: operators.coreos.com
    plural: clusterserviceversions
    short: [csv, csvs]
    columns:
      - { header: DISPLAY, path: spec.displayName, like: text }
      - { header: VERSION, path: spec.version, like: '\d+\.\d+\S*' }
      - { header: RELEASE, path: spec.release, like: '\d+', other: true }
      - { header: REPLACES, path: spec.replaces, like: '[a-z]\S*\d\S*' }
      - { header: PHASE, path: status.phase, like: Pending|InstallReady|Installing|Succeeded|Failed|Replacing|Deleting|Unknown }
    derived:
      # OLM copies it into every namespace that the operator watches.
      isCopy: sure(self.status.reason == 'Copied' || 'olm.copiedFrom' in self.metadata.labels)
      suspended: sure(self.deleting) || self.isCopy
      isAiling: "!self.isCopy && self.status.phase in ['Pending', 'InstallReady', 'Installing', 'Failed']"
      settled: "has(self.status.phase) ? !self.isAiling : null"
      brief: self.status.phase
      # A failed install is begun again every few minutes, so its phase is always new.
      setbacks: >
        self.status.conditions.filter(c, c.phase != 'Succeeded'
          && !self.status.conditions.exists(s, s.phase == 'Succeeded' && sure(after(s.lastTransitionTime, c.lastTransitionTime))))
      lastFailure: last(self.setbacks.filter(c, c.phase == 'Failed'))
      # It has Failed, now or since it last Succeeded.
      hasFailedAttempt: sure(self.status.phase == 'Failed' || present(self.lastFailure))
      unmet: >
        self.status.requirementStatus.filter(r, r.status != 'Present')
          .map(r, 'failed requirement ' + r.kind + ' ' + r.name + ': ' + first(r.message, r.status))
      errorLines: >
        !sure(self.isAiling) ? []
        : [self.status.reason == 'RequirementsNotMet' ? self.unmet : [], self.status.phase == 'Failed' ? [] : self.lastFailure.message,
          self.status.message].flatten().filter(e, sure(present(e)) && e != 'install timeout')
    cluster: *inside

  - kind: CatalogSource
    group: operators.coreos.com
    plural: catalogsources
    short: [catsrc]
    columns:
      - { header: DISPLAY, path: spec.displayName, like: text }
      - { header: TYPE, path: spec.sourceType, like: grpc|configmap|internal, always: true }
      - { header: PUBLISHER, path: spec.publisher, like: text }
      - { header: AGE }
    derived:
      connection: self.status.connectionState.lastObservedState
      # It tries again and again, so a broken one is as often seen connecting.
      isDown: sure(self.connection in ['TRANSIENT_FAILURE', 'CONNECTING'] || (has(self.status.reason) && !has(self.connection)))
      settled: "has(self.status) ? !self.isDown : null"
      brief: first(self.connection, self.status.reason)
      isDefault: self.name.matches('^((redhat|certified|community)-operators|redhat-marketplace)$')
      dependsOn: self.pods
      podErrors: self.pods.map(p, complaints(p)).flatten().map(c, c.message)
      needers: alongside(self, 'Subscription.operators.coreos.com').filter(s, s.matters && sure(has(s.status))).filter(s, self in s.catalogs)
      # A cluster with no way out fails otherwise than one whose registry answers, or whose catalogue starts and dies.
      hasOwnFault: >
        sure(self.pods.exists(p, p.waiting.exists(c, c.state.waiting.reason == 'CrashLoopBackOff')))
        || sure(self.podErrors.exists(e, e.matches('(?i)unauthorized|authentication required|manifest unknown|x509: |signature|no space left')
          && !e.matches('dial tcp|proxyconnect|i/o timeout|deadline exceeded')))
    cluster: *inside

  - kind: OperatorGroup
    group: operators.coreos.com
    plural: operatorgroups
    short: [og]
    conditions: [MultipleOperatorGroup, OperatorGroupServiceAccount]
    columns: [{ header: AGE }]
    cluster: *inside

  - kind: ClusterExtension
    group: olm.operatorframework.io
    plural: clusterextensions
    clusterScoped: true
    conditions: [Deprecated, PackageDeprecated, ChannelDeprecated, BundleDeprecated]
    columns:
      - { header: INSTALLED BUNDLE, path: status.install.bundle.name, like: '[a-z]\S+' }
      - { header: VERSION, path: status.install.bundle.version, like: '\d\S+' }
      - { header: INSTALLED, path: "status.conditions[type=Installed].status", like: status }
      - { header: PROGRESSING, path: "status.conditions[type=Progressing].status", like: status }
      - { header: AGE }
    derived:
      settled: "has(self.status) ? cond(self, 'Installed').status == 'True' : null"
      brief: first(self.status.install.bundle.name, cond(self, 'Progressing').reason)
      matters: picked(self) || sure(self.spec.namespace.matches('^(openshift-|open-cluster-management|multicluster-engine$)'))
      errorLines: &retried badConditions(self).filter(c, c.type == 'Progressing')
      dependsOn: alongside(self, 'ClusterCatalog').filter(c, cond(self, 'Progressing').message.contains('"' + c.name + '"'))
    cluster: *inside

  - kind: ClusterCatalog
    group: olm.operatorframework.io
    plural: clustercatalogs
    clusterScoped: true
    columns:
      - { header: LASTUNPACKED, path: status.lastUnpacked, like: age }
      - { header: SERVING, path: "status.conditions[type=Serving].status", like: status }
      - { header: AGE }
    derived:
      settled: "has(self.status) ? cond(self, 'Serving').status == 'True' : null"
      brief: first(cond(self, 'Serving').reason, cond(self, 'Progressing').reason)
      suspended: sure(self.deleting || self.spec.availabilityMode == 'Unavailable')
      errorLines: *retried
      # The default ones fail on every disconnected cluster. An extension that needs one borrows its error.
      matters: >
        !self.name.matches('^openshift-((redhat|certified|community)-operators|redhat-marketplace)$')
        || sure(complaints(self).exists(c, c.message.matches('(?i)unauthorized|authentication required|manifest unknown|x509: |signature')
          && !c.message.matches('dial tcp|proxyconnect|i/o timeout|deadline exceeded')))
    cluster: *inside

derived:
  - for: [Subscription.operators.coreos.com, InstallPlan, ClusterServiceVersion, CatalogSource, OperatorGroup]
    fields:
      # Unlike its workloads, an add-on's operator is part of what a site is installed with.
      matters: picked(self) || sure(self.inPlatformNamespace)
  - for: [Subscription.operators.coreos.com, ClusterServiceVersion, CatalogSource]
    fields: { goesByConvention: "false" }

relations:
  - from: Subscription.operators.coreos.com
    to: InstallPlan
    name: installPlan
    back: subscriptions
    shape: many-to-one
    keys:
      - from: first(self.status.installPlanRef.name, self.status.installplan.name)

  - from: Subscription.operators.coreos.com
    to: ClusterServiceVersion
    name: csv
    back: subscription
    keys:
      - from: self.status.currentCSV
      # An update that is not yet approved has no ClusterServiceVersion.
      - from: self.status.installedCSV

  - from: Subscription.operators.coreos.com
    to: CatalogSource
    name: catalogSource
    back: subscriptions
    shape: many-to-one
    keys:
      - { from: self.spec.source, fromNamespace: self.spec.sourceNamespace }

  - from: ClusterServiceVersion
    to: InstallPlan
    name: installPlan
    back: csvs
    shape: many-to-one
    keys:
      - through: [subscription, installPlan]

  - from: CatalogSource
    to: Pod
    name: pods
    back: catalogSource
    shape: one-to-many
    keys:
      - to: self.metadata.labels['olm.catalogSource']
      - { to: "known(self.metadata.labels) ? null : self.name.extract('^(.+)-[a-z0-9]{5}$')", inferred: true }

  # OLM resolves all the Subscriptions of a namespace together.
  - from: Subscription.operators.coreos.com
    to: Subscription.operators.coreos.com
    name: resolvedWith
    shape: many-to-many
    keys: [{ from: self.namespace, to: self.namespace, anyNamespace: true }]

  # Those of its namespace, of which there must be exactly one.
  - from: [Subscription.operators.coreos.com, ClusterServiceVersion]
    to: OperatorGroup
    name: operatorGroups
    shape: many-to-many
    keys: [{ from: self.namespace, to: self.namespace, anyNamespace: true }]

inputs:
  deferredKeys:
    InstallPlan: [fieldsV1, annotations, plan]
