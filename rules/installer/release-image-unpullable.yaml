title: The release image cannot be pulled
severity: error
terminal: true
for: { subject: [Installation, BootstrapHost, ClusterDeployment, ClusterProvision] }
params: { tries: 3, grace: 10m }
proofs:
  - confidence: confirmed
    find:
      verdict: { event: release-image-not-downloaded, since: [subject.attempt, last(subject.milestones)], pick: last }
      error: { value: last(subject.pullErrors) }
  - confidence: confirmed
    find:
      error: { each: subject.pullErrors, atLeast: params.tries, pick: last }
    where: subject.kind == 'BootstrapHost'
  # The journal may have been read just before a try that passed.
  - confidence: likely
    find:
      error: { each: subject.pullErrors, pick: last }
    where: subject.kind == 'BootstrapHost'
  - confidence: confirmed
    find:
      error: { value: last(subject.pullErrors) }
      log: { each: subject.installLogs, where: log.contains('The bootstrap machine failed to download the release image') }
  - confidence: confirmed
    find:
      error: { each: subject.errorLines, where: "error.matches('unable to read image|(?:extract|pull) .*release (?:image|payload)')" }
  # Hive reads the installer's image out of the release on the hub. In minimal mode it pulls nothing, and wants the image named.
  - confidence: confirmed
    find:
      error:
        each: subject.status.conditions
        where: error.type in ['InstallImagesNotResolved', 'InstallerImageResolutionFailed'] && error.status == 'True'
    where: subject.kind == 'ClusterDeployment'
    unless:
      - subject.isInstalled
      - >-
        error.type == 'InstallImagesNotResolved' && !error.reason.matches('Fail|Deadline|Backoff') &&
        age(error.lastTransitionTime) < params.grace
    except: error.reason == 'MinimalInstallModeWithoutImageOverride'
message: "{{ subject.kind }} {{ subject }} cannot pull the release image[[: {{ first(error.gist, error) }}]]"
signature: [string(error).extract('unauthorized|authentication required|manifest unknown|x509|no such host|refused|timeout')]
remedy: |
  The error says which to correct: the pull secret (unauthorized), the mirror's contents or imageDigestSources (manifest unknown), additionalTrustBundle (x509), or DNS and the way out to the registry. Try the same pull from the cluster's network, or under Hive from the hub:
  $ oc adm release info RELEASE_IMAGE --registry-config PULL_SECRET_FILE
explanation: >
  Everything that the bootstrap host runs comes from the release image, so without it no API starts, and the installer
  only reports a wait that ran out. The host tries for ever, and a pull that passed in the end is not flagged. Its pull
  secret, mirrors and trust bundle are fixed when the Ignition files are made, so a change to them needs a new attempt.
follows:
  - { rule: release-image-unpullable, via: "peers(subject, 'BootstrapHost')" }
  - { rule: release-image-unpullable, via: "[subject.provisions, peers(subject, 'Installation')].flatten()", when: subject.kind.startsWith('Cluster') }
explains:
  - { rule: [bootstrap-api-never-up, bootstrap-not-complete], via: cluster }
