# What can be said of any kind.
derived:
  - for: "*"
    fields:
      # Only a table's AGE counts, since an object that is given in full can be judged.
      newlyMade: "!self.metadata.creationTimestamp.contains(':') && age(self) < duration('1h')"
      lingers: age(self.metadata.deletionTimestamp) > duration('2h')
      # By the conventions of Kubernetes alone. They flag nothing, and only keep a report from being clean.
      ailments: >
        [self.status.conditions.filter(c, (c.status == 'False' && c.type in ['Ready', 'Available'])
          || (c.status == 'True' && c.type.matches('^Degraded$|Fail(ed|ure|ing)$|Error$'))
          || (c.status == 'False' && c.reason.matches('Failed|Failure|Error') && !c.type.matches('Degraded|Fail|Error'))),
          [self.status.phase].filter(p, p in ['Failed', 'Lost', 'Pending']), sure(self.lingers) ? ['Terminating'] : []].flatten()
  # Its other conditions are its operator's own business, and `settled` covers the two that count.
  - { for: ClusterOperator, fields: { ailments: "[]" } }
  - for: Pod
    fields:
      justStarted: age(self) < duration('10m')
      # The Pods that install each revision of a static pod are kept when they fail, and a later one takes their place.
      ailments: >
        sure(self.status.phase == 'Succeeded') || self.name.matches(r'^(installer|revision-pruner)-\d') ? []
        : [self.waiting.map(c, c.state.waiting.reason), self.exited.map(c, c.state.terminated.reason),
          self.status.conditions.filter(c, c.status == 'False' && c.type in ['Ready', 'PodScheduled']),
          [self.status.phase].filter(p, p.matches('^(Failed|Pending|Unknown|Terminating)')),
          sure(self.lingers) ? ['Terminating'] : [],
          self.status.containerStatuses.filter(c, c.restartCount >= 5 && first(duration(c.lastState.terminated.finishedAt),
            age(first(c.lastState.terminated.finishedAt, c.lastState.terminated.finished))) < duration('10m')).map(c, 'restarting')].flatten()
