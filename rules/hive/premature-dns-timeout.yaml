title: Hive gave up on a DNS zone that was only slow
severity: warning
selfContained: true
for: { deployment: ClusterDeployment }
condition: { type: ProvisionStopped, status: "True", reason: DNSNotReadyTimedOut }
find:
  available: { value: "cond(deployment.dnsZone, 'ZoneAvailable')" }
if: "!deployment.isInstalled"
proofs:
  - confidence: confirmed
    where: available.status == 'True'
    if: "!after(condition.lastTransitionTime, available.lastTransitionTime)"
  - confidence: confirmed
    where: cond(deployment, 'DNSNotReady').reason == 'DNSReady'
message: >-
  Hive gave up waiting for the DNS zone of ClusterDeployment {{ deployment }} (limit 10m),
  but the zone became available[[ {{ timestamp(available.lastTransitionTime) - timestamp(condition.lastTransitionTime) }} later]]
remedy: |
  Hive does not resume the install. Lower the parent zone's negative-caching time, so that a new delegation is seen sooner, then delete the ClusterDeployment and create it again.
  Side effects: its DNS zone and the delegation are deleted too, so the wait starts over. No cluster was built.
explanation: >
  Hive waits ten minutes for a managed zone to resolve, and no setting changes that. The zone's own controller carries
  on, so a zone that became available afterwards proves that the wait was too short, unless someone repaired it.
explains:
  - { rule: hive-provision-stopped }
replaces: [hive-dns-not-ready]
