title: The bootstrap machine may have been left running
severity: info
for: { run: Installation }
find:
  expired: { event: bootstrap-deletion-expired, where: "!sure(after(run.attempt, expired))", pick: last }
message: "The installer stopped waiting for the bootstrap machine of {{ run }} to be deleted, and went on"
remedy: |
  Look in the cloud's console for an instance whose name ends in -bootstrap, and delete it if it is still there.
explanation: >
  This wait only warns when it runs out, and the install is not harmed. The controllers that would have finished the
  deletion stop with it, so the instance may stay and cost money.
