title: A host's BMC cannot be reached or refuses the login
severity: error
for: { host: BareMetalHost }
params: { grace: 3m, attempts: 2 }
proofs:
  - confidence: confirmed
    where: host.status.errorType in ['registration error', 'provisioned registration error']
    unless: host.status.errorCount < params.attempts
  - confidence: likely
    where: host.impliedError == 'registration error'
    unless: sure(host.status.errorCount < params.attempts)
  - confidence: likely
    find:
      failed: { each: host.openErrors, where: "failed.reason.endsWith('RegistrationError')", atLeast: params.attempts, pick: last }
    where: host.isOnlyReported
unless:
  - sure(age(host) < params.grace)
  - sure(host.isDetached)
message: "BareMetalHost {{ host }} has a {{ first(host.status.errorType, 'registration error') }}[[: {{ host.errorText }}]]"
signature: "{{ host.errorText.extract('(?i)(IPMI call failed|certificate|401|403|404|unauthorized|refused|no route to host|timed out|conflicts with|unknown BMC type)') }}"
remedy: |
  Check the BMC's address[[ ({{ host.spec.bmc.address }})]], the route to it from the metal3 pod, and the login in its Secret[[ {{ host.spec.bmc.credentialsName }}]]. The operator retries by itself, and at once if the Secret changes.
  [[The BMC's certificate is not trusted. Give it a trusted one or, on a management network that you trust, set spec.bmc.disableCertificateVerification.{{ host.errorText.matches('(?i)certificate|x509') }}]]
  $ oc get bmh {{ host.name }} -n {{ host.namespace }} -o jsonpath='{.spec.bmc}{"\n"}{.status.errorMessage}{"\n"}'
explanation: >
  Ironic must read the host's power state through its BMC before it does anything else, so the host never boots and no
  Agent appears. A "provisioned registration error" is the same fault on a host that is already running: its workload
  is unharmed, but its power cannot be managed. A Secret that is missing or incomplete has the same error type and a
  rule of its own.
