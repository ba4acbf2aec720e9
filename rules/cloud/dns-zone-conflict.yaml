title: The cluster's DNS names are already taken
extends: cloud-setup-error
find:
  error: { each: subject.errorLines }
  code:
    value: >
      first(
        error.extract(r'record set.*but it already exists|already has record sets for the domain|DNSAlreadyExists|ConflictingDomainExists'),
        error.extract(r'multiple Route53Zone found|MultipleRoute53ZonesFound|might be in use by another cluster'))
message: "{{ subject.kind }} {{ subject }} found its DNS names already in use: {{ first(error.gist, error) }}"
remedy: |
  Find out whether a cluster of this name still runs. If it does, choose another name, and save its DNS records: on AWS, clearing away this attempt can take public records of the same name with it.
  If none runs, delete the old api and *.apps records. If two zones have the base domain's name, delete the one that is not delegated.
  Side effects: whatever still uses those records, or any other in that zone, can no longer be reached by name.
  {{ subject.howToRetry }}
  [[Side effects: {{ subject.retryEffects }}]]
explanation: >
  A cluster's name and base domain make its DNS names, so two clusters cannot share both. The records are usually left
  by an earlier attempt that was not destroyed.
replaces: [install-config-invalid]
follows:
  - { rule: dns-zone-conflict, via: subject.errorSources }
