# What installs stand on in Kubernetes itself: workloads, namespaces and aggregated APIs.
kinds:
  - kind: Deployment
    group: apps
    plural: deployments
    short: [deploy]
    columns:
      - &ready
        header: READY
        like: '\d+/\d+'
        always: true
        show: "string(self.ready) + '/' + string(self.wanted)"
        cells:
          ^(?P<ready>\d+)/(?P<wanted>\d+)$: { status.readyReplicas: "{ready}", spec.replicas: "{wanted}" }
      - { header: UP-TO-DATE, path: status.updatedReplicas, like: number, always: true, show: "default(self.status.updatedReplicas, 0)" }
      - { header: AVAILABLE, path: status.availableReplicas, like: number, always: true, show: "default(self.status.availableReplicas, 0)" }
      - { header: AGE }
      - &containers { header: CONTAINERS, wide: true }
      - &images { header: IMAGES, wide: true }
      - &selector { header: SELECTOR, like: text, wide: true }
    # `oc describe` has a printer of its own for each of these.
    outlines:
      - has: [name, namespace, strategyType]
        fields:
          metadata.name: name
          metadata.namespace: namespace
          metadata.creationTimestamp: creationTimestamp
          status.conditions: conditions
    cluster: &inside { inside: true }

  - kind: ReplicaSet
    group: apps
    plural: replicasets
    short: [rs]
    columns:
      - { header: DESIRED, path: spec.replicas, like: number, always: true }
      - { header: CURRENT, path: status.replicas, like: number, always: true }
      - { header: READY, path: status.readyReplicas, like: number, always: true, show: self.ready }
      - { header: AGE }
      - *containers
      - *images
      - *selector
    derived:
      namesakeOwners: "known(self.metadata.ownerReferences) ? [] : ['Deployment/' + self.name.extract('^(.+)-[a-z0-9]{6,10}$')]"
    cluster: *inside

  - kind: StatefulSet
    group: apps
    plural: statefulsets
    short: [sts]
    columns: [*ready, { header: AGE }, *containers, *images]
    cluster: *inside

  - kind: DaemonSet
    group: apps
    plural: daemonsets
    short: [ds]
    columns:
      - { header: DESIRED, path: status.desiredNumberScheduled, like: number, always: true }
      - { header: CURRENT, path: status.currentNumberScheduled, like: number, always: true }
      - { header: READY, path: status.numberReady, like: number, always: true }
      - { header: UP-TO-DATE, path: status.updatedNumberScheduled, like: number, always: true }
      - { header: AVAILABLE, path: status.numberAvailable, like: number, always: true }
      - { header: NODE SELECTOR }
      - { header: AGE }
      - *containers
      - *images
      - *selector
    derived:
      wanted: default(self.status.desiredNumberScheduled, 0)
      ready: default(self.status.numberReady, 0)
    cluster: *inside

  - kind: Job
    group: batch
    plural: jobs
    columns:
      - header: STATUS
        like: "[A-Z][A-Za-z]+"
        show: "first(self.status.conditions.filter(c, c.status == 'True' && c.type in ['Complete', 'Failed', 'Suspended'])[0].type, 'Running')"
        cells:
          ^(?P<type>Complete|Failed|Suspended)$: { "status.conditions[type={type}].status": "True" }
      - header: COMPLETIONS
        like: '\d+/\d+( of \d+)?'
        always: true
        show: "string(default(self.status.succeeded, 0)) + '/' + string(default(self.spec.completions, 1))"
        cells:
          ^(?P<done>\d+)/(?P<wanted>\d+): { status.succeeded: "{done}", spec.completions: "{wanted}" }
      - { header: DURATION, like: age }
      - { header: AGE }
      - *containers
      - *images
      - *selector
    derived:
      settled: cond(self, 'Complete').status == 'True' || self.status.succeeded >= default(self.spec.completions, 1)
      # Whatever runs Jobs runs the next after a failure, and says itself when it has given up.
      goesByConvention: "!sure(has(self.ownerReference) || self.name.matches(r'-\\d{8,}$|-provision|-imageset$|-uninstall$'))"
    cluster: *inside

  - kind: Namespace
    plural: namespaces
    short: [ns]
    clusterScoped: true
    columns:
      - { header: STATUS, path: status.phase, like: Active|Terminating, always: true }
      - { header: AGE }
    derived:
      # Nothing in it can be cleared away while any API cannot be listed.
      dependsOn: "badConditions(self).exists(c, c.type.contains('Discovery')) ? alongside(self, 'APIService') : []"
      matters: "picked(self) || self.name.matches('^(openshift-|open-cluster-management|multicluster-engine|hive$|hypershift$|clusters-)')
        || sure(self.metadata.labels.exists(key, key.matches('open-cluster-management|hive.openshift.io|hypershift')))"

  - kind: APIService
    group: apiregistration.k8s.io
    plural: apiservices
    clusterScoped: true
    columns:
      - header: SERVICE
        always: true
        show: "has(self.spec.service.name) ? self.spec.service.namespace + '/' + self.spec.service.name : 'Local'"
        cells:
          ^(?P<namespace>[^/]+)/(?P<name>.+)$: { spec.service.namespace: "{namespace}", spec.service.name: "{name}" }
      - header: AVAILABLE
        like: '(True|False|Unknown)( \(\w+\))?'
        always: true
        show: cond(self, 'Available').status
        cells:
          ^(?P<status>\w+): { "status.conditions[type=Available].status": "{status}" }
          \((?P<reason>\w+)\): { "status.conditions[type=Available].reason": "{reason}" }
      - { header: AGE }
    derived:
      settled: cond(self, 'Available').status == 'True'
      goesByConvention: "false"
      dependsOn: self.shortDeployments
    cluster: *inside

conventions:
  - for: Deployment
    conditions:
      - { types: [Available, Progressing], bad: "False", unless: self.wanted == 0 }
  - for: Job
    conditions:
      - { types: [FailureTarget] }
  - for: Namespace
    conditions:
      - { types: ["*Remaining"], waiting: "True" }

derived:
  - for: [Deployment, ReplicaSet, StatefulSet]
    fields:
      wanted: default(self.spec.replicas, 1)
      ready: default(self.status.readyReplicas, 0)
  - for: [Deployment, ReplicaSet, StatefulSet, DaemonSet]
    fields:
      isShort: sure(self.ready < self.wanted || present(badConditions(self)))
      # A Deployment that rolls out lacks a Pod for a while, and says that it is available all the same.
      settled: >
        !sure(present(badConditions(self))) && (self.ready >= self.wanted
          || sure(cond(self.kind == 'ReplicaSet' ? self.owner : self, 'Available').status == 'True'))
      brief: "string(self.ready) + ' of ' + self.wanted + ' ready'"
      suspended: sure(self.deleting || self.spec.paused == true)
      goesByConvention: "false"
      # A hosted control plane's namespace is known by what runs in it.
      isPlatform: >
        sure(self.inPlatformNamespace && !self.inAddOnNamespace
          || 'hypershift.openshift.io/managed-by' in self.metadata.labels
          || self.servedClusters.exists(h, !h.suspended)
          || (self.namespace.startsWith('clusters-') && self.name.matches('^(kube-apiserver|control-plane-operator|capi-provider|cluster-api|ignition-server|etcd)$')))
      # What fails on any Service in its cluster. Only the cluster's first workload is asked, so that its answer is kept.
      serviceCallers: >
        [peers(self, 'ClusterOperator'), peers(self, 'Deployment'), peers(self, 'ReplicaSet'), peers(self, 'StatefulSet'), peers(self, 'DaemonSet')].flatten()
          .filter(o, complaints(o).exists(c, c.message.contains('.svc')))
      # Whoever owns it, others fail on its Service: it serves a webhook or an API.
      callers: >
        self.clusterWorkloads[0].serviceCallers
          .filter(o, o != self && complaints(o).exists(c, c.message.contains('.' + self.namespace + '.svc')) && !sure(o.namespace == self.namespace))
      hasErrorBelow: >
        sure(self.hasError || self.owned.exists(o, o.hasError || o.owned.exists(p, p.hasError)))
      matters: >
        self.isPlatform || (picked(self) && self.hasErrorBelow) || sure(present(self.callers))
        || sure(self.failingApis.exists(a, a.spec.service.namespace == self.namespace))
  - for: Pod
    fields:
      namesakeOwners: >
        known(self.metadata.ownerReferences) ? []
        : [[['ReplicaSet/', 'DaemonSet/', 'Job/'].map(kind, kind + self.name.extract('^(.+)-[a-z0-9]{5}$')),
            'StatefulSet/' + self.name.extract(r'^(.+)-\d+$')].flatten(), 'Deployment/' + self.workload]
      dependsOn: >
        self.unboundClaims.filter(c, c.name.endsWith('-' + self.name) || self.spec.volumes.exists(v, v.persistentVolumeClaim.claimName == c.name))
  - for: ClusterOperator
    fields:
      dependsOn: >
        self.lacksPods ? [peers(self, 'Deployment'), peers(self, 'DaemonSet'), peers(self, 'StatefulSet')].flatten()
          .filter(w, w.isShort && self in w.operators) : []

relations:
  # The workloads of its cluster, itself among them.
  - from: [Deployment, ReplicaSet, StatefulSet, DaemonSet]
    to: [Deployment, ReplicaSet, StatefulSet, DaemonSet]
    name: clusterWorkloads
    shape: many-to-many
    keys: [{ sameCluster: true }]

  # The HostedClusters whose control plane runs in its namespace.
  - from: [Deployment, ReplicaSet, StatefulSet, DaemonSet]
    to: HostedCluster
    name: servedClusters
    shape: many-to-many
    keys: [{ from: self.namespace, to: self.controlPlaneNamespace, anyNamespace: true }]

  # The aggregated APIs that are not available.
  - from: [Deployment, ReplicaSet, StatefulSet, DaemonSet]
    to: APIService
    name: failingApis
    shape: many-to-many
    keys: [{ where: "!self.settled", anyNamespace: true }]

  # The Deployments that lack Pods in the namespace of its Service.
  - from: APIService
    to: Deployment
    name: shortDeployments
    shape: many-to-many
    keys: [{ from: self.spec.service.namespace, to: self.namespace, where: self.isShort, anyNamespace: true }]

  # The claims of its namespace that have no volume.
  - from: Pod
    to: PersistentVolumeClaim
    name: unboundClaims
    shape: many-to-many
    keys: [{ where: known(self.namespace) && self.status.phase != 'Bound' }]
