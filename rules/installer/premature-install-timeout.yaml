title: The installer gave up on a cluster that was only slow
severity: warning
selfContained: true
for: { run: Installation }
params: { recent: 15m, slowestBoot: 90m }
find:
  expired: { each: run.expiries, pick: last }
  started: { value: run.expiryStart }
  version: { value: "peers(run, 'ClusterVersion')[0]" }
  waited: { value: run.waited }
  limit: { value: "duration(first(started.limit, expired.limit))" }
  # The ClusterVersion is available before the last two waits begin, so it cannot answer them.
  versionAnswers: { value: "!(expired.stage in ['stability', 'console'])" }
  done: { value: run.isComplete || (version.settled && versionAnswers) }
  # Who has yet to remove the bootstrap host, which the run that gave up never came to.
  remover: { value: "expired.phase == 'finishing' || !run.keepsBootstrap ? 'nobody' : run.isUserProvisioned ? 'user' : 'installer'" }
  # The installer's removal below begins with this wait, so it is not advised twice.
  awaitsBootstrap: { value: "expired.phase != 'finishing' && remover != 'installer' && !run.etcdLeftBootstrap" }
proofs:
  # It got there afterwards, as the log or the cluster shows.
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

  # It was still making progress.
  - confidence: likely
    find:
      workers:
        event: operator-reported
        where: workers.text.matches('current running replicas [1-9]')
        since: [started, run.attempt]
        pick: last
        note: some workers had joined, and others were still coming
    where: expired.stage == 'initialization'
    message: >-
      The installer gave up waiting for {{ expired.awaited }}[[ after {{ waited }}]][[ (limit {{ limit }})]]
      while the cluster was still coming up[[: it was waiting for the workers {{ workers.text.extract(r'waiting for \[(.*?)\]').split(' ') }}]]
  - confidence: likely
    find:
      progress: { event: install-progressed, before: expired, pick: last }
      earlier: { event: install-progressed, before: progress, where: earlier.percent < progress.percent, since: run.attempt, pick: last }
      degraded: { each: "peers(run, 'ClusterOperator')", where: "cond(degraded, 'Degraded').status == 'True' && !degraded.isOnlyWaiting", optional: true }
    where: expired.stage == 'initialization' && !run.hasFalseTimes && timestamp(expired) - timestamp(progress) < params.recent
    except: present(degraded)
    message: >-
      The installer gave up waiting for {{ expired.awaited }}[[ after {{ waited }}]][[ (limit {{ limit }})]]
      while the cluster was still coming up: it was {{ progress.percent }}% complete and rising
  # An instance exists and has not joined yet. Metal instances take much longer to boot, and get no more time.
  - confidence: likely
    find:
      booting:
        each: peers(run, 'Machine.machine.openshift.io')
        where:
          - booting.status.phase == 'Provisioned'
          - booting.metadata.labels['machine.openshift.io/instance-type'].matches(r'[.-]metal')
        if: "!(age(booting) > params.slowestBoot)"
        pick: all
    where: expired.stage in ['bootstrap', 'initialization']
    message: &booting >-
      The installer gave up waiting for {{ expired.awaited }}[[ after {{ waited }}]][[ (limit {{ limit }})]]
      while the cluster was still coming up: the Machines {{ booting.name }} were still booting
  - confidence: possible
    find:
      booting:
        each: peers(run, 'Machine.machine.openshift.io')
        where: booting.status.phase == 'Provisioned'
        if: "!(age(booting) > params.slowestBoot)"
        pick: all
    where: expired.stage == 'initialization'
    message: *booting
  - confidence: likely
    find:
      host: { event: host-progressed, before: expired, pick: last }
    where: expired.stage in ['bootstrap', 'initialization'] && timestamp(expired) - timestamp(host) < params.recent
    message: >-
      The installer gave up waiting for {{ expired.awaited }}[[ after {{ waited }}]][[ (limit {{ limit }})]]
      while the cluster was still coming up[[: host {{ host.host }} had just reached the stage {{ host.step }}]]
  - confidence: possible
    find:
      waiting: { each: "peers(run, 'ClusterOperator')", where: present(waiting.unhealthy) && waiting.isOnlyWaiting, pick: all }
      failing: { each: "peers(run, 'ClusterOperator')", where: present(failing.unhealthy) && !failing.isOnlyWaiting, optional: true }
    where: expired.stage == 'initialization'
    if: "!present(failing)"
    message: &waiting >-
      The installer gave up waiting for {{ expired.awaited }}[[ after {{ waited }}]][[ (limit {{ limit }})]]
      while the cluster was still coming up: it was waiting for {{ waiting }}
# Still not there long afterwards: it was not going to finish.
except: >-
  version.isInstalled == false && run.gotNoFurther && after(version, expired)
  && age(expired) > first(limit, duration('40m')) * 2
unlessFound:
  - { rule: terminal, via: cluster }
  - { rule: [cloud-capacity-unavailable, cloud-endpoint-unreachable, bootkube-failing], via: cluster }
  # A Machine whose certificate request nobody approves stays Provisioned for ever.
  - { rule: "*", via: cluster, when: other.kind == 'CertificateSigningRequest' }
message: *waiting
signature: "{{ expired.awaited }}"
remedy:
  - if: done
    say: |
      The install completed, so there is nothing to wait for on this cluster.
      No flag changes the limit, so have automation run `wait-for` again before it calls an install failed.
  - if: "!done"
    say: A timeout does not stop the cluster, and no flag changes the limit. Wait again, which starts a whole new wait.
  - if: "!done && awaitsBootstrap && !run.isAgentBased"
    run: openshift-install wait-for bootstrap-complete --dir INSTALL_DIR
  - if: "!done && awaitsBootstrap && run.isAgentBased"
    run: openshift-install agent wait-for bootstrap-complete --dir INSTALL_DIR
  - if: remover == 'user'
    say: Once bootstrap is complete, take the bootstrap host out of the load balancer and delete it, if it is still there.
    sideEffects: its logs go with it.
  - if: remover == 'installer'
    say: Remove the bootstrap host if it is still there, which no wait does; by hand, if the installer did not make it.
    sideEffects: deletes the bootstrap machine with its logs, and its bucket and firewall rules. It runs only if the wait before it succeeds.
    run: openshift-install wait-for bootstrap-complete --dir INSTALL_DIR && openshift-install destroy bootstrap --dir INSTALL_DIR
  - if: "!done && !run.isAgentBased"
    run: openshift-install wait-for install-complete --dir INSTALL_DIR
  - if: "!done && run.isAgentBased"
    run: openshift-install agent wait-for install-complete --dir INSTALL_DIR
  - if: "!done"
    say: Have automation do the same before it calls the install failed.
  - if: "!present(limit) && present(expired.usual)"
    say: The input does not show when this wait began; its limit is usually {{ expired.usual }}.
  - if: expired.phase == 'finishing' && !run.isAgentBased
    say: Under Hive, set the annotation hive.openshift.io/wait-for-install-complete-executions.
explanation: >
  Each of the installer's waits has a fixed limit, and slow machines such as AWS metal instances get no more time. The
  timeout is proven premature when the same install later reaches what was awaited; running the wait again is not a new
  attempt, but new assets are. It is only suggested when some workers had joined or were booting, a host or the
  percentage was still advancing, or every operator was merely waiting. A wait that ended on a failure which waiting
  cannot cure is not premature. A repair by hand between the timeout and the success cannot be ruled out.
references:
  - title: "Installer: the fixed waits can be too short for slow machines"
    url: https://github.com/openshift/installer/issues/7326
explains:
  # An operator that was seen unwell after the install had finished has a fault of its own.
  - { rule: "*", via: cluster, if: "other.kind == 'ClusterOperator' && !after(other, reached)" }
replaces: [install-wait-expired, bootstrap-api-never-up, bootstrap-not-complete]
gaps:
  - withFinding: true
    if: "!present(reached)"
    message: Only a later look at the cluster can prove that the install finished by itself
    collect: oc get clusterversion version -o yaml --kubeconfig INSTALL_DIR/auth/kubeconfig
