# What is known of a run of openshift-install, and of the bootstrap host that it starts.
kinds:
  # A run of openshift-install. No API serves it: it is known from its log, and named after the cluster that it builds.
  - kind: Installation
    derived:
      attempt: last(events(self, 'attempt-started'))
      # A milestone answers an earlier wait if it has `passed` that wait's `stage`. events.yaml lists the stages.
      milestones: >
        events(self, 'infrastructure-ready', 'machines-ready', 'api-up', 'control-plane-up', 'bootstrap-completed',
          'cluster-initialized', 'operators-settled', 'install-completed').since(self.attempt)
      apiMilestones: self.milestones.filter(m, m.passed.contains('api'))
      apiCameUp: present(self.apiMilestones)
      isBootstrapped: self.milestones.exists(m, m.passed.contains('bootstrap'))
      etcdLeftBootstrap: self.milestones.exists(m, m.passed.contains('etcd'))
      isInitialized: self.milestones.exists(m, m.passed.contains('initialization'))
      lastWait: last(events(self, 'wait-started'))
      timeouts: self.statedTimeouts + self.impliedTimeouts
      # The installer turned from its wait for the API to gathering logs, and the log ends before it says why.
      impliedTimeouts: >
        [last(events(self, 'api-wait-abandoned'))].since(self.attempt).filter(e, present(e)
          && !present(self.statedTimeouts.since(self.lastWait))
          && [self.lastWait].since(self.milestones).exists(w, sure(w.awaited.contains('Kubernetes API') && after(e, w))))
      statedTimeouts: >
        events(self, 'infrastructure-wait-expired', 'machines-wait-expired', 'api-wait-expired', 'bootstrap-wait-expired',
          'agent-bootstrap-wait-expired', 'etcd-member-wait-expired', 'initialization-failed', 'initialization-wait-expired',
          'agent-install-wait-expired', 'stability-wait-expired', 'console-wait-expired').since(self.attempt)
      # The etcd member's wait ends the run with the words of the bootstrap wait. If the run went on, it was only a warning.
      expiries: >
        self.timeouts.filter(e,
          e.stage == 'bootstrap' ? !self.timeouts.exists(t, t.stage == 'etcd' && sure(after(e, t))
            && !events(self, 'wait-started').exists(w, sure(after(w, t) && after(e, w))))
          : e.stage == 'etcd' ? self.timeouts.exists(t, t.stage == 'bootstrap' && sure(after(t, e))) || !sure(after(last(self.milestones), e))
          : true)
      # The line that began the last wait to expire. A paste may lack it, and then no other wait's line will do.
      expiryStart: >
        [last(self.expiries)].filter(e, present(e.opens)).map(e,
          [last(events(self, 'wait-started').filter(w, sure(after(e, w))))].since(self.attempt).filter(w,
            w.awaited.contains(e.opens)
            && !self.expiries.exists(t, t.usual == e.usual && sure(after(t, w) && after(e, t))))).flatten()[0]
      # A CI system that prints a log all at once gives every line the same stamp, so a wait looks far shorter than its limit.
      hasFalseTimes: sure((timestamp(last(self.expiries)) - timestamp(self.expiryStart)) * 2 < duration(self.expiryStart.limit))
      waited: "self.hasFalseTimes ? null : timestamp(last(self.expiries)) - timestamp(self.expiryStart)"
      # The bootstrap host could not be reached to gather its logs.
      sshFailure: last(events(self, 'bootstrap-host-unreachable').since(self.attempt))
      # Why the API did not answer, as last seen before its wait expired.
      apiError: >
        last(events(self, 'api-still-awaited', 'operators-unreadable', 'bootstrap-failed').since(self.attempt, self.expiryStart)
          .filter(e, self.openExpiry.stage == 'api' && !sure(after(e, self.openExpiry))
            && !e.error.matches('^(failed )?(waiting for Kubernetes API: )?context deadline exceeded')))
      # What the installer was busy with where the log ends, if it reports no outcome.
      # A paste may lack the line that began the wait, and then a line from within it will do.
      openWait: >
        [last(events(self, 'attempt-started', 'wait-started', 'agent-install-began', 'host-progressed')),
          last(events(self, 'install-progressed', 'operators-awaited')),
          last(events(self, 'agent-readiness-reported', 'host-status-changed')), last(events(self, 'agent-install-held'))]
          .since(self.attempt).filter(w, w.message.matches('^(Waiting|Creating|Preparing|Cluster|Host|Still)') && !self.isComplete
            && !(self.milestones + self.expiries + self.errors).exists(e,
              sure(after(e, w)) && e.message != w.message && !e.message.contains('Kube API Initialized')))[0]
      # What the cluster last said of its operators, unless the install has moved on since.
      awaitedOperators: >
        [last(events(self, 'operators-awaited'))].since(last(events(self, 'attempt-started', 'wait-started', 'cluster-initialized')))[0]
      # The last status of each host that was not fit to install, unless the install could begin after all.
      heldHosts: >
        events(self, 'host-status-changed')
          .since(last(events(self, 'attempt-started', 'agent-install-began', 'host-progressed')),
            events(self, 'agent-readiness-reported').filter(r, !r.message.contains(' not ')))
          .filter(e, e.status in ['insufficient', 'pending-for-input', 'disconnected']
            && !events(self, 'host-status-changed').exists(later, later.host == e.host && sure(after(later, e))))
      isAgentBased: >
        present(events(self, 'agent-bootstrap-wait-expired', 'agent-install-wait-expired', 'agent-install-began', 'host-progressed',
          'agent-install-held', 'rendezvous-host-unreachable', 'agent-readiness-reported', 'host-status-changed'))
        || events(self, 'api-up').exists(e, e.message.contains('Kube API Initialized'))

      # A Go crash that ended the installer, unless it went on or was run again. Any program's looks alike, so the stack must
      # be the installer's, and not that of a program which vendors it. With no stack, the installer must have been at work.
      crash: >
        [last(events(self, 'go-crashed'))].since(events(self, 'installer-started', 'attempt-started', 'wait-started',
          'api-still-awaited', 'install-progressed', 'operators-awaited', 'host-progressed', 'installer-error')).filter(e, present(e)
          && !events(self, 'installer-frame').exists(f, sure(after(f, e) && f.root.endsWith('/vendor/')))
          && (events(self, 'installer-frame').exists(f, sure(after(f, e)))
            || (!events(self, 'go-stack-began').exists(s, sure(after(s, e)))
              && e.message.matches('^panic: |^fatal error: (runtime|concurrent map|all goroutines|out of memory|stack overflow|unexpected signal|sync: )')
              && [last(events(self, 'attempt-started', 'wait-started'))]
                .since(self.timeouts, events(self, 'installer-error'), self.milestones.filter(m, m.passed.contains('bootstrap')))
                .exists(w, sure(w.message.matches('^(Creating|Waiting)'))))))
      # What went wrong in the latest attempt, and was not followed by any progress. A check that fails before anything
      # is created starts no attempt, so the next run's last word replaces it.
      errors: >
        (events(self, 'installer-error', 'installer-error-quoted', 'installer-host-failed') + self.crash)
          .since(self.attempt, last(self.milestones))
          .filter(e, !(e.message.startsWith('failed to fetch ') && !e.message.contains('failed to create cluster')
            && events(self, 'installer-error').exists(l, l.message.startsWith('failed to fetch ') && sure(after(l, e)))))
      # The error that says most. The last line often only says that an earlier step failed.
      tellingError: >
        first(last(self.errors.filter(e, e.message.matches('^Error: '))), last(self.errors.filter(e, e.level == 'fatal')), last(self.errors))
      # Known causes that the log holds apart from the errors that the run ended in.
      looseCauses: complaints(self).filter(c, c.isCause && !c.declared)
      # Controllers retry without end, so their errors count only once the wait for them has expired.
      providerErrors: events(self, 'provider-error', 'provider-condition').since(self.attempt, last(self.milestones))
      pullErrors: events(self, 'bundled-pull-error').since(self.attempt, last(self.milestones))
      # The last wait that expired, unless the install got past it after all.
      openExpiry: >
        [last(self.expiries)].filter(e, present(e) && !self.milestones.exists(m, sure(after(m, e)) && m.passed.contains(e.stage)))[0]
      # No milestone has followed the last wait that expired.
      gotNoFurther: self.milestones.filter(m, after(m, last(self.expiries))) == null
      gaveUpAfterProvisioning: self.openExpiry.phase in ['bootstrapping', 'finishing']
      gaveUpAfterApi: self.gaveUpAfterProvisioning && self.openExpiry.stage != 'api'
      gaveUpOnControlPlane: self.openExpiry.stage in ['bootstrap', 'etcd']
      # How much exists, which decides what may be advised: `nothing`, `infrastructure` that is half built and cannot be
      # taken up again, a `bootstrap` host that carries on without the installer, or a `cluster` with its own control plane.
      # Running `create cluster` again on the same assets starts an attempt, but the earlier cluster is still there.
      assets: last(events(self, 'attempt-started').filter(e, !e.message.startsWith('Creating')))
      waits: events(self, 'wait-started').since(self.attempt)
      built: >
        sure(present(events(self, 'control-plane-up', 'bootstrap-completed', 'cluster-initialized', 'operators-settled', 'install-completed',
            'install-progressed', 'operators-awaited').since(self.assets))
          || self.waits.exists(w, w.awaited.contains('to initialize')) || self.timeouts.exists(t, t.phase == 'finishing')
          || peers(self, 'ClusterVersion').exists(v, v.isInstalled)) ? 'cluster'
        : sure(self.isAgentBased || self.apiCameUp || self.timeouts.exists(t, t.phase != 'provisioning')
          || self.waits.exists(w, w.awaited.matches('Kubernetes API|bootstrap'))) ? 'bootstrap'
        : sure(self.attempt.message.startsWith('Creating') || present(self.milestones + self.timeouts + self.waits)
          || self.errors.exists(e, e.message.contains('failed to create cluster'))) ? 'infrastructure'
        : 'nothing'
      # Only `create cluster` removes the bootstrap host. Where the log shows assets but no infrastructure, the user made it.
      keepsBootstrap: >
        !self.isAgentBased && !sure(self.milestones.exists(m, m.message.startsWith('Destroying'))
          || present(events(self, 'bootstrap-removed').since(self.attempt)))
      isUserProvisioned: sure(present(self.assets) && !self.attempt.message.startsWith('Creating'))
      isComplete: self.milestones.exists(m, m.passed.contains('console'))
      # A log that holds nothing but a destroy, which came to its end.
      isTornDown: >
        sure(!present(self.attempt) && !present(self.waits) && !present(self.errors)
          && last(events(self, 'installer-started', 'command-finished')).message.startsWith('Uninstallation'))
      settled: self.isComplete || self.isTornDown
      progressedAt: first(last(self.milestones), self.attempt)
      state: "self.isComplete ? 'installed' : sure(present(self.openExpiry)) || sure(present(self.errors)) ? 'failed' : 'installing'"
      startedAt: self.attempt
      completedAt: events(self, 'install-completed').since(self.attempt)[0]
    cluster:
      inside: true
      name: self.name
      rank: 1
      versions:
        openshift-install: last(events(self, 'installer-started')).version

  # No API serves this either: it is known from its journal, and joins the cluster of the log or bundle that it came with.
  - kind: BootstrapHost
    clusterScoped: true
    fixedNames: true
    derived:
      hasReleaseImage: present(events(self, 'release-pulled', 'bootkube-progressed', 'bootkube-completed'))
      pullErrors: "self.hasReleaseImage ? [] : events(self, 'release-pull-failed')"
      errorLines: "[last(self.pullErrors)].filter(e, present(e))"
      suspended: >
        present(events(self, 'bootkube-completed'))
        || sure(peers(self, 'Installation').exists(run, run.isBootstrapped))
    cluster: { inside: true, via: [agent] }

  # A stage of one of that host's services, as bootstrap/services/*.json in a log bundle records its end.
  - kind: BootstrapStage
    clusterScoped: true
    fixedNames: true
    outlines:
      - has: [timestamp, phase, stage, result]
        fields:
          metadata.name: stage
          status.outcome: result
          status.errorMessage: errorMessage
    derived:
      # The checks of the API's addresses fail in good installs too, and stop nothing.
      hasFailed: self.status.outcome == 'failure' && !self.name.endsWith('-url')
      settled: "!self.hasFailed"
      goesByConvention: "false"
      suspended: >
        sure(peers(self, 'BootstrapHost').exists(host, host.suspended)
          || peers(self, 'Installation').exists(run, run.isBootstrapped))
    cluster: { inside: true }

relations:
  # In the assisted service's archive, the log bundle lies in the folder of the host that was chosen to bootstrap.
  - from: BootstrapHost
    to: Agent
    name: agent
    back: bootstrapHost
    acrossClusters: true
    keys:
      - from: last(events(self, 'release-pull-failed', 'bootkube-error', 'bootkube-exited')).host
        anyNamespace: true
