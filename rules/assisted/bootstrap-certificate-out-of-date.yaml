title: The bootstrap API server of a failed assisted install kept meeting certificates outside their dates
severity: warning
terminal: true
selfContained: true
for: { agent: Agent }
params: { lasting: 10m }
find:
  errors: { event: [bootstrap-api-refused-dates, bootstrap-api-mentioned-dates], pick: all }
  # Each run of the server has its own log, and only the errors' own times put those in order.
  end: { value: "max(errors.map(e, timestamp(e.clock)))" }
  latest: { each: errors, if: "!(timestamp(latest.clock) < end)", pick: last }
  earlier: { each: errors, if: earlier.side == latest.side && end - timestamp(earlier.clock) > params.lasting, pick: first }
  isBehind: { value: latest.side == 'before' && timestamp(latest.limit) - end > params.lasting }
if: agent.install.hasFailedOrStalled && !agent.hasRebooted
proofs:
  - confidence: likely
    severity: error
    if: isBehind
  # Hosts that are left from an earlier cluster at the same address call with expired certificates, and do no harm.
  - confidence: possible
message: >-
  The temporary API server on Agent {{ agent }}[[ ({{ agent.hostname }})]] met certificates outside their dates for
  {{ end - timestamp(earlier.clock) }}: {{ latest.gist }}
signature: "{{ latest.side == 'before' ? 'not yet valid' : 'expired' }}"
remedy:
  - say: "Compare the clocks of this host and the masters with that of the assisted service, which made the certificates:"
    run: ssh core@{{ agent.hostname }} chronyc sources
  - say: >-
      If one is wrong, set its hardware clock to UTC and give the hosts an NTP server that they can reach, before the next
      attempt.
    sideEffects: a clock that jumps can disturb whatever else runs on that host.
  - if: latest.side == 'after'
    say: If all are right, look for hosts of an earlier cluster that still call this API address. Their errors do not fail an install.
explanation: >
  An install's first certificates are made as it begins, and some last only a day. A host whose clock is far off takes
  them for expired or not yet valid, and no validation notices if all the hosts are off alike. Good installs log this error
  too, so it counts only if it lasted, and the bootstrap host of a failed or stalled install never got to its reboot.
explains:
  - { rule: agent-stage-timeout, via: agent.install.agents, if: isBehind, matching: Waiting for }
references:
  - title: The assisted installer's signature
    url: https://github.com/openshift-assisted/assisted-service-mcp/blob/master/assisted_service_mcp/src/utils/log_analyzer/signatures/api_expired_certificate_signature.py
