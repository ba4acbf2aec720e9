- name: two refusals, and the backup is still uploading
  files:
    terminal.txt: |
      $ oc get clusterdeployments -n elm
      NAME   INFRAID     PLATFORM   REGION      VERSION   CLUSTERTYPE   PROVISIONSTATUS   POWERSTATE   AGE
      elm    elm-x4k2p   aws        us-east-1   4.18.3                  Provisioned       Running      9d
      $ oc get sitebackups -n elm
      NAME      CLUSTER   PHASE       AGE
      nightly   elm       Uploading   2h
      $ oc logs -n backups deploy/backup-operator
      time="2026-03-04T02:00:10Z" level=error msg="upload to bucket vault-1 refused: AccessDenied" name=nightly namespace=elm
      time="2026-03-04T02:05:10Z" level=error msg="upload to bucket vault-1 refused: AccessDenied" name=nightly namespace=elm
  findings:
    - backup-upload-failing SiteBackup/nightly error confirmed
  says: ["of cluster elm cannot upload to vault-1: AccessDenied"]
  nearMisses:
    - { name: it finished, replace: ["Uploading", "Done     "] }
    - name: it was refused only once
      replace: ['02:05:10Z" level=error msg="upload to bucket vault-1 refused: AccessDenied', '02:05:10Z" level=info msg="upload began']
