title: An AWS service control policy denies an action
extends: cloud-lasting-error
find:
  error: { each: subject.errorLines }
  code:
    value: >
      error.extract(r'explicit deny in a service control policy|no service control policy allows|AWSDeniedBySCP')
message: "{{ subject.kind }} {{ subject }} is denied by a service control policy: {{ first(error.gist, error) }}"
remedy: |
  Ask the administrator of the AWS organisation to allow the action in this account and region, or install in an account outside that policy. No IAM policy in the account can override it.
  {{ subject.howToRetry }}
  [[Side effects: {{ subject.retryEffects }}]]
explanation: >
  A service control policy caps what anyone in the account may do, administrators included. Such policies often forbid
  other regions, IAM users, public addresses or untagged resources.
replaces: [machine-failed, install-config-invalid, cloud-permissions-missing, machine-stuck-provisioning, machinepool-misconfigured]
follows:
  - { rule: cloud-denied-by-scp, via: subject.errorSources }
