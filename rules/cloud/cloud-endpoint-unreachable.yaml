title: The platform's API cannot be reached or is not trusted
extends: cloud-passing-error
find:
  error:
    each: subject.errorLines
    where: >
      !error.matches(r'proxyconnect')
  code:
    value: >
      first(
        error.extract(r'(?:vCenter|vSphere|/sdk\b|network client|PlatformAuthError|amazonaws\.com|googleapis\.com|management\.azure\.com|cloud\.ibm\.com).*(x509: [a-z ]+|no such host|connection refused|no route to host|i/o timeout)'),
        error.extract(r'Error parsing CA Cert|InstallConfigNetworkBadCACert'))
  fault:
    value: >
      !code.matches('x509|Cert') ? 'network'
      : error.matches('IP SANs|x509: certificate (is valid for|is not valid for|relies on legacy Common Name)') ? 'name'
      : error.contains('certificate has expired') ? 'dates' : 'trust'
proofs:
  - { confidence: confirmed, where: error.level != 'debug' }
  - { confidence: likely }
message: "{{ subject.kind }} {{ subject }} cannot connect to the platform's API: {{ first(error.gist, error) }}"
remedy: |
  [[{{ fault == 'name' }}The endpoint's certificate is not for the name or address that was used, so trusting its CA does not help. Give the endpoint by a host name that the certificate holds, or have the certificate issued again.]]
  [[{{ fault == 'dates' }}Check the clock of the machine that calls the endpoint. If it is right, have the endpoint's certificate renewed.]]
  [[{{ fault == 'trust' }}Add the CA of the vCenter or cloud endpoint to the trust store of the machine that calls it. Under Hive it goes in the Secret that certificatesSecretRef names.]]
  [[{{ fault == 'network' }}Check the endpoint's name and region, and that the machine which calls it can resolve and reach it.]]
  {{ subject.howToRetry }}
  [[Side effects: {{ subject.retryEffects }}]]
explanation: >
  The call failed before any credentials were looked at, so replacing them does not help. A vCenter usually has a CA of
  its own, which nothing trusts until it is added.
replaces: [machine-failed, install-config-invalid, machine-stuck-provisioning, machinepool-misconfigured]
follows:
  - { rule: cloud-endpoint-unreachable, via: subject.errorSources }
