title: The cloud's API refused calls that came too fast
extends: cloud-passing-error
find:
  error: { each: subject.errorLines }
  code:
    value: >
      first(
        error.extract(r'Throttling(?:Exception)?: |RequestLimitExceeded|AWSAPIRateLimitExceeded|AWSRoute53Timeout|waiting for state to become .INSYNC'),
        error.extract(r'[Rr]ateLimitExceeded|RATE_LIMIT_EXCEEDED|Quota exceeded for quota metric|GCPTooManyIAMUpdatesInFlight'),
        error.extract(r'TooManyRequests|SubscriptionRequestsThrottled'))
proofs:
  - { confidence: likely }
unlessFound:
  - { rule: terminal, when: subject.kind == 'Installation' }
message: "{{ subject.kind }} {{ subject }} was throttled by the cloud: {{ first(error.gist, error) }}"
remedy: |
  Run fewer installs at once in this account, or spread them over several accounts, and look for other tools that poll its API.
  {{ subject.howToRetry }}
  [[Side effects: {{ subject.retryEffects }}]]
explanation: >
  Calls are limited for the whole account, so busy CI accounts throttle each other's installs. Most throttled calls are
  retried and pass; only one that ended the attempt is flagged. A Route 53 change that never reaches INSYNC is usually
  throttling too, and not a fault in the zone.
replaces: [machine-failed, install-config-invalid, machine-stuck-provisioning, machinepool-misconfigured]
follows:
  - { rule: cloud-api-throttled, via: subject.errorSources }
