title: A cloud resource has no room for more tags
severity: error
terminal: true
for: { subject: [Installation, ClusterDeployment, ClusterProvision, MachinePool, Machine.machine.openshift.io, Machine.cluster.x-k8s.io] }
find:
  error: { each: subject.errorLines }
  code:
    value: >
      error.extract(r'\w*TagLimitExceeded|LimitExceeded.*(?:number of tags|TagRole)|(?:[Tt]agging|tag) .*[Rr]ole.*LimitExceeded|TooManyTags')
where: present(code)
proofs:
  - { confidence: confirmed, where: error.level != 'debug' }
  - { confidence: likely }
message: "{{ subject.kind }} {{ subject }} cannot tag a resource that has too many tags: {{ first(error.gist, error) }}"
signature: "{{ code }}"
remedy: |
  Remove the kubernetes.io/cluster/ tags of clusters that no longer exist from the shared subnet or role, or set fewer userTags.
  {{ subject.howToRetry }}
explanation: >
  Each cluster tags the existing subnets and roles that it uses, and AWS allows a resource 50 tags. Clusters that were
  not destroyed cleanly leave theirs behind. This limit cannot be raised, which sets it apart from a quota.
replaces: [machine-failed, install-config-invalid]
follows:
  - { rule: cloud-tag-limit-exceeded, via: subject.errorSources }
explains:
  - { rule: workers-below-minimum, via: cluster, when: subject.kind.startsWith('Machine') }
  - { rule: machine-failed, via: subject.machinesInError }
