title: The service that bootstraps the cluster keeps failing
severity: error
for: { subject: [BootstrapHost, Installation] }
params: { failures: 3 }
proofs:
  - confidence: likely
    find:
      exited: { event: bootkube-exited, atLeast: params.failures, pick: last }
      error: { event: bootkube-error, pick: last, optional: true }
  # A paste may hold only one turn of the loop, but systemd counts them.
  - confidence: likely
    find:
      restarted: { event: bootkube-restarted, where: int(restarted.restarts) >= params.failures, pick: last }
      error: { event: bootkube-error, pick: last, optional: true }
  - confidence: likely
    find:
      stage: { event: [bootkube-stage-failed, konnectivity-stage-failed], since: subject.attempt, pick: last }
    where: subject.openExpiry.phase != 'finishing'
message: "bootkube keeps failing on the bootstrap host[[ at the stage {{ stage.step }}]][[, where it could not {{ stage.task }}]][[: {{ error.gist }}]]"
signature: ["first(stage.step, stage.task, error.gist)"]
remedy: |
  Read the lines before each exit. If bootkube was waiting for the control plane, look at those hosts.
  $ ssh core@BOOTSTRAP_HOST journalctl -b -u bootkube.service
  If they name a manifest, correct it and install again from a clean directory.
  Side effects: the machines of this attempt must be removed first, and their logs go with them. Keep the old directory until then.
explanation: >
  bootkube renders the manifests and runs the temporary control plane, and systemd starts it again whenever it fails. One
  or two failures are common in an install that succeeds. A manifest that was added by hand and cannot be parsed fails it
  every time.
references:
  - title: "Installer: the verdicts of `analyze`"
    url: https://github.com/openshift/installer/blob/main/pkg/gather/service/analyze.go
follows:
  - { rule: [release-image-unpullable, proxy-misconfigured], via: cluster }
explains:
  - { rule: [bootstrap-api-never-up, bootstrap-not-complete], via: cluster }
