# Proofs of premature-install-timeout: no outcome is shown, but the install was advancing when the wait expired.
params: { recent: 15m, slowestBoot: 90m }
proofs:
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
  # Every operator that is unwell only waits for another. This proof has the rule's own message.
  - confidence: possible
    find:
      waiting: { each: "peers(run, 'ClusterOperator')", where: present(waiting.unhealthy) && waiting.isOnlyWaiting, pick: all }
      failing: { each: "peers(run, 'ClusterOperator')", where: present(failing.unhealthy) && !failing.isOnlyWaiting, optional: true }
    where: expired.stage == 'initialization'
    if: "!present(failing)"
