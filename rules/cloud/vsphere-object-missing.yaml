title: The configuration names something that vCenter does not have
severity: error
terminal: true
for: { subject: [Installation, ClusterDeployment, ClusterProvision, MachinePool, Machine.machine.openshift.io, Machine.cluster.x-k8s.io] }
find:
  error: { each: subject.errorLines }
  code:
    value: >
      first(
        error.extract(r'\b(datacenter|datastore|cluster|resource pool|folder|network) \W{0,2}\x27[^\x27]+\x27 not found'),
        error.extract(r'unable to find network provided'))
where: present(code)
proofs:
  - { confidence: confirmed, where: error.level != 'debug' }
  - { confidence: likely }
message: "{{ subject.kind }} {{ subject }} names something that vCenter does not have: {{ first(error.gist, error) }}"
signature: "{{ code }}"
remedy: |
  Give the object's full inventory path, with its exact case, and check that the account may see it:
  $ govc find / -name NAME
  {{ subject.howToRetry }}
explanation: >
  Datacenters, clusters, datastores, folders and networks are looked up by path. vCenter hides what an account has no
  right to read, so a missing read permission looks the same as a wrong name.
replaces: [machine-failed, install-config-invalid]
follows:
  - { rule: vsphere-object-missing, via: subject.errorSources }
explains:
  - { rule: workers-below-minimum, via: cluster, when: subject.kind.startsWith('Machine') }
  - { rule: machine-failed, via: subject.machinesInError }
