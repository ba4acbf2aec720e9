title: The installer gave up on a cluster that was only slow
severity: warning
for: { run: Installation }
params: { recent: 15m }
find:
  expired: { each: run.expiries, pick: last }
  started: { event: wait-started, before: expired, pick: last, optional: true }
  version: { value: "peers(run, 'ClusterVersion')[0]" }
  waited: { value: "timestamp(expired) - timestamp(started)" }
  limit: { value: "duration(first(started.limit, expired.limit))" }
proofs:
  - confidence: confirmed
    find:
      reached: { each: run.milestones, after: expired, where: reached.stage >= expired.stage }
    message: &finished >-
      The installer gave up waiting for {{ expired.awaited }}[[ after {{ waited }}]][[ (limit {{ limit }})]],
      but the same install got there[[ {{ timestamp(reached) - timestamp(expired) }} later]]
  - confidence: confirmed
    find:
      reached:
        value: >
          first(last(version.status.history).completionTime,
            version.settled ? cond(version, 'Progressing').lastTransitionTime : null)
    where: version.isInstalled && after(reached, expired)
    # A ClusterVersion that is younger than the wait belongs to another attempt.
    unless: sure(expired.stage >= 4 && after(version.metadata.creationTimestamp, expired))
    message: *finished
  - confidence: likely
    where: version.settled && !sure(after(expired, version)) && !sure(after(version.metadata.creationTimestamp, expired))
    message: >-
      The installer gave up waiting for {{ expired.awaited }}[[ after {{ waited }}]][[ (limit {{ limit }})]],
      but the cluster is available; nothing dates that, so it may have been repaired or installed again
  - confidence: likely
    find:
      workers:
        event: operator-reported
        where: "workers.text.matches('current running replicas [1-9]') && !sure(after(started, workers))"
        pick: last
        note: some workers had joined, and others were still coming
    where: expired.stage == 5
  - confidence: likely
    find:
      progress: { event: install-progressed, before: expired, pick: last }
      earlier: { event: install-progressed, before: progress, where: earlier.percent < progress.percent, pick: last }
    where: expired.stage == 5 && timestamp(expired) - timestamp(progress) < params.recent
    unless: sure(peers(run, 'ClusterOperator').exists(o, cond(o, 'Degraded').status == 'True' && !o.isOnlyWaiting))
  - confidence: possible
    find:
      waiting: { each: "peers(run, 'ClusterOperator')", where: "present(waiting.unhealthy) && waiting.isOnlyWaiting", pick: all }
    where: expired.stage >= 5 && !sure(peers(run, 'ClusterOperator').exists(o, present(o.unhealthy) && !o.isOnlyWaiting))
unless:
  # Still not there long afterwards: it was not going to finish.
  - sure(!version.isInstalled && !present(run.milestones.filter(m, after(m, expired))) && after(version, expired) && age(expired) > first(limit, duration('40m')) * 2)
unlessFound:
  - { rule: terminal, via: cluster }
message: >-
  The installer gave up waiting for {{ expired.awaited }}[[ after {{ waited }}]][[ (limit {{ limit }})]] while the cluster was still coming up[[:
  it was waiting for the workers {{ workers.text.extract(r'waiting for \[(.*?)\]').split(' ') }}]][[: it was {{ progress.percent }}% complete and rising]][[:
  it was waiting for {{ waiting }}]]
signature: "{{ expired.awaited }}"
remedy: |
  A timeout does not stop the cluster, and no flag changes the limit. Wait again, which starts a whole new wait:
  $ [[{{ expired.stage <= 4 }}openshift-install wait-for bootstrap-complete --dir INSTALL_DIR]]
  $ openshift-install wait-for install-complete --dir INSTALL_DIR
  Have automation do the same before it calls the install failed. Under Hive, set the annotation hive.openshift.io/wait-for-install-complete-executions.
explanation: >
  Each of the installer's waits has a fixed limit, and slow machines such as AWS metal instances get no more time. The
  timeout is proven premature when the same install later reaches what was awaited; running the wait again is not a new
  attempt, but new assets are. It is only suggested when some workers had joined, the percentage was still rising, or
  every operator was merely waiting. A wait that ended on a failure which waiting cannot cure is not premature. A repair
  by hand between the timeout and the success cannot be ruled out.
references:
  - title: "Installer: waits are too short for AWS metal instances"
    url: https://github.com/openshift/installer/issues/7326
explains:
  - { rule: [operator-unavailable, operator-degraded, workers-below-minimum], via: cluster }
replaces: [install-wait-expired]
gaps:
  - withFinding: true
    when: "!sure(present(reached))"
    message: Only a later look at the cluster can prove that the install finished by itself
    collect: oc get clusterversion version -o yaml --kubeconfig INSTALL_DIR/auth/kubeconfig
