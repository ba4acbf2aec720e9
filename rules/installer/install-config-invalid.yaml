title: The install-config is not valid
severity: error
terminal: true
for: { subject: [Installation, ClusterDeployment, ClusterProvision] }
proofs:
  - confidence: confirmed
    find:
      error:
        each: subject.errorLines
        where: >
          error.matches(r'invalid \W*install-config|invalid Agent Config')
          || (error.matches(r'failed to create install config|failed to load asset \W+(?:Install|Agent) Config') && error.matches(
            r'Invalid value|(?:Required|Unsupported|Duplicate) value|Too (?:long|many)|unmarshal|converting YAML|unknown field|upconvert|\b(?:platform|compute|controlPlane|networking)[.\[]\S+: (?:[^I]|I[^n])'))
          || error.matches(r'^(?:FallbackInvalidInstallConfig|GCPInvalidProjectID|InvalidAWSTags)\b')
          || error.matches(r'\b(?:platform|compute|controlPlane|networking)[.\[]\S+: (?:Invalid value|Required value|Unsupported value|Not found|Forbidden)')
        pick: last
  - confidence: confirmed
    find:
      error: { each: subject.status.conditions, where: error.type == 'RequirementsMet' && error.status == 'False' }
    where: error.reason == 'InstallConfigValidationFailed' && !sure(subject.isInstalled)
message: >-
  {{ subject.kind }} {{ subject }} has an invalid install-config:
  {{ string(first(error.gist, error)).extract(r'(?s)^(?:failed to (?:load asset|create install config)[^:]*: )*(.+)') }}
signature: "[[{{ string(error).extract(r'(\\w+): (?:Invalid value|Required value|Unsupported value|Not found|Forbidden)') }}]]"
remedy: |
  Correct the field that the error names; under Hive the file is in the Secret that installConfigSecretRef names. This run created nothing. This describes each field:
  $ openshift-install explain installconfig
explanation: >
  The installer checks its configuration before it creates anything. Some checks call the cloud, so the same words can
  wrap rejected credentials or a missing subnet, and then the rule for that cause speaks instead. An error that names no
  field and no fault of syntax is not laid to the file. Every run appends to one log, so a mistake that a later run got
  past is not flagged.
follows:
  - { rule: install-config-invalid, via: subject.errorSources }
replaces: [hive-install-never-started]
