title: A host's clock is not synchronised
severity: error
for: { agent: Agent }
params: { grace: 10m, hostAge: 2h }
find:
  failed:
    value: >
      first(agent.failedChecks.filter(v, v.id.matches('^(ntp-synced|time-synced-between-host-and-service)$')).map(v, v.message),
        agent.validationText.extractAll(r'(Host couldn.t synchronize with any NTP server|Host clock is not synchronized, .*? minutes)'))
where: agent.isInvalid && present(failed)
proofs:
  - confidence: confirmed
    where: age(agent.invalidSince) > params.grace
  - confidence: likely
    where: age(agent.host) > params.hostAge
    unless: sure(age(agent.invalidSince) < params.grace)
unless: agent.isSpare
message: >-
  Agent {{ agent }}[[ ({{ agent.hostname }})]] cannot install because of its clock[[, for {{ age(agent.invalidSince) }}]]: {{ failed.join('; ') }}
remedy: |
  Give the hosts a time server that they can reach on UDP port 123:
  $ oc patch infraenv {{ agent.metadata.labels['infraenvs.agent-install.openshift.io'] }} -n {{ agent.namespace }} --type merge -p '{"spec":{"additionalNTPSources":["NTP_SERVER"]}}'
  That replaces the list, so keep any servers already in it. If only this host fails, look at its route and its sources:
  $ ssh core@{{ agent.hostname }} chronyc sources
explanation: >
  The discovery image uses the public pool and what DHCP offers, and an isolated network reaches neither. Nearly every
  host fails this check for its first minutes, so it needs a capture time, or a BareMetalHost that is hours old.
