# Proofs of premature-install-timeout: the log or the ClusterVersion dates the awaited step after the wait expired.
proofs:
  - confidence: confirmed
    find: &milestone
      reached: { each: run.milestones, after: expired, where: reached.passed.contains(expired.stage) }
      delay: &delay { value: "run.hasFalseTimes ? null : timestamp(reached) - timestamp(expired)" }
    if: done
    message: &completed >-
      The installer gave up waiting for {{ expired.awaited }}[[ after {{ waited }}]][[ (limit {{ limit }})]],
      but the same install got there[[ {{ delay }} later]], and has completed
  - confidence: confirmed
    find: *milestone
    message: &got-there >-
      The installer gave up waiting for {{ expired.awaited }}[[ after {{ waited }}]][[ (limit {{ limit }})]],
      but the same install got there[[ {{ delay }} later]]
  - confidence: confirmed
    find: &completion
      reached:
        value: >
          first(last(version.status.history).completionTime,
            version.settled ? cond(version, 'Progressing').lastTransitionTime : null)
      delay: *delay
    where: &completed-later expired.phase != 'provisioning' && versionAnswers && version.isInstalled && after(reached, expired)
    # A ClusterVersion that is younger than the wait belongs to another attempt.
    if: [&same-attempt "expired.stage == 'api' || !after(version.metadata.creationTimestamp, expired)", done]
    message: *completed
  - { confidence: confirmed, find: *completion, where: *completed-later, if: *same-attempt, message: *got-there }
