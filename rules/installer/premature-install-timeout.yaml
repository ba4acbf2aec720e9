title: The installer gave up on a cluster that was only slow
extends: [install-got-there-later, install-later-seen-healthy, install-still-moving]
severity: warning
selfContained: true
for: { run: Installation }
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
# Still not there long afterwards: it was not going to finish.
except: >-
  version.isInstalled == false && run.gotNoFurther && after(version, expired)
  && age(expired) > first(limit, duration('40m')) * 2
unlessFound:
  - { rule: terminal, via: cluster }
  - { rule: [cloud-capacity-unavailable, cloud-endpoint-unreachable, bootkube-failing], via: cluster }
  # A Machine whose certificate request nobody approves stays Provisioned for ever.
  - { rule: "*", via: cluster, when: other.kind == 'CertificateSigningRequest' }
message: >-
  The installer gave up waiting for {{ expired.awaited }}[[ after {{ waited }}]][[ (limit {{ limit }})]]
  while the cluster was still coming up: it was waiting for {{ waiting }}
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
