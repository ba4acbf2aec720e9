title: An image-based install did not finish within its timeout
severity: error
for: { install: ImageClusterInstall }
proofs:
  - confidence: confirmed
    where: install.hasTimedOut
  - confidence: likely
    find:
      expired: { each: install.loggedTimeout }
      completed: { event: image-install-completed, after: expired, absent: true }
    where: "!known(cond(install, 'Completed').reason) && !gone(install)"
message: >-
  ImageClusterInstall {{ install }} timed out[[: {{ cond(install, 'Completed').message }}]][[; the site was later found {{ install.siteVisit.state }}]]
remedy: |
  Check that the host is powered on and that the hub can reach the cluster's API. The install can still succeed, but the operator now checks only hourly. Any edit makes it look at once:
  $ oc annotate imageclusterinstall {{ install.name }} -n {{ install.namespace }} --overwrite recheck=now
  If such installs are only slow, give later ones the annotation imageclusterinstall.extensions.hive.openshift.io/install-timeout. Raising it does not undo a timeout.
explanation: >
  The clock starts when the host is told to boot, and runs for an hour unless an annotation says otherwise. The
  ClusterInstance goes on saying InProgress for ever after the timeout, so only the ImageClusterInstall shows it.
follows:
  - { rule: "*", via: install.host }
gaps:
  - withFinding: true
    when: "!known(install.host.spec.online) && !present(events(install.host, 'host-applied'))"
    message: Whether the host of {{ install }} is powered on is not known, because it was not collected
    collect: oc get bmh -n {{ install.namespace }} -o yaml --show-managed-fields
