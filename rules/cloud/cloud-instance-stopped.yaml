title: Something shut an instance down during the install
extends: cloud-lasting-error
find:
  error: { each: subject.errorLines }
  code:
    value: >
      error.extract(r'User initiated shutdown|UserInitiatedShutdown')
message: "{{ subject.kind }} {{ subject }} had an instance shut down from outside: {{ first(error.gist, error) }}"
remedy: |
  Look in CloudTrail for who stopped or terminated the instance, and exempt the cluster from that tool, for example with the tags that it expects.
  {{ subject.howToRetry }}
  [[Side effects: {{ subject.retryEffects }}]]
explanation: >
  The installer was waiting for an instance that someone else ended. That is usually a clean-up or compliance robot,
  which will do the same to the next attempt.
replaces: [machine-failed, install-config-invalid, cloud-internal-error, machine-stuck-provisioning, machinepool-misconfigured]
follows:
  - { rule: cloud-instance-stopped, via: subject.errorSources }
