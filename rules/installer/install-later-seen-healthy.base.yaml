# Proofs of premature-install-timeout: what was awaited is healthy in a later look, but nothing says since when.
proofs:
  - confidence: likely
    where: expired.phase != 'provisioning' && versionAnswers && version.settled
    if: "!after(expired, version) && !after(version.metadata.creationTimestamp, expired)"
    message: >-
      The installer gave up waiting for {{ expired.awaited }}[[ after {{ waited }}]][[ (limit {{ limit }})]],
      but the cluster is available; nothing dates that, so it may have been repaired or installed again
  # Only the operators that this wait named can answer it.
  - confidence: likely
    find:
      unstable: { each: "expired.error.extract(r'\\[(.*)\\]').split(',')", if: expired.stage == 'stability', pick: all }
      calm:
        each: peers(run, 'ClusterOperator')
        where: calm.name in unstable && calm.settled && cond(calm, 'Progressing').status == 'False'
        since: expired
        pick: all
      restless: { each: unstable, where: "!(restless in calm.name)", absent: true }
    message: >-
      The installer gave up waiting for {{ expired.awaited }}[[ after {{ waited }}]][[ (limit {{ limit }})]],
      but {{ unstable }} settled afterwards
