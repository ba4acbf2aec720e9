title: The installer sets an ACL that S3 no longer allows
extends: cloud-setup-error
find:
  error: { each: subject.errorLines }
  code:
    value: >
      error.extract(r'AccessControlListNotSupported')
message: "{{ subject.kind }} {{ subject }} cannot set an ACL on its bootstrap bucket: {{ first(error.gist, error) }}"
remedy: |
  Use a newer patch release of the installer, which sets no ACL on the bucket.
  {{ subject.howToRetry }}
  [[Side effects: {{ subject.retryEffects }}]]
explanation: >
  New S3 buckets have had ACLs switched off since April 2023, and older installers set one on the bucket that holds the
  bootstrap configuration. It looks like a missing permission, but no policy cures it.
replaces: [install-config-invalid]
follows:
  - { rule: cloud-bucket-acl-refused, via: subject.errorSources }
