title: A host is queued behind the operator's limit on busy hosts
severity: info
for: { host: BareMetalHost }
params: { grace: 30m }
where:
  - host.status.operationalStatus == 'delayed'
  - age(first(host.status.lastUpdated, host.metadata.creationTimestamp)) > params.grace
groupBy: "'delayed'"
message: >-
  BareMetalHost {{ host }}[[ {{ group.size() > 1 }}(with {{ group.size() - 1 }} more)]] is delayed until the operator has a free slot
remedy: |
  Look for hosts that hold a slot without getting anywhere, and put those right. If all are making progress, start smaller batches.
  $ oc get bmh -A -o wide | grep -E 'inspecting|provisioning' | grep -v delayed
explanation: >
  The operator inspects, provisions or deprovisions only so many hosts at once, twenty by default, and marks the rest
  `delayed`. That is no fault, but a few stuck hosts can slow a whole rollout.
