# An invented operator, which backs a cluster up before its hosts are installed again.
kinds:
  - kind: SiteBackup
    group: backup.example.com
    plural: sitebackups
    short: [sb]
    columns:
      - { header: CLUSTER, path: spec.clusterRef.name, always: true }
      - { header: PHASE, path: status.phase }
      - { header: AGE }
    derived:
      settled: self.status.phase == 'Done'
      brief: self.status.phase
    cluster: { via: [clusterDeployment], name: self.spec.clusterRef.name }

relations:
  - from: SiteBackup
    to: ClusterDeployment
    name: clusterDeployment
    back: backups
    shape: many-to-one
    keys:
      - from: self.spec.clusterRef.name

hierarchy: [SiteBackup]
