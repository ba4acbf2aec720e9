title: An organisation policy forbids a resource
extends: cloud-lasting-error
find:
  error:
    each: subject.errorLines
    where: >
      !error.matches(r'[Ff]ingerprint')
  code:
    value: >
      first(
        error.extract(r'constraints/\w+\.\w+|googleapi: Error 412|GCPPreconditionFailed'),
        error.extract(r'RequestDisallowedBy(?:Policy|Azure)'))
message: "{{ subject.kind }} {{ subject }} is refused by an organisation policy: {{ first(error.gist, error) }}"
remedy: |
  Have the project or subscription exempted from the constraint that the error names, or configure the cluster to meet it, for example as a private cluster or with the tags that it demands.
  {{ subject.howToRetry }}
  [[Side effects: {{ subject.retryEffects }}]]
explanation: >
  GCP organisation policies and Azure policy assignments are set above the project, and refuse resources whatever the
  caller's roles. Common ones forbid external addresses, service account keys, some regions, or machines without secure
  boot. GCP's status 412 nearly always means such a constraint.
replaces: [machine-failed, install-config-invalid, cloud-permissions-missing, machine-stuck-provisioning, machinepool-misconfigured]
follows:
  - { rule: cloud-denied-by-org-policy, via: subject.errorSources }
