# Cluster API. Its Machines, MachineSets and MachineDeployments are declared with the NodePools that make them, in hosted/.
# The providers' own kinds need no entry: they are read by convention, and joined here by what refers to them.
kinds:
  - kind: Cluster
    group: cluster.x-k8s.io
    plural: clusters
    short: [cl]
    conditions: [ControlPlaneInitialized, ControlPlaneReady, ControlPlaneAvailable, WorkersAvailable, InfrastructureReady,
      RemoteConnectionProbe, TopologyReconciled, ControlPlaneMachinesReady, WorkerMachinesReady]
    derived:
      settled: >
        first(cond(self, 'Available').status, cond(self, 'Ready').status, self.status.phase) in ['True', 'Provisioned']
      # A HostedCluster speaks for the Cluster that it makes.
      goesByConvention: "!sure(present(self.hostedCluster))"
      dependsOn: >
        [self.providerParts, [self.namedByDeployments, self.namedByMachines, self.namedByControlPlanes].flatten()
          .filter(part, !sure(part.namespace != self.namespace))].flatten()
    cluster: { via: [hostedCluster] }

  - kind: KubeadmControlPlane
    group: controlplane.cluster.x-k8s.io
    plural: kubeadmcontrolplanes
    short: [kcp]
    columns:
      - { header: CLUSTER, path: "metadata.labels[cluster.x-k8s.io/cluster-name]", like: '[a-z]\S*' }
      - { header: AVAILABLE, path: "status.conditions[type=Available].status", like: status }
      - { header: DESIRED, path: spec.replicas, like: number }
      - { header: CURRENT, path: status.replicas, like: number }
      - { header: REPLICAS, path: status.replicas, like: number, other: true }
      - { header: READY, path: status.readyReplicas, like: number }
      - { header: AVAILABLE, path: status.availableReplicas, like: number }
      - { header: UP-TO-DATE, path: status.upToDateReplicas, like: number }
      - { header: UPDATED, path: status.updatedReplicas, like: number, other: true }
      - { header: UNAVAILABLE, path: status.unavailableReplicas, like: number, other: true }
      - { header: PAUSED, path: "status.conditions[type=Paused].status", like: status, wide: true }
      - { header: INITIALIZED, path: status.initialization.controlPlaneInitialized, like: bool }
      - { header: API SERVER AVAILABLE, path: status.ready, like: bool, other: true }
      - { header: AGE }
      - { header: VERSION, path: spec.version, like: 'v?\d+\.\S+' }
    conditions: [CertificatesAvailable, ControlPlaneComponentsHealthy, EtcdClusterHealthy, MachinesSpecUpToDate]
    derived:
      settled: default(self.status.readyReplicas, 0) >= first(self.spec.replicas, self.status.replicas, 1)

  - kind: MachineHealthCheck
    group: cluster.x-k8s.io
    plural: machinehealthchecks
    short: [mhc, mhcs]

relations:
  - from: [Machine.cluster.x-k8s.io, Cluster.cluster.x-k8s.io]
    to: "*"
    name: providerParts
    back: providesFor
    shape: one-to-many
    keys:
      - from: >
          [self.spec.infrastructureRef, self.spec.controlPlaneRef, self.spec.bootstrap.configRef]
            .filter(ref, sure(has(ref.name))).map(ref, ref.kind + '/' + ref.name)
        to: self.kind + '/' + self.name
      # A table shows no reference, but a provider's machine is named after its Machine.
      - from: "self.kind == 'Machine' && !known(self.spec.infrastructureRef) ? self.name : null"
        to: "self.kind.matches('^(.+Machine|.+machines?)$') ? self.name : null"
        inferred: true

  # The MachineDeployments that name it. A table may show no namespace, so any will do.
  - from: Cluster.cluster.x-k8s.io
    to: MachineDeployment
    name: namedByDeployments
    shape: many-to-many
    keys: [{ to: self.spec.clusterName, anyNamespace: true }]

  # The Machines that name it, in any namespace.
  - from: Cluster.cluster.x-k8s.io
    to: Machine.cluster.x-k8s.io
    name: namedByMachines
    shape: many-to-many
    keys: [{ to: self.spec.clusterName, anyNamespace: true }]

  # The control planes that name it, in any namespace.
  - from: Cluster.cluster.x-k8s.io
    to: KubeadmControlPlane
    name: namedByControlPlanes
    shape: many-to-many
    keys: [{ to: "self.metadata.labels['cluster.x-k8s.io/cluster-name']", anyNamespace: true }]

  # The Machines whose names begin as its own does, for up to three words.
  - from: MachineDeployment
    to: Machine.cluster.x-k8s.io
    name: namesakeMachines
    shape: many-to-many
    keys:
      - from: self.name.extract('^((?:[^-]*-){0,2}[^-]*)')
        to: "[self.name.extract('^([^-]*)-'), self.name.extract('^([^-]*-[^-]*)-'), self.name.extract('^([^-]*-[^-]*-[^-]*)-')]"
        anyNamespace: true

  # The Machines of the cluster that it checks.
  - from: MachineHealthCheck.cluster.x-k8s.io
    to: Machine.cluster.x-k8s.io
    name: clusterMachines
    shape: many-to-many
    keys: [{ from: self.spec.clusterName, to: self.spec.clusterName, where: known(self.namespace) }]

derived:
  - for: "*"
    fields:
      isProviders: self.resource.matches(r'\.(infrastructure|controlplane|bootstrap)\.cluster\.x-k8s\.io$')
      # A provider's object is not ready for as long as a host takes to install.
      warmingUp: sure(self.isProviders && age(self) < duration('1h') && !self.hasError)
      suspended: sure(self.isProviders && ('cluster.x-k8s.io/paused' in self.metadata.annotations || cond(self, 'Paused').status == 'True'))
  - for: [Cluster.cluster.x-k8s.io, KubeadmControlPlane, MachineDeployment, MachineSet.cluster.x-k8s.io, Machine.cluster.x-k8s.io,
      MachineHealthCheck.cluster.x-k8s.io]
    fields:
      isPaused: "'cluster.x-k8s.io/paused' in self.metadata.annotations || sure(cond(self, 'Paused').status == 'True')"
  - for: [Cluster.cluster.x-k8s.io, KubeadmControlPlane, MachineDeployment, MachineSet.cluster.x-k8s.io, MachineHealthCheck.cluster.x-k8s.io]
    fields:
      suspended: sure(self.deleting || self.isPaused || self.status.phase == 'Deleting')
  # Machines take far longer to come up than Pods do. A table does not date a wait, so there the resource's age must.
  - for: [Cluster.cluster.x-k8s.io, KubeadmControlPlane, MachineDeployment, MachineSet.cluster.x-k8s.io]
    fields:
      warmingUp: sure(age(self) < duration('1h') && !present(self.ailments) && !complaints(self).exists(c, c.lasting))
      ailments: >
        [badConditions(self), badStates(self), sure(self.lingers) ? ['Terminating'] : [],
          sure(age(self) > duration('2h')) ? waits(self).filter(w, !sure(present(w.lastTransitionTime))) : []].flatten()
  - for: [KubeadmControlPlane, MachineDeployment, MachineSet.cluster.x-k8s.io]
    fields:
      lacksReplicas: >
        sure(default(self.status.readyReplicas, 0) == 0 && first(self.spec.replicas, self.status.replicas) > 0
          && !sure(present(self.status.conditions[0].lastTransitionTime)) && age(self) > duration('2h'))
  - for: Machine.cluster.x-k8s.io
    fields:
      dependsOn: self.providerParts
      # The errors of its provider's machine and of its bootstrap configuration.
      providerComplaints: self.providerParts.map(p, complaints(p)).flatten()
  - for: MachineSet.cluster.x-k8s.io
    fields: { dependsOn: self.machines }
  - for: MachineDeployment
    fields:
      dependsOn: >
        [self.machineSets, self.namesakeMachines
          .filter(m, !sure(m.namespace != self.namespace) && m.name.startsWith(self.name + '-'))].flatten()
  - for: MachineHealthCheck.cluster.x-k8s.io
    fields:
      dependsOn: self.clusterMachines
