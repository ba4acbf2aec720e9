title: The cloud failed a request that was in order
extends: cloud-passing-error
find:
  error:
    each: subject.errorLines
    where: >
      !error.matches(r'LimitExceeded|Insufficient|on launch|User initiated')
  code:
    value: >
      first(
        error.extract(r'InternalFailure|Server\.InternalError|api error (?:InternalError|ServiceUnavailable|Unavailable)|TargetGroupNotFound|Unable to find matching route|[Ee]rror waiting for NAT Gateway|[Ee]rror waiting for instance .* to become ready'),
        error.extract(r'AWSUnableToFindMatchingRouteTable|NATGatewayFailed|ErrorCreatingNetworkLoadBalancer|FallbackInstancesFailedToBecomeReady|InconsistentTerraformResult|inconsistent result after apply'),
        error.extract(r'googleapi: Error 50[023]|GCPBackendInternalError|GCPComputeBackendTimeout|instance to create: Internal error'),
        error.extract(r'InternalExecutionError|InternalOperationError|AnotherOperationInProgress|AzureMultiOperationFailure|AzureEventualConsistencyFailure'))
proofs:
  - { confidence: likely }
unlessFound:
  - { rule: terminal, when: subject.kind == 'Installation' }
message: "{{ subject.kind }} {{ subject }} met a fault on the side of the cloud: {{ first(error.gist, error) }}"
remedy: |
  Nothing in the configuration needs to change. If it happens again, check the provider's status page and give its support the request id.
  {{ subject.howToRetry }}
  [[Side effects: {{ subject.retryEffects }}]]
explanation: >
  The cloud reported an error of its own, or did not yet know of a resource that it had just created. Another attempt
  usually passes. Beside an error that waiting cannot cure, this one is taken to be incidental.
replaces: [machine-failed, install-config-invalid, machine-stuck-provisioning, machinepool-misconfigured]
follows:
  - { rule: cloud-internal-error, via: subject.errorSources }
