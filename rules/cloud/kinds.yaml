# What the bases in this folder read, on each kind that can carry a cloud's error:
#   errorLines    the errors that still stand, most telling first; each is a text, or an event that acts as one
#   howToRetry    what to do once the cause is put right
#   retryEffects  what else that touches, or null where it removes nothing
derived:
  - for: Installation
    fields:
      # Other programs write ERROR on a terminal too, and an error that the run went on from did not stop it.
      fatalErrors: >
        self.errors.filter(e,
          self.errors.exists(l, (l.level == 'fatal' || l.message.startsWith('failed to fetch ')) && !sure(after(e, l)))
          || ((e.message.matches('^(Error: |failed to )') || present(events(self, 'installer-started', 'attempt-started', 'wait-started')))
            && !sure(after(self.lastWait, e))))
      # From the wait for the API onwards, error lines are the operators' complaints and not the installer's own. Of a
      # controller's errors, one of a passing sort counts only if it was the last, and was still being logged near the end.
      errorLines: >
        self.isComplete ? [] : self.ownErrors + [last(self.pullErrors), self.apiError].filter(e, present(e))
      ownErrors: >
        self.gaveUpAfterProvisioning ? self.fatalErrors.filter(e, sure(after(self.expiryStart, e)))
        : !present(self.openExpiry) ? self.fatalErrors
        : self.fatalErrors + self.providerErrors.filter(e,
            e in self.lastingProviderErrors
            || (e == last(self.providerErrors) && !sure(timestamp(self.openExpiry) - timestamp(e) > duration('10m'))))
      # It got far enough for its machines to carry on, so the install can be taken up again.
      isResumable: sure(self.built in ['bootstrap', 'cluster'] || complaints(self).exists(c, c.code.contains('bootstrap')))
      howToRetry: >
        sure(self.errors.exists(e, e.message.matches('^Failed (to|while preparing to) destroy cluster'))) ? 'Then run the same command again.'
        : sure(present(peers(self, 'ClusterProvision'))) ? 'Hive ran this installer, and clears the attempt away itself before it makes another.'
        : self.built == 'nothing' ? 'Then run the installer again.'
        : self.built == 'infrastructure'
          ? 'Then remove what this attempt created with `openshift-install destroy cluster`, and install again from a clean directory.'
        : self.isAgentBased ? 'The hosts carry on without the installer, so follow them with `openshift-install agent wait-for install-complete`.'
        : self.built == 'cluster' ? 'The cluster is up and carries on, so finish with `openshift-install wait-for install-complete`.'
        : 'The machines carry on without the installer. Run `openshift-install wait-for bootstrap-complete`; only once that succeeds, destroy the bootstrap host and run `wait-for install-complete`.'
      retryEffects: >
        self.howToRetry.startsWith('Then remove')
        ? 'deletes every machine, disk, network and DNS record of the cluster in that directory, and the state and kubeconfig there. Copy the log first.'
        : self.howToRetry.startsWith('The machines') ? 'the logs on the bootstrap host go with it, and removing it sooner breaks the install.' : null

  - for: ClusterDeployment
    fields:
      # Hive keeps ProvisionFailed while it tries again. One failure is history once the next attempt runs; two are not.
      failures: >
        sure(self.isInstalled) ? [] : self.status.conditions.filter(c, c.status == 'True'
          && (c.type in ['AuthenticationFailure', 'DNSNotReady', 'InstallLaunchError'] || (c.type == 'ProvisionFailed'
            && !sure(self.status.installRestarts < 2 && self.provisions.exists(p, p.spec.attempt > 0 && p.spec.stage != 'failed')))))
      installLogs: self.failures.filter(c, c.message.matches('level=[a-z]+ msg=')).map(c, c.message)
      isLogAtHand: sure(self.provisions.exists(p, !p.isHistory && present(p.loggedErrors)))
  - for: ClusterProvision
    fields:
      failures: self.status.conditions.filter(c, c.type == 'ClusterProvisionFailed' && c.status == 'True')
      installLogs: >
        sure(self.spec.stage == 'failed' && has(self.spec.installLog)) ? [self.spec.installLog]
        : self.failures.filter(c, c.message.matches('level=[a-z]+ msg=')).map(c, c.message)
      isLogAtHand: sure(present(self.loggedErrors))
  - for: [ClusterDeployment, ClusterProvision]
    fields:
      # An install log from its last sign of progress on, less the operators' complaints.
      logTails: >
        self.installLogs.map(log, log
          .extract(r'(?s)^(?:.*(?:Creating infrastructure resources|Network infrastructure is ready|Control-plane machines are ready|API v\S+ up|Destroying the bootstrap resources))?(.*)')
          .extract(r'(?s)^(.*?)(?:msg="?Cluster operator |$)'))
      loggedErrors: >
        self.logTails.map(tail, tail.messagesIn('error|fatal')).flatten()
          .map(line, line.extract(r'(?s)^(?:failed to (?:fetch|generate asset) [^:\n]+: )*(.+)'))
          .filter(line, present(line) && !line.matches('^(Attempted to gather|[Ff]ailed to gather)'))
        + self.lastingProviderErrors
      # Controllers retry without end, so their errors count only once the wait for them has expired. Only a leading tab
      # marks the further lines of such an error, and `messagesIn` trims it.
      providerErrors: >
        self.logTails.filter(tail, tail.matches('was not ready within|machines (were not provisioned )?within|(is|are) not ready: .*context deadline'))
          .map(tail, tail.extractAll(r'level=(?:debug|warning) msg="?(?:E\d{4} [^\n]*? err=\\?"|Condition \w+ has status: [^\n]*? message: |\\t|\t)([^\n]+)'))
          .flatten()
      pullErrors: >
        self.installLogs.map(log, log.messagesIn('.').join('\n').extractAll(r'(?s)failed to download the release image.*?\nError: ([^\n]+)')).flatten()
        + self.failures.filter(c, c.reason.startsWith('Proxy')).map(c, c.reason + ': ' + c.message)
      # Hive's reason is the first class that matched anywhere in the log, so a retried error can win. The log knows better.
      errorLines: >
        self.loggedErrors + self.failures.filter(c, !c.message.matches('level=[a-z]+ msg=')
          && !(self.isLogAtHand && c.reason in ['AWSAPIRateLimitExceeded', 'FallbackResourceLimitExceeded', 'ResourceLimitExceeded', 'TargetGroupNotFound']))
          .map(c, [c.reason, c.message].join(': '))
        + [last(self.pullErrors)].filter(e, sure(present(e)))
        + self.status.conditions.filter(c, c.reason == 'InstallConfigValidationFailed' && c.status == 'False' && !sure(self.isInstalled))
          .map(c, [c.reason, c.message].join(': '))
      howToRetry: >
        !self.hasStopped ? 'Hive then tries again by itself, unless ProvisionStopped is True.'
        : self.isUp ? 'Hive has stopped, but the cluster came up, so keep the ClusterDeployment.'
        : 'Hive has stopped, so then delete the ClusterDeployment and create it again.'
      retryEffects: "self.hasStopped && !self.isUp ? self.deletionEffects : null"

  - for: [Installation, ClusterDeployment, ClusterProvision]
    fields:
      # Less those of a passing sort, which a retry cures.
      lastingProviderErrors: >
        self.providerErrors.filter(e,
          !e.matches('Throttl|RequestLimitExceeded|[Rr]ate ?[Ll]imit|TooManyRequests|NotFound|notFound|Internal ?(Server)?(Error|Failure)|backendError|Unavailable|InProgress|RetryableError|dial tcp'))

  - for: MachinePool
    fields:
      errorLines: self.errors
      dependsOn: self.listedMachines.filter(m, sure(present(m.errors)))
      # A table shows that these have failed, and only the pool says why.
      machinesInError: >
        self.listedMachines.filter(m, !sure(present(m.errors))
          && self.status.machineSets.exists(s, has(s.errorMessage) && m.name.startsWith(s.name + '-')))
      howToRetry: >
        'Then, on the cluster itself, delete the failed Machines that have no Node, so that their MachineSets make new ones. Hive refuses edits to spec.platform, so another type, zone or subnet needs a new pool.'
      retryEffects: &instance-goes "'the instance of each such Machine, if it has one, is terminated with its local disks.'"

  - for: Machine.machine.openshift.io
    fields:
      hasReadyNode: self.isOnlyUnlinked
      isControlPlane: self.isMaster
      hasFailed: self.status.phase == 'Failed'
  - for: Machine.cluster.x-k8s.io
    fields:
      hasReadyNode: sure(self.node.settled || cond(self, 'NodeHealthy').status == 'True' || cond(self, 'NodeReady').status == 'True')
      isControlPlane: "'cluster.x-k8s.io/control-plane' in self.metadata.labels"
  - for: [Machine.machine.openshift.io, Machine.cluster.x-k8s.io]
    fields:
      mayHaveNode: "!sure(!has(self.status.nodeRef.name) || self.node.settled == false)"
      # An instance that came up in the end may keep the condition of an earlier try.
      errorLines: "sure(self.status.phase in ['Provisioned', 'Running'] && !self.hasFailed) ? [] : self.errors"
      howToRetry: >
        self.hasReadyNode ? 'Its Node is Ready, so keep the Machine: without it a working host would be drained and lost.'
        : sure(self.hasFailed || (!known(self.status.phase) && present(events(self, 'machine-entered-failed'))))
          ? 'Then delete the Machine, since a failed one is never tried again' + (self.mayHaveNode ? ', but only if its Node is gone or not Ready.' : '.')
        : 'The Machine is tried again by itself. A change to its MachineSet reaches only new Machines, so delete it after one.'
      retryEffects: >
        self.hasReadyNode ? null
        : 'any Node that it has is drained and removed, and its instance is terminated or its bare-metal host deprovisioned. '
          + (sure(self.isControlPlane) ? 'It is a master, so etcd must have quorum without it, and only an active ControlPlaneMachineSet makes a new one.'
            : 'A new one is made only if a MachineSet owns it.')

  - for: NodePool
    fields:
      errorLines: >
        sure(self.settled) ? []
        : self.status.conditions.filter(c, c.type == 'AllMachinesReady' && c.status == 'False' && has(c.message)).map(c, c.message)
      howToRetry: "'Then delete any Machine of the pool that has Failed and has no Node, so that a new one is made.'"
      retryEffects: *instance-goes

  - for: ClusterOperator
    fields:
      # The errors that are a finding of their own. Ingress quotes the cloud when it cannot get its load balancer or DNS records.
      errorLines: >
        self.name == 'ingress' && (self.isDegraded || self.installerGaveUp)
        ? self.words.extractAll(r'(?:SyncLoadBalancerFailed|FailedZones): ([^\n]+)')
        : self.name == 'image-registry' && self.isAiling ? self.words.extractAll('storage backend not configured|StorageNotConfigured')
        : known(cond(self, 'Available').status) ? []
        : [last(events(self, 'router-balancer-reported'))].filter(e, sure(e.reason == 'SyncLoadBalancerFailed'))
      howToRetry: "'The ingress operator then tries again by itself.'"
      retryEffects: "null"

relations:
  # A pool's status names its MachineSets, so this joins when those were not collected.
  - from: MachinePool
    to: Machine.machine.openshift.io
    name: listedMachines
    back: listingPool
    shape: one-to-many
    acrossClusters: true
    keys:
      - from: self.status.machineSets.map(s, s.name)
        to: first(self.metadata.labels['machine.openshift.io/cluster-api-machineset'], self.name.extract('^(.+)-[a-z0-9]{5}$'))
        anyNamespace: true
