title: The assisted service timed out finalizing a cluster that was only slow
severity: warning
for: { install: AgentClusterInstall }
proofs:
  - confidence: confirmed
    find:
      expired: { each: install.timeouts, where: "expired.info.matches('timeout while finalizing|finalizing stage') && expired.state != 'error'", pick: last }
      text: { value: expired.info }
      finished: { each: install.finishes, after: expired, pick: first, optional: true }
    where: present(finished) || install.isInstalled
    unless: sure(install.restarts.exists(e, after(e, expired)))
  - confidence: confirmed
    find:
      text: { each: install.earlierInfos, where: "text.matches('timeout while finalizing|finalizing stage')", pick: last }
    where: install.isInstalled
  - confidence: confirmed
    find:
      text: { value: install.said }
      finished: { value: install.liveVersion.completedAt }
      expired: { value: "first(install.status.debugInfo.stateUpdateTime, cond(install, 'Completed').lastTransitionTime)" }
    where: text.matches('timeout while finalizing|finalizing stage') && after(finished, expired)
    message: >-
      The service's wait for AgentClusterInstall {{ install }} expired, but the cluster finished installing {{ timestamp(finished) - timestamp(expired) }} later: {{ text }}
  - confidence: likely
    find:
      text: { value: install.said }
      live: { value: "first(install.liveVersion, install.liveManagedCluster)" }
    where: text.matches('timeout while finalizing|finalizing stage') && present(live) && !sure(install.isInstalled)
    # A cluster that was up before the wait expired was not slow: the service was waiting for something else.
    unless: sure(after(cond(install, 'Completed').lastTransitionTime, install.liveVersion.completedAt))
    message: >-
      The service's wait for AgentClusterInstall {{ install }} expired, but its {{ live.kind }} is available: {{ text }}
message: >-
  AgentClusterInstall {{ install }} overran the time for finalizing, but the same install finished[[ {{ timestamp(finished) - timestamp(expired) }} later]]: {{ text }}
remedy: |
  The cluster works, so do not install it again.[[ The hub still counts it as failed, so import it by hand if it is not managed yet.{{ install.hasFailed }}]]
  For clusters this slow, raise FINALIZING_TIMEOUT or FINALIZING_STAGE_<STAGE>_TIMEOUT in the ConfigMap that the AgentServiceConfig's annotation unsupported.agent-install.openshift.io/assisted-service-configmap names.
explanation: >
  The operators go on rolling out after the service has stopped watching. The timeout is proven premature when the same
  install completed, as it can with soft timeouts, or when the cluster's own version completed after it. An available
  cluster with no such time only suggests it. A repair by hand cannot be ruled out.
replaces: [aci-finalizing-stalled, aci-install-failed]
