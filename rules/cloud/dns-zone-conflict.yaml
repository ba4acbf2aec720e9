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
  Find out whether a cluster of this name still runs. If it does, choose another name; if not, destroy what is left of it or delete its api and *.apps records. If two zones have the base domain's name, keep only the one that is delegated.
  {{ subject.howToRetry }}
explanation: >
  A cluster's name and base domain make its DNS names, so two clusters cannot share both. The records are usually left
  by an earlier attempt that was not destroyed.
replaces: [install-config-invalid]
follows:
  - { rule: dns-zone-conflict, via: subject.errorSources }
