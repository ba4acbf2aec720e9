title: A cloud resource has no room for more tags
extends: cloud-lasting-error
find:
  error: { each: subject.errorLines }
  code:
    value: >
      error.extract(r'\w*TagLimitExceeded|LimitExceeded.*(?:number of tags|TagRole)|(?:[Tt]agging|tag) .*[Rr]ole.*LimitExceeded|TooManyTags')
message: "{{ subject.kind }} {{ subject }} cannot tag a resource that has too many tags: {{ first(error.gist, error) }}"
remedy: |
  Remove the kubernetes.io/cluster/ tags of clusters that no longer exist from the shared subnet or role, or set fewer userTags.
  Side effects: a cluster that does still exist may no longer find the subnet for its load balancers.
  {{ subject.howToRetry }}
  [[Side effects: {{ subject.retryEffects }}]]
explanation: >
  Each cluster tags the existing subnets and roles that it uses, and AWS allows a resource 50 tags. Clusters that were
  not destroyed cleanly leave theirs behind. This limit cannot be raised, which sets it apart from a quota.
replaces: [machine-failed, install-config-invalid, machine-stuck-provisioning, machinepool-misconfigured]
follows:
  - { rule: cloud-tag-limit-exceeded, via: subject.errorSources }
