title: The control plane never took over from the bootstrap host
severity: error
for: { run: Installation }
find:
  expired: { each: run.openExpiry, where: run.gaveUpOnControlPlane }
  started: { value: run.expiryStart }
  failed: { event: bootstrap-failed, since: [started, run.attempt], pick: last, optional: true }
  held:
    event: [agent-install-held, rendezvous-host-unreachable]
    since: [run.attempt, "last(events(run, 'agent-install-began', 'host-progressed'))"]
    # A host that is slow to boot is out of reach at first.
    if: >-
      !held.message.startsWith('Cannot access')
      || !after(last(events(run, 'agent-readiness-reported', 'host-status-changed', 'api-up')), held)
    pick: last
    optional: true
message: >-
  Bootstrap did not complete: the installer gave up waiting for {{ expired.awaited }}[[ after {{ run.waited }}]][[
  (limit {{ duration(started.limit) }})]][[: {{ failed.error }}]][[; the install never began, and its last warning was: {{ held }}]]
signature: "{{ expired.awaited }}"
remedy:
  - if: present(held)
    say: Put right what the warning names; the install then begins by itself.
  - if: expired.stage == 'etcd'
    say: >-
      Keep the bootstrap host until etcd has dropped its member, or etcd can lose its quorum. The etcd operator says what it
      waits for:
    run: oc get etcd cluster -o yaml --kubeconfig INSTALL_DIR/auth/kubeconfig
  - if: run.isAgentBased == false
    say: >-
      Check that every control-plane host booted, can fetch its configuration from api-int on port 22623, and can pull images.
      The bundle holds their logs:
    run: openshift-install gather bootstrap --dir INSTALL_DIR
  - if: run.isAgentBased
    run: ssh core@RENDEZVOUS_HOST agent-gather -O > agent-gather.tar.xz
explanation: >
  The bootstrap host serves a temporary API until the control-plane hosts run etcd and an API server of their own. They
  did not get there in time. Nearly every operator complains after that, and all of it follows from the bootstrap,
  unless a master had joined and then fell silent or was left without a pod network, or etcd or the API server is itself
  failing: then that is the cause.
  Ignition files more than a day old are a common cause, because the certificates in them have expired.
replaces: [install-wait-expired]
follows:
  - { rule: terminal, via: cluster, when: other.kind != 'ClusterOperator' }
  - rule: [network-not-ready, master-not-ready, etcd-members-unhealthy, operator-degraded, operator-unavailable]
    via: cluster
    when: other.holdsBootstrap
  - { rule: node-not-ready, via: cluster, when: other.lostMaster }
explains:
  - { rule: "*", via: cluster, when: other.kind == 'ClusterOperator' && !other.holdsBootstrap }
  - { rule: cluster-version-failing, via: cluster }
gaps:
  - withFinding: true
    when: "!run.isAgentBased && expired.stage == 'bootstrap' && !logged('bootstrap-host')"
    message: Why the control plane did not come up is in the logs of its hosts and of the bootstrap host, which were not given
    collect: openshift-install gather bootstrap --dir INSTALL_DIR
