# Kinds that only `get` needs, with the columns that `oc` prints. No other command knows or opens them by this file.
kinds:
  - { kind: Event, plural: events, short: [ev], onRequest: true }
  - kind: Secret
    plural: secrets
    onRequest: true
    # A service account's token is copied into an annotation.
    hidden: [data, stringData, metadata.annotations]
    columns:
      - { header: TYPE, path: type }
      - { header: DATA, show: size(self.data) }
      - { header: AGE }
  - kind: ConfigMap
    plural: configmaps
    short: [cm]
    onRequest: true
    shown: [data]
    columns:
      - { header: DATA, show: size(self.data) }
      - { header: AGE }
  - kind: CustomResourceDefinition
    group: apiextensions.k8s.io
    plural: customresourcedefinitions
    short: [crd, crds]
    clusterScoped: true
    onRequest: true
    columns:
      - { header: CREATED AT, path: metadata.creationTimestamp }
  - kind: Service
    plural: services
    short: [svc]
    onRequest: true
    columns:
      - { header: TYPE, path: spec.type }
      - { header: CLUSTER-IP, show: "default(self.spec.clusterIP, '<none>')" }
      - header: EXTERNAL-IP
        show: >
          default([self.status.loadBalancer.ingress.ip, self.status.loadBalancer.ingress.hostname, self.spec.externalIPs, self.spec.externalName]
            .flatten().join(','), self.spec.type == 'LoadBalancer' ? '<pending>' : '<none>')
      - header: PORT(S)
        show: "default(self.spec.ports.map(p, [p.port, p.nodePort].join(':') + '/' + p.protocol).join(','), '<none>')"
      - { header: AGE }
      - { header: SELECTOR, show: "default(self.spec.selector.map(k, k + '=' + self.spec.selector[k]).join(','), '<none>')", wide: true }
  - { kind: Endpoints, plural: endpoints, short: [ep], onRequest: true, columns: [{ header: ENDPOINTS, jsonPath: ".subsets[*].addresses[*].ip" }, { header: AGE }] }
  - { kind: ServiceAccount, plural: serviceaccounts, short: [sa], onRequest: true }
  - { kind: ResourceQuota, plural: resourcequotas, short: [quota], onRequest: true }
  - kind: PersistentVolume
    plural: persistentvolumes
    short: [pv]
    clusterScoped: true
    onRequest: true
    columns:
      - { header: CAPACITY, path: spec.capacity.storage }
      - { header: ACCESS MODES, show: "self.spec.accessModes.map(m, m == 'ReadOnlyMany' ? 'ROX' : m == 'ReadWriteMany' ? 'RWX' : m.extractAll('[A-Z]').join('')).join(',')" }
      - { header: RECLAIM POLICY, path: spec.persistentVolumeReclaimPolicy }
      - { header: STATUS, path: status.phase }
      - { header: CLAIM, show: "[self.spec.claimRef.namespace, self.spec.claimRef.name].join('/')" }
      - { header: STORAGECLASS, path: spec.storageClassName }
      - { header: REASON, path: status.reason }
      - { header: AGE }
  - kind: StorageClass
    group: storage.k8s.io
    plural: storageclasses
    short: [sc]
    clusterScoped: true
    onRequest: true
    columns:
      - { header: PROVISIONER, path: provisioner }
      - { header: RECLAIMPOLICY, path: reclaimPolicy }
      - { header: VOLUMEBINDINGMODE, path: volumeBindingMode }
      - { header: ALLOWVOLUMEEXPANSION, path: allowVolumeExpansion }
      - { header: AGE }
  - kind: CronJob
    group: batch
    plural: cronjobs
    short: [cj]
    onRequest: true
    columns:
      - { header: SCHEDULE, path: spec.schedule }
      - { header: TIMEZONE, show: "default(self.spec.timeZone, '<none>')" }
      - { header: SUSPEND, show: "self.spec.suspend == true ? 'True' : 'False'" }
      - { header: ACTIVE, show: size(self.status.active) }
      - { header: LAST SCHEDULE, path: status.lastScheduleTime, like: age }
      - { header: AGE }
  - kind: PodDisruptionBudget
    group: policy
    plural: poddisruptionbudgets
    short: [pdb]
    onRequest: true
    columns:
      - { header: MIN AVAILABLE, show: "first(self.spec.minAvailable, 'N/A')" }
      - { header: MAX UNAVAILABLE, show: "first(self.spec.maxUnavailable, 'N/A')" }
      - { header: ALLOWED DISRUPTIONS, path: status.disruptionsAllowed }
      - { header: AGE }
  - kind: Route
    group: route.openshift.io
    plural: routes
    onRequest: true
    columns:
      - { header: HOST/PORT, path: spec.host }
      - { header: PATH, path: spec.path }
      - { header: SERVICES, path: spec.to.name }
      - { header: PORT, show: "first(self.spec.port.targetPort, '<all>')" }
      - { header: TERMINATION, show: "[self.spec.tls.termination, self.spec.tls.insecureEdgeTerminationPolicy].join('/')" }
      - { header: WILDCARD, path: spec.wildcardPolicy }
  - { kind: ImageStream, group: image.openshift.io, plural: imagestreams, short: [is], onRequest: true }
  - { kind: NetworkPolicy, group: networking.k8s.io, plural: networkpolicies, short: [netpol], onRequest: true }
  - { kind: MachineConfig, group: machineconfiguration.openshift.io, plural: machineconfigs, short: [mc], clusterScoped: true, onRequest: true }
