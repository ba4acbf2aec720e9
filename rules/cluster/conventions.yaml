kinds:
  - { kind: Profile, group: tuned.openshift.io, plural: profiles }
  - { kind: StorageVersionMigration, group: migration.k8s.io, plural: storageversionmigrations, clusterScoped: true }
  - { kind: InsightsOperator, group: operator.openshift.io, plural: insightsoperators, clusterScoped: true }
  - { kind: PodNetworkConnectivityCheck, group: controlplane.operator.openshift.io, plural: podnetworkconnectivitychecks }

conventions:
  # These report failures on healthy clusters.
  - for: [Profile, StorageVersionMigration, InsightsOperator, PodNetworkConnectivityCheck]
    conditions: [{ types: ["*"] }]
  # Its other conditions are its operator's own business.
  - for: ClusterOperator
    conditions:
      - { types: [Degraded], bad: "True" }
      - { types: [Available], bad: "False" }
      - { types: ["*"] }
  - for: ClusterVersion
    conditions:
      - { types: [Failing], bad: "True" }
      - { types: [ReleaseAccepted, Available], bad: "False" }
      - { types: ["*"] }
  - for: Node
    conditions:
      - { types: [Ready], bad: ["False", Unknown] }
      - { types: ["*Pressure", NetworkUnavailable], bad: "True" }
  - for: Pod
    conditions:
      - { types: [PodScheduled, Ready], bad: "False", unless: self.status.phase == 'Succeeded' }
      - { types: ["*"] }

derived:
  - for: Pod
    fields:
      justStarted: age(self) < duration('10m')
      # The Pods that install each revision of a static pod are kept when they fail, and a later one takes their place.
      isHistory: sure(self.status.phase == 'Succeeded') || self.name.matches(r'^(installer|revision-pruner)-\d')
      ailments: >
        self.isHistory ? []
        : [self.waiting.map(c, c.state.waiting.reason), self.exited.map(c, c.state.terminated.reason), badConditions(self),
          [self.status.phase].filter(p, p.matches('^(Failed|Pending|Unknown|Terminating)')),
          sure(self.lingers) ? ['Terminating'] : [],
          self.status.containerStatuses.filter(c, c.restartCount >= 5 && first(duration(c.lastState.terminated.finishedAt),
            age(first(c.lastState.terminated.finishedAt, c.lastState.terminated.finished))) < duration('10m')).map(c, 'restarting')].flatten()
      # Of each container that has ended badly, from the log of that run. While it waits to restart, both of its logs are.
      lastWords: >
        events(self, 'last-words').filter(e, self.exited.exists(c, c.name == e.container && e.of == 'current')
          || self.waiting.exists(c, c.name == e.container && sure(c.restartCount > 0) && (e.of == 'previous'
            || !events(self, 'last-words').exists(p, p.container == e.container && p.of == 'previous'))))
      # What a container said as it ended, and then why the kubelet cannot start it.
      errorLines: >
        self.isHistory ? []
        : [[self.exited.map(c, c.state.terminated), self.waiting.map(c, c.lastState.terminated)].flatten()
            .map(end, [[end.reason].filter(r, r == 'OOMKilled'), end.message]).flatten().flatten(),
          self.lastWords.filter(e, e.level == 'error'), self.waiting.map(c, c.state.waiting.message)].flatten().filter(e, sure(present(e)))
      # The platform's own have rules of their own, which go by their status. Why one is never created is only in Events.
      goesByConvention: >
        sure(self.isPlatform) ? self.hasError && self.isNeeded && self.waiting.exists(c, c.state.waiting.reason == 'ContainerCreating')
        : picked(self) && (self.hasError || self.isSingledOut)
      # It cannot start, and whoever pasted it left the platform's own pods out.
      isSingledOut: >
        sure(self.waiting.exists(c, c.state.waiting.reason.matches('BackOff|Err'))) && !sure(present(self.platformPods))
  - for: Machine.machine.openshift.io
    fields:
      progressedAt: last(events(self, 'machine-create-recorded', 'machine-instance-found'))
  # By the newest time in the input, the install or the update began only minutes ago.
  - for: [ClusterVersion, ClusterOperator, Node, MachineConfigPool, Machine.machine.openshift.io, MachineSet.machine.openshift.io]
    fields:
      justStarted: >
        sure(peers(self, 'ClusterVersion').exists(v, v.isRollingOut && present(v.status.history[0].startedTime)
          && !sure(age(v.status.history[0].startedTime) > duration('30m'))))
        || (!sure(self.operatorsLookNew == false) && sure(peers(self, 'ClusterOperator').exists(o, !has(o.status.versions[0].version)))
          && !sure(peers(self, 'ClusterOperator').exists(o, sure(age(o) > duration('20m')) || !sure(present(o.metadata.creationTimestamp)))))
  # A transcript is a timeline: an install that came through answers what was listed before it.
  - for: [ClusterVersion, ClusterOperator, Node, MachineConfigPool, Pod, CertificateSigningRequest, Deployment, StatefulSet, DaemonSet]
    fields:
      outdated: >
        picked(self) && sure([peers(self, 'Installation').map(run, run.completedAt),
          peers(self, 'HostedCluster').filter(h, h.cameThrough), self.finishedHostedClusters]
          .flatten().exists(done, sure(after(done, self))))
  - for: HostedCluster
    fields:
      # It is well, and an earlier snapshot shows it still rolling out.
      cameThrough: self.settled && history(self).exists(old, old.status.version.history[0].state == 'Partial')

relations:
  # The HostedClusters in the same API that the input shows coming through.
  - from: [ClusterVersion, ClusterOperator, Node, MachineConfigPool, Pod, CertificateSigningRequest, Deployment, StatefulSet, DaemonSet]
    to: HostedCluster
    name: finishedHostedClusters
    shape: many-to-many
    keys: [{ where: self.cameThrough, anyNamespace: true }]
