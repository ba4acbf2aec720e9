title: The base domain has no DNS zone in the account
extends: cloud-setup-error
find:
  error: { each: subject.errorLines }
  code:
    value: >
      first(
        error.extract(r'(?i)no matching Route ?53 ?(?:Hosted )?Zone found|NoMatchingRoute53Zone|no public route53 zone found|NoSuchHostedZone'),
        error.extract(r'no matching public DNS Zone found|[Pp]ublic zone for \S+ not found|Microsoft\.Network/dns[Zz]ones/\S+ under resource group \S+ was not found|ParentResourceNotFound.*dns[Zz]ones'))
message: "{{ subject.kind }} {{ subject }} has no DNS zone for its base domain: {{ first(error.gist, error) }}"
remedy: |
  Correct baseDomain, or create a public zone of exactly that name in this account and delegate it. A cluster with `publish: Internal` needs no public zone.
  {{ subject.howToRetry }}
  [[Side effects: {{ subject.retryEffects }}]]
explanation: >
  The installer puts the cluster's records in a zone that must already exist, and looks it up by name with the
  credentials that it was given. A zone in another account, project or resource group is not found.
replaces: [install-config-invalid]
follows:
  - { rule: dns-zone-missing, via: subject.errorSources }
