title: The assisted service timed out a whole install that was only slow
severity: warning
for: { install: AgentClusterInstall }
proofs:
  - confidence: confirmed
    find:
      expired: { each: install.timeouts, where: "expired.info.matches('cluster installation timeout .[0-9]|timed out while pending user action') && expired.state != 'error'", pick: last }
      text: { value: expired.info }
      finished: { each: install.finishes, after: expired, pick: first, optional: true }
    where: present(finished) || install.isInstalled
    unless: sure(install.restarts.exists(e, after(e, expired)))
  - confidence: confirmed
    find:
      text: { each: install.earlierInfos, where: "text.matches('cluster installation timeout .[0-9]|timed out while pending user action')", pick: last }
    where: install.isInstalled
  - confidence: confirmed
    find:
      text: { value: install.said }
      finished: { value: install.liveVersion.completedAt }
      expired: { value: "first(install.status.debugInfo.stateUpdateTime, cond(install, 'Completed').lastTransitionTime)" }
    where: text.matches('cluster installation timeout .[0-9]|timed out while pending user action') && after(finished, expired)
    message: >-
      The service's wait for AgentClusterInstall {{ install }} expired, but the cluster finished installing {{ timestamp(finished) - timestamp(expired) }} later: {{ text }}
  - confidence: likely
    find:
      text: { value: install.said }
      live: { value: "first(install.liveVersion, install.liveManagedCluster)" }
    where: text.matches('cluster installation timeout .[0-9]|timed out while pending user action') && present(live) && !sure(install.isInstalled)
    # A cluster that was up before the wait expired was not slow: the service was waiting for something else.
    unless: sure(after(cond(install, 'Completed').lastTransitionTime, install.liveVersion.completedAt))
    message: >-
      The service's wait for AgentClusterInstall {{ install }} expired, but its {{ live.kind }} is available: {{ text }}
message: >-
  AgentClusterInstall {{ install }} overran the time for a whole install, but the same install finished[[ {{ timestamp(finished) - timestamp(expired) }} later]]: {{ text }}
remedy: |
  The cluster works, so do not install it again.[[ The hub still counts it as failed, so import it by hand if it is not managed yet.{{ install.hasFailed }}]]
  Find what held it up for so long in the install's events. If that is normal here, raise INSTALLATION_TIMEOUT in the ConfigMap that the AgentServiceConfig's annotation unsupported.agent-install.openshift.io/assisted-service-configmap names.
explanation: >
  The service allows a whole install 24 hours unless it is told otherwise, and its giving up does not stop the hosts. The
  timeout is proven premature when the same install completed, or the cluster's own version completed after it. A cluster
  that was up before this install was created is another one. A repair by hand cannot be ruled out.
replaces: [aci-install-failed]
