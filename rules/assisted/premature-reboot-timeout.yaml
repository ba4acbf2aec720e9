title: The assisted service timed out the reboot of a host that was only slow
extends: premature-host-timeout
params:
  words: timed out when pulling|failed to reboot within timeout|failed to boot from the installation disk
  finalWords: failed to boot from
message: >-
  Agent {{ agent }}[[ ({{ agent.hostname }})]] overran the time for its reboot, but the same install finished[[ {{ timestamp(finished) - timestamp(expired) }} later]]: {{ text }}
remedy: |
  The host works, so do not install it again. If nobody had to help it boot, shorten its firmware checks and network boot attempts, or raise HOST_STAGE_REBOOTING_TIMEOUT in the ConfigMap that the AgentServiceConfig's annotation unsupported.agent-install.openshift.io/assisted-service-configmap names. The service reads it only when it starts:
  Side effects: the service is down for the whole hub until its new pod is ready, so choose a time when nothing is installing.
  $ oc rollout restart deployment/assisted-service -n multicluster-engine
explanation: >
  A large server can spend most of the 40 minutes in its firmware. The service then asks for a person, and carries on when
  the host appears. The timeout is proven premature when the same install finished or the host's Node is ready. Someone
  who corrected the boot order in between leaves no trace, so that cannot be ruled out.
replaces: [agent-reboot-timeout, agent-install-failed]
