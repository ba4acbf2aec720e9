title: The controller of a failed assisted install keeps being shown a certificate for another name
severity: warning
terminal: true
selfContained: true
for: { install: AgentClusterInstall }
params: { lasting: 10m, lately: 10m }
find:
  latest: { event: controller-met-wrong-certificate, about: install.record, pick: last }
  text: { value: "[latest.message, latest.error].join(' ')" }
  called: { value: "text.extract(r'certificate is valid for .*?, not ([\\w.:-]*\\w)')" }
  earliest:
    event: controller-met-wrong-certificate
    about: install.record
    where: "[earliest.message, earliest.error].join(' ').contains(', not ' + called)"
    pick: first
  end: { value: "last(events(install.record, 'controller-logged'))" }
if:
  - install.hasFailedOrStalled
  - timestamp(latest) - timestamp(earliest) > params.lasting
  - timestamp(end) - timestamp(latest) < params.lately
proofs:
  # The service learns of the cluster's progress only through these calls.
  - confidence: likely
    severity: error
    if: text.contains('/api/assisted-install/')
  - confidence: possible
message: >-
  The controller of AgentClusterInstall {{ install }} called {{ called }} for {{ timestamp(latest) - timestamp(earliest) }},
  and was shown a certificate for {{ text.extract('certificate is valid for (.*?), not ') }}
signature: "{{ text.contains('/api/assisted-install/') ? 'assisted service' : 'other server' }}"
remedy: |
  The names in the certificate show who answered. On a Node of the new cluster, see where the name leads:
  $ getent hosts {{ called }}
  If that is another server, correct the DNS record, proxy or load balancer. A wildcard under a search domain of the hosts can catch the name in Pods alone. If it is the right server, have its certificate issued again with this name.
  Side effects: either change reaches every other client of that name.
explanation: >
  The controller runs in the new cluster, and tells the service which hosts have joined and which operators are up. If it
  cannot, the service times out on a cluster that may be healthy. Good installs log this error for a while as the API and the
  routers come up, so it counts only if it lasted until the end of the log, and the install failed or stalled.
explains:
  - rule: agent-stage-timeout
    via: install.agents
    if: text.contains('/api/assisted-install/')
    matching: Waiting for controller|Configuring|Joined
  - { rule: [aci-install-stalled, aci-finalizing-stalled], if: "text.contains('/api/assisted-install/')" }
references:
  - title: The assisted installer's signature
    url: https://github.com/openshift-assisted/assisted-service-mcp/blob/master/assisted_service_mcp/src/utils/log_analyzer/signatures/api_invalid_certificate_signature.py
