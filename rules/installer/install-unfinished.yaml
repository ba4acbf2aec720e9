title: The installer's log stops in a wait, and the cluster has not finished
severity: warning
fallback: true
for: { run: Installation }
params: { usual: 90m }
find:
  wait: { each: run.openWait }
  version: { value: "peers(run, 'ClusterVersion')[0]" }
where:
  - cond(version, 'Available').status == 'False' && !sure(version.isInstalled)
  - after(version, timestamp(wait) + first(duration(wait.limit), params.usual))
message: "The installer's log stops with no outcome, and the cluster is still not installed after the wait would have ended: {{ wait }}"
remedy: |
  Run the wait again, which changes nothing in the cluster and reports what is missing:
  $ openshift-install [[{{ run.isAgentBased }}agent ]]wait-for install-complete --dir INSTALL_DIR
explanation: >
  A log that stops in the middle of a wait was copied while the installer ran, or the installer was interrupted or
  killed. That shows neither success nor failure, so by itself it is a gap. It is flagged only when a later look at the
  cluster shows that the install did not finish.
follows:
  - { rule: "*", via: cluster }
gaps:
  - message: >-
      The log of {{ run }} stops before the install has an outcome, so it may be running, interrupted or cut short. It ends in: {{ wait }}[[
      (last error: {{ [last(events(run, 'api-still-awaited', 'provider-error'))].filter(e, sure(after(e, wait))).map(e, first(e.error, e.gist, e)) }})]]
    when: present(wait)
    collect: openshift-install [[{{ run.isAgentBased }}agent ]]wait-for install-complete --dir INSTALL_DIR
