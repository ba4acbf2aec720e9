title: One of the installer's waits expired
severity: error
for: { run: Installation }
find:
  expired: { each: run.openExpiry }
  started: { event: wait-started, before: expired, pick: last, optional: true }
  lastSeen: { event: api-still-awaited, before: expired, where: expired.stage == 3, pick: last, optional: true }
  failed: { event: bootstrap-failed, after: started, where: expired.stage <= 4, pick: last, optional: true }
message: >-
  The installer gave up waiting for {{ expired.awaited }}[[ after {{ timestamp(expired) - timestamp(started) }}]][[ (limit {{ duration(first(started.limit, expired.limit)) }})]][[:
  {{ first(expired.error, lastSeen.error, failed) }}]]
signature: "{{ expired.awaited }}"
remedy: |
  Nothing shows that the cluster was still making progress, so find what stopped it before you wait again.
  $ [[{{ expired.stage <= 4 }}openshift-install gather bootstrap --dir INSTALL_DIR]]
  $ [[{{ expired.stage > 4 }}oc adm must-gather --kubeconfig INSTALL_DIR/auth/kubeconfig]]
explanation: >
  The installer reports which wait ran out and not why. Where the input shows a failure in the same cluster, that is the
  cause and this is its consequence. After a failed bootstrap nearly every operator complains, and all of that follows
  from the bootstrap.
follows:
  - { rule: terminal, via: cluster }
  - { rule: "*", via: cluster, when: expired.stage > 4 }
explains:
  - { rule: [operator-unavailable, operator-degraded], via: cluster, when: expired.stage <= 4 }
