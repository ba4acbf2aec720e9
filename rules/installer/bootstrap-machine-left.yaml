title: The bootstrap machine may have been left running
severity: info
for: { run: Installation }
find:
  expired: { event: bootstrap-deletion-expired, since: run.attempt, pick: last }
message: "The installer stopped waiting for the bootstrap machine of {{ run }} to be deleted, and went on"
remedy: |
  Look in the cloud's console for the instance INFRA_ID-bootstrap, with the infraID from this cluster's metadata.json, and delete it if it is still there.
  Side effects: its logs go with it; the cluster no longer uses it. Another cluster's bootstrap instance may still be needed.
explanation: >
  This wait only warns when it runs out, and the install is not harmed. The controllers that would have finished the
  deletion stop with it, so the instance may stay and cost money.
