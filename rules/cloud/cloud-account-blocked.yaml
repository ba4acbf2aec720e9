title: The cloud account is blocked or not yet verified
extends: cloud-lasting-error
find:
  error: { each: subject.errorLines }
  code:
    value: >
      first(
        error.extract(r'PendingVerification|account is currently blocked|AWSAccountIsBlocked'),
        error.extract(r'BILLING_DISABLED|[Bb]illing (?:must be enabled|account .{0,60}is (?:disabled|closed))|CONSUMER_SUSPENDED'),
        error.extract(r'ReadOnlyDisabledSubscription'))
message: "{{ subject.kind }} {{ subject }} uses a cloud account that may not create resources: {{ first(error.gist, error) }}"
remedy: |
  Have the account's owner settle it with the provider: finish the verification, or restore billing. A first use of an AWS region is usually verified within hours.
  {{ subject.howToRetry }}
  [[Side effects: {{ subject.retryEffects }}]]
explanation: >
  The provider has put the whole account, or its use of one region, on hold. The credentials and their permissions may
  be in order, and changing them does not help.
replaces: [machine-failed, install-config-invalid, cloud-permissions-missing, machine-stuck-provisioning, machinepool-misconfigured]
follows:
  - { rule: cloud-account-blocked, via: subject.errorSources }
