title: The log bundle of a failed assisted install shows containers that keep crashing
severity: warning
terminal: true
selfContained: true
for: { install: AgentClusterInstall }
params: { lately: 5m, lastLines: 40 }
find:
  # A bootstrap host that did its work leaves a bundle too, from a time when many containers still crash.
  gatherer: { each: install.agents, if: "!gatherer.hasRebooted" }
  lines: { value: "events(gatherer, 'gathered-kubelet-line')" }
  # A journal has no year, and the bundle may give none. Then a crash must be among its last lines.
  crashes:
    event: gathered-crash-loop
    about: gatherer
    if: >-
      known(crashes.time)
      ? timestamp(last(lines.filter(line, line.machine == crashes.machine))) - timestamp(crashes) < params.lately
      : lines.filter(line, line.machine == crashes.machine).since(crashes).size() < params.lastLines
    pick: all
if: install.hasFailedOrStalled
proofs:
  - confidence: possible
message: >-
  Containers of AgentClusterInstall {{ install }} were still crashing when its logs were gathered:
  {{ distinct(crashes.map(c, c.container + ' on ' + c.machine)) }}
remedy: |
  Read the end of each one's newest log, containers/NAME-ID.log in that host's folder of the bundle. Begin with etcd, the API server and the network plug-in, since most others crash for want of those.
explanation: >
  Containers crash in good installs too, until what they need is up. So one counts only if the kubelet's delay between its
  restarts had reached the limit of five minutes, it was still held back where the journal ends, and the install failed or
  stalled. Even then it may be a victim, so this is only a lead.
unlessFound:
  - { rule: [control-plane-program-failed, nameserver-in-cluster-network, api-vip-duplicated] }
  - { rule: platform-pod-crashloop, via: cluster }
references:
  - title: The assisted installer's signature
    url: https://github.com/openshift-assisted/assisted-service-mcp/blob/master/assisted_service_mcp/src/utils/log_analyzer/signatures/container_crash_analysis.py
