title: The configuration names something that vCenter does not have
extends: cloud-lasting-error
find:
  error: { each: subject.errorLines }
  code:
    value: >
      first(
        error.extract(r'\b(datacenter|datastore|cluster|resource pool|folder|network) \W{0,2}\x27[^\x27]+\x27 not found'),
        error.extract(r'(folder|datastore|resource pool) not found, specify valid value'),
        error.extract(r'unable to find network provided'))
message: "{{ subject.kind }} {{ subject }} names something that vCenter does not have: {{ first(error.gist, error) }}"
remedy: |
  Give the object's full inventory path, with its exact case, and check that the account may see it:
  $ govc find / -name NAME
  {{ subject.howToRetry }}
  [[Side effects: {{ subject.retryEffects }}]]
explanation: >
  Datacenters, clusters, datastores, folders and networks are looked up by path. vCenter hides what an account has no
  right to read, so a missing read permission looks the same as a wrong name.
replaces: [machine-failed, install-config-invalid, machine-stuck-provisioning, machinepool-misconfigured]
follows:
  - { rule: vsphere-object-missing, via: subject.errorSources }
