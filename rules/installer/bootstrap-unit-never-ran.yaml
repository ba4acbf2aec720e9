title: The bootstrap host never ran one of its services
severity: error
selfContained: true
for: { run: Installation }
find:
  verdict: { event: bootstrap-unit-not-run, since: run.attempt, pick: last }
proofs:
  - confidence: likely
except:
  # Older installers say the same of a bundle into which they could gather nothing.
  - present(run.sshFailure)
  # The API runs only after all of these units.
  - run.apiCameUp || run.gaveUpAfterApi
message: "The bootstrap host never ran {{ verdict.unit }}, says the installer of the logs that it gathered"
signature: "{{ verdict.unit }}"
remedy: |
  Check that the host booted with this directory's bootstrap Ignition file, and look for a unit that failed or hangs before this one:
  $ ssh core@BOOTSTRAP_HOST journalctl -b -p warning
explanation: >
  Each service of the bootstrap host records its start, and the installer reads those records after a failed bootstrap. With
  none, the host did not get its configuration, or something that the service waits for never finished, such as the network.
  A bundle that is empty because SSH failed proves nothing, and is not flagged.
follows:
  - { rule: [release-image-unpullable, proxy-misconfigured, bootstrap-stage-failed], via: cluster }
explains:
  - { rule: bootstrap-api-never-up, via: cluster }
