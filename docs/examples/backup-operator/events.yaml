producer: backup-operator
pods: backup-operator
about: { kind: SiteBackup, name: "{name}", namespace: "{namespace}" }
events:
  backup-upload-refused:
    means: the bucket refused the upload
    message: '^upload to bucket (?P<bucket>\S+) refused: (?P<reason>.+)'
