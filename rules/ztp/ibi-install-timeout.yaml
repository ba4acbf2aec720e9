title: An image-based install did not finish within its timeout
severity: error
terminal: true
for: { install: ImageClusterInstall }
where: install.hasTimedOut
message: "ImageClusterInstall {{ install }} timed out[[: {{ cond(install, 'Completed').message }}]]"
remedy: |
  Check that the host is powered on and that the hub can reach the cluster's API. The operator goes on checking hourly, so the install can still succeed. If it is only slow, raise the limit:
  $ oc annotate imageclusterinstall {{ install.name }} -n {{ install.namespace }} --overwrite imageclusterinstall.extensions.hive.openshift.io/install-timeout=2h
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
