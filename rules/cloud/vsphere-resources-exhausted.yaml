title: The vSphere cluster has no room for the machine
extends: cloud-lasting-error
find:
  error: { each: subject.errorLines }
  code:
    value: >
      error.extract(r'Insufficient disk space on datastore|Insufficient resources to satisfy|host does not have sufficient \w+ resources|Insufficient capacity on each physical CPU')
message: "{{ subject.kind }} {{ subject }} found no room in vSphere: {{ first(error.gist, error) }}"
remedy: |
  Free space, memory or CPU where the error says, or choose another datastore or compute cluster. Look for the machines and templates of abandoned clusters.
  {{ subject.howToRetry }}
  [[Side effects: {{ subject.retryEffects }}]]
explanation: >
  The datastore is full, or admission control will not power on another machine. Unlike a public cloud's shortage, this
  lasts until someone makes room.
replaces: [machine-failed, install-config-invalid, machine-stuck-provisioning, machinepool-misconfigured]
follows:
  - { rule: vsphere-resources-exhausted, via: subject.errorSources }
