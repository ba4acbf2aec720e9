title: The proxy cannot be reached or is not trusted
severity: error
terminal: true
for: { subject: [Installation, BootstrapHost, ClusterDeployment, ClusterProvision, MachinePool, Machine.machine.openshift.io, Machine.cluster.x-k8s.io] }
find:
  error:
    each: "[[last(subject.pullErrors), subject.apiError], subject.errorLines].flatten()"
    where: error.matches('proxyconnect tcp|Proxy Authentication Required|^Proxy(Timeout|InvalidCABundle)')
  isUntrusted: { value: "error.matches('x509|InvalidCABundle')" }
message: >-
  {{ subject.kind }} {{ subject }} {{ isUntrusted ? 'does not trust the certificate of' : 'cannot get through' }} its proxy:
  {{ first(error.gist, error.error, error) }}
signature: "{{ isUntrusted ? 'certificate' : 'connection' }}"
remedy: |
  [[{{ isUntrusted }}Put the proxy's CA in additionalTrustBundle in the install-config.]]
  [[{{ !isUntrusted }}Check the proxy's address, port and credentials, and that it admits connections from the machine network.]]
  [[{{ error.contains(':6443') }}This call was the installer's own, so add the cluster's domain to NO_PROXY where the installer runs.]]
  Hosts that should be reached directly, such as a mirror registry, belong in noProxy.
explanation: >
  "proxyconnect" means that the connection to the proxy itself failed, so the registry or API behind it was never asked.
  The insights operator reports proxy errors on many sound clusters, and is not counted.
replaces: [machine-failed, install-config-invalid, machine-stuck-provisioning, machinepool-misconfigured]
follows:
  - { rule: proxy-misconfigured, via: "peers(subject, 'BootstrapHost')" }
  - { rule: proxy-misconfigured, via: subject.errorSources }
explains:
  - { rule: release-image-unpullable }
  - { rule: bootstrap-api-never-up, via: cluster }
  - { rule: workers-below-minimum, via: cluster, when: subject.kind.startsWith('Machine') }
  - { rule: [platform-pod-image-pull, ingress-canary-failing], via: cluster, matching: 'proxyconnect|Proxy Authentication Required' }
