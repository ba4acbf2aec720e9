title: A site's backup cannot be uploaded
severity: error
for: { backup: SiteBackup }
find:
  refusal: { event: backup-upload-refused, atLeast: 2, pick: last }
unless: backup.status.phase == 'Done'
message: >
  SiteBackup {{ backup }}[[ of cluster {{ backup.clusterDeployment.name }}]]
  cannot upload to {{ refusal.bucket }}: {{ refusal.reason }}
remedy: |
  Give the operator write access to the bucket, then start the backup again:
  Side effects: none; it changes only this SiteBackup.
  $ oc annotate sitebackup {{ backup.name }} -n {{ backup.namespace }} backup.example.com/retry=now
explanation: >
  The operator retries a refused upload for ever, so the backup stays in Uploading. One refusal is normal while new
  credentials spread, and a backup that is Done has got past them.
