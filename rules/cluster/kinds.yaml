# What every OpenShift cluster holds about itself.
kinds:
  - kind: ClusterVersion
    group: config.openshift.io
    plural: clusterversions
    clusterScoped: true
    fixedNames: true
    conditions: [Available, Failing, Progressing, RetrievedUpdates, ReleaseAccepted, ImplicitlyEnabledCapabilities]
    columns:
      - { header: VERSION, path: "status.history[state=Completed].version", like: '\d+\.\S+' }
      - { header: AVAILABLE, path: "status.conditions[type=Available].status", like: status }
      - { header: PROGRESSING, path: "status.conditions[type=Progressing].status", like: status }
      - { header: SINCE, path: "status.conditions[type=Progressing].lastTransitionTime", like: age }
      - { header: STATUS, path: "status.conditions[type=Progressing].message", like: text }
    outlines:
      # An Insights archive leaves the kind out.
      - has: [metadata.name, spec.clusterID, status.desired]
    derived:
      settled: >
        cond(self, 'Available').status == 'True' && cond(self, 'Progressing').status != 'True'
        && !sure(cond(self, 'Failing').status == 'True')
      isInstalled: cond(self, 'Available').status == 'True' || self.status.history.exists(h, h.state == 'Completed')
      isRollingOut: cond(self, 'Progressing').status == 'True' || sure(self.status.history[0].state == 'Partial')
      # It is rolling out a release that is not its first.
      isUpgrading: self.isInstalled && self.isRollingOut
      warmingUp: >
        self.isRollingOut && !self.installerGaveUp
        && age(first(self.status.history[0].startedTime, cond(self, 'Progressing').lastTransitionTime))
           < (sure(self.isInstalled) ? duration('2h') : duration('1h'))
      state: "self.isInstalled ? 'installed' : 'installing'"
      startedAt: last(self.status.history).startedTime
      completedAt: last(self.status.history).completionTime
    cluster:
      inside: true
      identity: spec.clusterID
      rank: 2
      versions:
        OpenShift: first(self.status.desired.version, self.status.history[0].version)

  - kind: Infrastructure
    group: config.openshift.io
    plural: infrastructures
    clusterScoped: true
    fixedNames: true
    cluster: { inside: true, identity: status.infrastructureName }

  - kind: ClusterOperator
    group: config.openshift.io
    plural: clusteroperators
    short: [co]
    clusterScoped: true
    fixedNames: true
    conditions: [Available, Progressing, Degraded, Upgradeable, EvaluationConditionsDetected]
    columns:
      - { header: VERSION, path: "status.versions[0].version", like: '\d+\.\S+', show: "self.status.versions.filter(v, !sure(v.name != 'operator'))[0].version" }
      - { header: AVAILABLE, path: "status.conditions[type=Available].status", like: status }
      - { header: PROGRESSING, path: "status.conditions[type=Progressing].status", like: status }
      - { header: DEGRADED, path: "status.conditions[type=Degraded].status", like: status }
      - { header: SINCE, path: "status.conditions[type=Available].lastTransitionTime", like: age }
      # The table does not say which condition its message is from.
      - { header: MESSAGE, path: status.message, like: text, show: self.complaint }
    derived:
      settled: cond(self, 'Available').status == 'True' && cond(self, 'Degraded').status != 'True'
      # The messages of its unhealthy conditions, and all their reasons and messages as one text.
      complaint: first(self.unhealthy[0].message, self.status.message)
      words: (self.unhealthy.map(c, [c.reason, c.message]).flatten() + [self.status.message] + self.laterLines).join(' ')
      # The line that names the masters, where the installer printed it apart from the condition.
      laterLines: >
        sure(self.unhealthy.exists(c, c.reason.contains('MasterNodesReady') && !c.message.contains('not ready since')))
        ? peers(self, 'Installation').map(run, last(events(run, 'masters-reported-down')).message).filter(line, sure(present(line))) : []
      unhealthy: >
        self.status.conditions.filter(c,
          (c.type == 'Degraded' && c.status == 'True') || (c.type == 'Available' && c.status == 'False'))
      isOnlyWaiting: >
        !sure(self.unhealthy.exists(c, !c.reason.matches('^(Initializing|RollOutInProgress|SyncingResources|Deploying|Startup|Reconciling)$')))
        && !(self.isDegraded && !known(cond(self, 'Degraded').reason))
      isDown: sure(cond(self, 'Available').status == 'False')
      # For how long it has been unavailable, and absent if it is not.
      downFor: "self.isDown ? age(cond(self, 'Available').lastTransitionTime) : null"
      isDegraded: sure(cond(self, 'Degraded').status == 'True')
      isSilent: sure(!has(cond(self, 'Available').status) && !has(cond(self, 'Progressing').status) && !has(cond(self, 'Degraded').status))
      isAiling: self.isDown || self.isDegraded
      ownVersion: self.status.versions.filter(v, !sure(v.name != 'operator'))[0].version
      warmingUp: "!self.installerGaveUp && (peers(self, 'ClusterVersion')[0].warmingUp || self.operatorsLookNew)"
    cluster: { inside: true }

  - kind: Node
    plural: nodes
    short: ["no"]
    clusterScoped: true
    conditions: [Ready, MemoryPressure, DiskPressure, PIDPressure, NetworkUnavailable]
    columns:
      - header: STATUS
        like: '(Ready|NotReady|Unknown)(,\w+)*'
        always: true
        show: "(cond(self, 'Ready').status == 'True' ? 'Ready' : 'NotReady') + (sure(self.spec.unschedulable) ? ',SchedulingDisabled' : '')"
        cells:
          ^Ready: { "status.conditions[type=Ready].status": "True" }
          # The table prints this for Unknown as well.
          ^NotReady: { "status.conditions[type=Ready].status": "False" }
          # It has no such condition at all.
          ^Unknown: { "status.conditions[type=Ready].status": Unknown }
          SchedulingDisabled: { spec.unschedulable: "true" }
          ^\w+$: { spec.unschedulable: "" }
      - header: ROLES
        always: true
        show: "self.metadata.labels.map(l, l.extract('^node-role.kubernetes.io/(.+)')).join(',')"
        cells:
          \bcontrol-plane\b: { "metadata.labels[node-role.kubernetes.io/control-plane]": "" }
          \binfra\b: { "metadata.labels[node-role.kubernetes.io/infra]": "" }
          \bmaster\b: { "metadata.labels[node-role.kubernetes.io/master]": "" }
          \bworker\b: { "metadata.labels[node-role.kubernetes.io/worker]": "" }
      - { header: AGE }
      - { header: VERSION, path: status.nodeInfo.kubeletVersion, like: 'v\d\S*' }
      - { header: INTERNAL-IP, path: "status.addresses[type=InternalIP].address", wide: true }
      - { header: EXTERNAL-IP, path: "status.addresses[type=ExternalIP].address", wide: true }
      - { header: OS-IMAGE, path: status.nodeInfo.osImage, like: '[A-Z].*', wide: true }
      - { header: KERNEL-VERSION, path: status.nodeInfo.kernelVersion, like: '\d+\.\d+\.\d+-\S+', wide: true }
      - { header: CONTAINER-RUNTIME, path: status.nodeInfo.containerRuntimeVersion, like: '\S+://\S+', wide: true }
    outlines:
      - has: [metadata.name, status.nodeInfo]
      # `oc describe node` has a printer of its own.
      - has: [name, creationTimestamp, unschedulable]
        fields:
          metadata.name: name
          metadata.labels: labels
          metadata.annotations: annotations
          metadata.creationTimestamp: creationTimestamp
          spec.unschedulable: unschedulable
          spec.providerID: providerID
          status.conditions: conditions
          status.nodeInfo: systemInfo
    derived:
      settled: cond(self, 'Ready').status == 'True'
      isWorker: sure('node-role.kubernetes.io/worker' in self.metadata.labels)
      isMaster: >
        sure('node-role.kubernetes.io/master' in self.metadata.labels
          || 'node-role.kubernetes.io/control-plane' in self.metadata.labels)
      takesWorkloads: (self.isWorker || !self.isMaster) && self.settled && !sure(self.spec.unschedulable == true)
      lacksNetwork: sure(!self.settled && cond(self, 'Ready').message.matches('NetworkPluginNotReady|(?i:no CNI configuration)'))
      # It is not ready and the input does not say why, as a table does not.
      isUnexplained: "!self.settled && !known(cond(self, 'Ready').reason)"
      # It is not ready, and all the other Nodes are.
      isDownAlone: "!self.settled && self.unreadyNodes.size() == 1 && peers(self, 'Node').size() > 1"
      # The age of its cluster, going by the oldest Node.
      clusterAge: max(peers(self, 'Node').map(n, age(n)))
      # It takes no new pods.
      isCordoned: self.spec.unschedulable == true
      # It is cordoned, and the pools do not rule out an update.
      mayBeUpdating: >
        self.isCordoned
        && !sure(present(peers(self, 'MachineConfigPool')) && peers(self, 'MachineConfigPool').all(p, cond(p, 'Updating').status == 'False'))
    cluster: { inside: true, via: [capiMachine] }

  - kind: Machine
    group: machine.openshift.io
    plural: machines
    conditions: [InstanceExists, Drainable, Terminable, Drained]
    columns:
      - { header: PHASE, path: status.phase, like: "[A-Z][a-z]+" }
      - { header: TYPE, path: "metadata.labels[machine.openshift.io/instance-type]", like: &place '[a-z]\S*|\S*[_\d]\S*' }
      - { header: REGION, path: "metadata.labels[machine.openshift.io/region]", like: *place }
      - { header: ZONE, path: "metadata.labels[machine.openshift.io/zone]", like: *place }
      - { header: AGE }
      - { header: NODE, path: status.nodeRef.name, like: '[^:\s]+', wide: true }
      - { header: PROVIDERID, path: spec.providerID, like: '\S+://\S*', wide: true }
      - { header: STATE, path: "metadata.annotations[machine.openshift.io/instance-state]", like: '[A-Za-z -]+', wide: true }
    derived:
      settled: self.status.phase == 'Running'
      suspended: has(self.metadata.deletionTimestamp) || self.status.phase == 'Deleting'
      errors: >
        [self.status.errorMessage].filter(e, present(e))
        + self.status.providerStatus.conditions.filter(c, c.reason.endsWith('Failed') || c.reason.endsWith('Error')).map(c, c.message)
        + [self.createFailure].filter(e, present(e)).map(e, first(e.error, e.message))
      # The controller's last failure to create the instance, unless it has got further since.
      createFailure: >
        [first(last(events(self, 'machine-create-failed')), last(events(self, 'machine-create-refused')))]
          .filter(e, present(e) && !sure(self.status.phase in ['Provisioned', 'Running']) && !gone(self)
            && !present(events(self, 'machine-instance-found', 'machine-create-recorded', 'machine-deleted').since(e)))[0]
      isMaster: >
        first(self.metadata.labels['machine.openshift.io/cluster-api-machine-role'], self.name.extract('-(master)-')) == 'master'
      # A table leaves the type blank for bare metal, and for vSphere too.
      mayBeMetal: >
        sure(self.metadata.labels['machine.openshift.io/instance-type'].contains('metal') || present(self.host)
          || self.spec.providerSpec.value.kind == 'BareMetalMachineProviderSpec' || self.spec.providerID.startsWith('baremetalhost:')
          || (!known(self.spec.providerSpec) && !present(self.metadata.labels['machine.openshift.io/instance-type'])))
      # A bare-metal host takes long to prepare, and no error says that anything else holds it up.
      mayBePreparingHost: self.mayBeMetal && !sure(present(self.errors))
      # Its host serves as a Node although nothing links the two, as after some assisted and user-provisioned installs.
      isOnlyUnlinked: >
        sure(self.node.settled) || (self.isMaster && sure(self.readyMasters.size() >= self.masterMachines.size()))
    cluster: { inside: true, via: [machineSet] }

  - kind: MachineSet
    group: machine.openshift.io
    plural: machinesets
    columns:
      - { header: DESIRED, path: spec.replicas, like: number, always: true }
      - { header: CURRENT, path: status.replicas, like: number, always: true }
      - { header: READY, path: status.readyReplicas, like: number }
      - { header: AVAILABLE, path: status.availableReplicas, like: number }
      - { header: AGE }
    derived:
      settled: default(self.status.readyReplicas, 0) >= default(self.spec.replicas, 0)
    cluster: { inside: true, via: [machinePool] }

  - kind: MachineConfigPool
    group: machineconfiguration.openshift.io
    plural: machineconfigpools
    short: [mcp]
    clusterScoped: true
    fixedNames: true
    conditions: [Updated, Updating, Degraded, NodeDegraded, RenderDegraded]
    columns:
      - { header: CONFIG, path: status.configuration.name, like: 'rendered-\S+' }
      - { header: UPDATED, path: "status.conditions[type=Updated].status", like: status }
      - { header: UPDATING, path: "status.conditions[type=Updating].status", like: status }
      - { header: DEGRADED, path: "status.conditions[type=Degraded].status", like: status }
      - { header: MACHINECOUNT, path: status.machineCount, like: number }
      - { header: READYMACHINECOUNT, path: status.readyMachineCount, like: number }
      - { header: UPDATEDMACHINECOUNT, path: status.updatedMachineCount, like: number }
      - { header: DEGRADEDMACHINECOUNT, path: status.degradedMachineCount, like: number }
      - { header: AGE }
    derived:
      settled: cond(self, 'Degraded').status != 'True'
      suspended: self.spec.paused == true
      # It is taking its Nodes to a new config.
      isUpdating: cond(self, 'Updating').status == 'True'
    cluster: { inside: true }

  - kind: CertificateSigningRequest
    group: certificates.k8s.io
    plural: certificatesigningrequests
    short: [csr]
    clusterScoped: true
    columns:
      - { header: AGE }
      - { header: SIGNERNAME, path: spec.signerName, like: '\S+/\S+' }
      - { header: REQUESTOR, path: spec.username, always: true }
      - { header: REQUESTEDDURATION, like: age }
      - header: CONDITION
        like: '(Pending|Approved|Denied)(,\w+)*'
        always: true
        show: "has(self.status.conditions) ? self.status.conditions.map(c, c.type).join(',') : 'Pending'"
        cells:
          ^Pending: { status.conditions: "" }
          (?P<type>Approved|Denied): { "status.conditions[type={type}].status": "True" }
    derived:
      settled: has(self.status.conditions)
      isApproved: sure(cond(self, 'Approved').status == 'True')
      # `client` lets a kubelet reach the API, and `serving` lets the API reach the kubelet. Old tables name no signer.
      purpose: >
        self.spec.username.endsWith(':node-bootstrapper') || sure(self.spec.signerName == 'kubernetes.io/kube-apiserver-client-kubelet') ? 'client'
        : self.spec.username.startsWith('system:node:') && !sure(has(self.spec.signerName) && !self.spec.signerName.matches('/(kubelet-serving|legacy-unknown)$')) ? 'serving'
        : null
      # The Node that asks, unless it has yet to join.
      nodeName: self.spec.username.extract('^system:node:(.+)')
      # A host is waiting on it to join as a Node.
      holdsUpJoin: self.purpose == 'client' && !self.settled
      # The approved requests of the same requester that are newer than this one.
      overtakenBy: >
        self.requesterApprovals.filter(issued, issued.purpose == self.purpose
          && sure(after(issued.metadata.creationTimestamp, self.metadata.creationTimestamp) || age(issued) < age(self)))
    cluster: { inside: true }

  - kind: Pod
    plural: pods
    short: [po]
    conditions: [Ready, ContainersReady, Initialized, PodScheduled, PodReadyToStartContainers]
    columns:
      - header: READY
        like: '\d+/\d+'
        always: true
        cells:
          ^0/: { "status.conditions[type=Ready].status": "False" }
          ^(1/1|2/2|3/3|4/4|5/5|6/6|7/7|8/8|9/9)$: { "status.conditions[type=Ready].status": "True" }
        show: "string(self.status.containerStatuses.filter(c, c.ready).size()) + '/' + string(self.spec.containers.size())"
      - header: STATUS
        like: '[A-Z][\w:/]+'
        always: true
        show: first(self.waiting[0].state.waiting.reason, self.exited[0].state.terminated.reason, self.status.phase)
        cells:
          ^(?P<phase>Running|Pending|Failed|Unknown|Terminating)$:
            status.phase: "{phase}"
            "status.containerStatuses[0].state.waiting": ""
          ^Completed$: { status.phase: Succeeded, "status.containerStatuses[0].state.waiting": "" }
          (?P<reason>\w+BackOff|ErrImage\w+|InvalidImageName|CreateContainer\w*Error|RunContainerError|ContainerCreating|PodInitializing|^Init:\d+/\d+)$:
            "status.containerStatuses[0].state.waiting.reason": "{reason}"
          ^(?:Init:)?(?P<reason>Error|OOMKilled|StartError|ContainerCannotRun|ExitCode:\d+|Signal:\d+)$:
            "status.containerStatuses[0].state.terminated.reason": "{reason}"
            "status.containerStatuses[0].state.waiting": ""
      - header: RESTARTS
        like: '\d+( \(\S+ ago\))?'
        always: true
        show: self.status.containerStatuses.map(c, c.restartCount).sum()
        cells:
          ^(?P<count>\d+): { "status.containerStatuses[0].restartCount": "{count}" }
          \((?P<ago>\S+) ago\): { "status.containerStatuses[0].lastState.terminated.finishedAt": "{ago}" }
      - { header: AGE }
      - { header: IP, path: status.podIP, wide: true }
      - { header: NODE, path: spec.nodeName, wide: true }
      - { header: NOMINATED NODE, path: status.nominatedNodeName, wide: true }
      - { header: READINESS GATES, wide: true }
    outlines:
      # `oc describe pod` has a printer of its own.
      - has: [name, namespace, status, containers]
        fields:
          metadata.name: name
          metadata.namespace: namespace
          metadata.labels: labels
          metadata.annotations: annotations
          metadata.creationTimestamp: startTime
          status.phase: status
          status.reason: reason
          status.message: message
          status.conditions: conditions
        lists:
          status.initContainerStatuses:
            from: initContainers
            fields: &described-container
              image: image
              ready: ready
              restartCount: restartCount
              state: state
              lastState: lastState
          status.containerStatuses: { from: containers, fields: *described-container }
    derived:
      waiting: >
        [self.status.initContainerStatuses, self.status.containerStatuses].flatten().filter(c, has(c.state.waiting.reason))
      exited: >
        [self.status.initContainerStatuses, self.status.containerStatuses].flatten()
          .filter(c, sure(has(c.state.terminated.reason) && c.state.terminated.reason != 'Completed'))
      # Its Ready condition is true.
      passesReadiness: cond(self, 'Ready').status == 'True'
      # A container waits because of an error, and not merely for its turn.
      waitsOnError: self.waiting.exists(c, c.state.waiting.reason.matches('BackOff|Err|Invalid'))
      # The age of its cluster, going by the oldest Node. All pods ask the same Node, so that its answer is kept.
      clusterAge: peers(self, 'Node')[0].clusterAge
      # Its name less what a Deployment, a DaemonSet or a StatefulSet adds.
      workload: first(self.name.extract(r'^(.+?)(?:(?:-[a-z0-9]{8,10})?-[a-z0-9]{5}|-\d+)$'), self.name)
      # Part of OpenShift, of a hosted control plane, or of the controllers that install clusters.
      isPlatform: >
        self.inPlatformNamespace
        || sure('hypershift.openshift.io/hosted-control-plane' in self.metadata.labels || present(self.servedCluster) || self.looksHosted)
      # Anyone may begin a namespace with `clusters-`, so this pod or one beside it must bear a control plane's name.
      # Applications run an etcd too: it vouches for no other pod, and for itself only where no labels are shown.
      looksHosted: >
        self.namespace.startsWith('clusters-') && (self.hasControlPlaneName
          || sure(self.name.matches(r'^etcd-\d$') && !sure(present(self.metadata.labels)))
          || present(self.controlPlanePods))
      hasControlPlaneName: >
        self.name.matches('^(kube-(apiserver|controller-manager|scheduler)|openshift-(oauth-)?apiserver|openshift-(route-)?controller-manager|oauth-openshift|control-plane-(pki-)?operator|hosted-cluster-config-operator|capi-provider|cluster-api|ignition-server|konnectivity-agent|machine-approver|cluster-policy-controller|cluster-(version|network|storage|node-tuning|image-registry)-operator|(olm|catalog)-operator|packageserver|(certified|community|redhat)-operators-catalog|ovnkube-control-plane)-')
      # A platform pod that ought to be running. No install waits for an add-on, whose namespace also holds users' workloads.
      isNeeded: >
        self.isPlatform && !sure(self.status.phase in ['Succeeded', 'Failed'] || self.servedCluster.suspended)
        && !self.inAddOnNamespace
      runsNetwork: self.component in ['network', 'ovn-kubernetes', 'sdn', 'multus', 'network-node-identity']
    cluster: { inside: true }

  - kind: PersistentVolumeClaim
    plural: persistentvolumeclaims
    short: [pvc]
    columns:
      - { header: STATUS, path: status.phase, like: Pending|Bound|Lost|Terminating, always: true }
      - { header: VOLUME, path: spec.volumeName }
      - { header: CAPACITY, path: status.capacity.storage, like: '\d+\w*' }
      - { header: ACCESS MODES, like: "R[A-Z,]+" }
      - { header: STORAGECLASS, path: spec.storageClassName }
      - { header: VOLUMEATTRIBUTESCLASS, like: <unset> }
      - { header: AGE }
      - { header: VOLUMEMODE, path: spec.volumeMode, wide: true }
    cluster: { inside: true }

derived:
  - for: [Pod, Deployment, StatefulSet, DaemonSet]
    fields:
      component: self.namespace.extract('^openshift-(?:cluster-)?(.+?)(?:-operator)?$')
      operators: >
        peers(self, 'ClusterOperator').filter(o, o.name in [self.component, 'openshift-' + self.component]
          || (o.name == 'network' && self.component in ['ovn-kubernetes', 'sdn', 'multus', 'network-node-identity', 'network-diagnostics'])
          || (o.name == 'authentication' && self.component == 'oauth-apiserver')
          || (o.name == 'openshift-controller-manager' && self.component == 'route-controller-manager')
          || (o.name == 'operator-lifecycle-manager-packageserver' && self.name.startsWith('packageserver'))
          || (o.name == 'storage' && self.component == 'csi-drivers'))
  - for: [Deployment, StatefulSet, DaemonSet, ReplicaSet, Job, APIService, ClusterVersion, ClusterOperator, Node, MachineConfigPool, Pod, Machine.machine.openshift.io, MachineSet.machine.openshift.io, CertificateSigningRequest, PersistentVolumeClaim]
    fields:
      installerGaveUp: sure(peers(self, 'Installation').exists(run, present(run.openExpiry)))
      # With no ClusterVersion at hand, the operators show an install: none is an hour old, and one has not reported a
      # version yet or, in a whole listing, is still progressing.
      operatorsLookNew: >
        !sure(present(peers(self, 'ClusterVersion')))
        && sure(peers(self, 'ClusterOperator').exists(o, !has(o.status.versions[0].version))
          || (peers(self, 'ClusterOperator').size() >= 20 && peers(self, 'ClusterOperator').exists(o, cond(o, 'Progressing').status == 'True')))
        && max(peers(self, 'ClusterOperator').map(o, age(first(o.metadata.creationTimestamp, cond(o, 'Available').lastTransitionTime)))
          .filter(since, sure(present(since)))) < duration('1h')
  - for: [Node, MachineConfigPool, Pod, MachineSet.machine.openshift.io, PersistentVolumeClaim, Deployment, StatefulSet, DaemonSet, ReplicaSet, Job, APIService]
    fields:
      warmingUp: peers(self, 'ClusterVersion')[0].warmingUp || sure(!self.installerGaveUp && self.operatorsLookNew)
  # An upgrade is no excuse for these, and their rules have long grace periods of their own.
  - for: [Machine.machine.openshift.io, CertificateSigningRequest]
    fields:
      warmingUp: >
        sure(peers(self, 'ClusterVersion').exists(v, v.warmingUp && !v.isInstalled) || (!self.installerGaveUp && self.operatorsLookNew))
  # What gives its cluster Nodes, and so may be why one is missing.
  - for: [Pod, ClusterOperator]
    fields:
      nodeSources: >
        sure(present(self.servedCluster)) ? [] : [peers(self, 'Machine.machine.openshift.io'), peers(self, 'MachineSet.machine.openshift.io'),
          peers(self, 'MachinePool'), peers(self, 'NodePool'), peers(self, 'Agent'), peers(self, 'BareMetalHost'),
          self.machineApiHosts, self.machineApiPods.filter(p, p != self)].flatten()
  - for: [Node, Pod, MachineSet.machine.openshift.io, PersistentVolumeClaim]
    fields:
      suspended: has(self.metadata.deletionTimestamp)

relations:
  - from: Machine.machine.openshift.io
    to: MachineSet.machine.openshift.io
    name: machineSet
    back: machines
    shape: many-to-one
    keys:
      - from: self.metadata.labels['machine.openshift.io/cluster-api-machineset']
      - from: self.metadata.ownerReferences.filter(o, o.kind == 'MachineSet').map(o, o.name)
      - { from: "self.name.extract('^(.+)-[a-z0-9]{5}$')", inferred: true }

  - from: Machine.machine.openshift.io
    to: Node
    name: node
    back: machine
    keys:
      - from: self.status.nodeRef.name
      - to: self.metadata.annotations['machine.openshift.io/machine'].extract('/(.+)')
      - { from: self.spec.providerID, to: self.spec.providerID }
      - { to: "self.name.extract('^[^.]+')", inferred: true }

  - from: CertificateSigningRequest
    to: Node
    name: node
    back: requests
    shape: many-to-one
    keys:
      - from: self.spec.username.extract('^system:node:(.+)')

  - from: Pod
    to: HostedCluster
    name: servedCluster
    back: servingPods
    shape: many-to-one
    keys:
      - { from: self.namespace, to: self.controlPlaneNamespace, anyNamespace: true }

  - from: Node
    to: MachineConfigPool
    name: pool
    back: nodes
    shape: many-to-one
    keys:
      - from: self.metadata.annotations['machineconfiguration.openshift.io/desiredConfig'].extract('^rendered-(.+)-[0-9a-f]+$')

  # The Nodes of its cluster that are ready.
  - from: Node
    to: Node
    name: readyNodes
    shape: many-to-many
    keys: [{ where: self.settled, sameCluster: true }]

  # The Nodes of its cluster that are not ready.
  - from: Node
    to: Node
    name: unreadyNodes
    shape: many-to-many
    keys: [{ where: "!self.settled", sameCluster: true }]

  # The Nodes of its cluster that take no new pods.
  - from: Pod
    to: Node
    name: cordonedNodes
    shape: many-to-many
    keys: [{ where: self.isCordoned, sameCluster: true }]

  # The control-plane Nodes of its cluster that are ready.
  - from: Machine.machine.openshift.io
    to: Node
    name: readyMasters
    shape: many-to-many
    keys: [{ where: self.isMaster && self.settled, sameCluster: true }]

  # The control-plane Machines of its cluster.
  - from: Machine.machine.openshift.io
    to: Machine.machine.openshift.io
    name: masterMachines
    shape: many-to-many
    keys: [{ where: self.isMaster, sameCluster: true }]

  # The control-plane Machines of its cluster that are Running.
  - from: [Machine.machine.openshift.io, Machine.cluster.x-k8s.io]
    to: Machine.machine.openshift.io
    name: runningMasters
    shape: many-to-many
    keys: [{ where: self.isMaster && self.settled, sameCluster: true }]

  # The Machines of its cluster that have an instance and no Node yet.
  - from: CertificateSigningRequest
    to: Machine.machine.openshift.io
    name: provisionedMachines
    shape: many-to-many
    keys: [{ where: self.status.phase == 'Provisioned', sameCluster: true }]

  # The approved requests of the same requester.
  - from: CertificateSigningRequest
    to: CertificateSigningRequest
    name: requesterApprovals
    shape: many-to-many
    keys: [{ from: self.spec.username, to: self.spec.username, where: self.isApproved, anyNamespace: true }]

  # The requests on which hosts are waiting to join its cluster.
  - from: Pod
    to: CertificateSigningRequest
    name: joinRequests
    shape: many-to-many
    keys: [{ where: self.holdsUpJoin, sameCluster: true }]

  # The requests to join its cluster that no newer approval has overtaken. It must stand below `requesterApprovals`.
  - from: Machine.machine.openshift.io
    to: CertificateSigningRequest
    name: openJoinRequests
    shape: many-to-many
    keys: [{ where: self.holdsUpJoin && !present(self.overtakenBy), sameCluster: true }]

  # The pods of its workload that are running.
  - from: Pod
    to: Pod
    name: runningReplicas
    shape: many-to-many
    keys: [{ from: self.workload, to: self.workload, where: known(self.namespace) && sure(self.status.phase == 'Running') }]

  # In a namespace that is named like a hosted cluster's, the pods that bear a control plane's name.
  - from: Pod
    to: Pod
    name: controlPlanePods
    shape: many-to-many
    keys: [{ where: sure(self.namespace.startsWith('clusters-') && self.hasControlPlaneName) }]

  # The platform's pods in the same API. It must stand below `controlPlanePods`, which its test reads.
  - from: Pod
    to: Pod
    name: platformPods
    shape: many-to-many
    keys: [{ where: self.isPlatform, anyNamespace: true }]

  # The hosts from which the Machine API makes Nodes.
  - from: [Pod, ClusterOperator]
    to: BareMetalHost
    name: machineApiHosts
    shape: many-to-many
    keys: [{ where: sure(self.namespace == 'openshift-machine-api'), anyNamespace: true }]

  # The pods that run its cluster's Machine API.
  - from: [Pod, ClusterOperator]
    to: Pod
    name: machineApiPods
    shape: many-to-many
    keys: [{ where: self.name.startsWith('machine-api-controllers-'), sameCluster: true }]
