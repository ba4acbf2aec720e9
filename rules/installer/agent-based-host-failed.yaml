title: A host failed during an agent-based install
severity: error
terminal: true
for: { run: Installation }
find:
  failed: { event: installer-host-failed, since: run.attempt }
  recovered: { event: host-progressed, after: failed, where: recovered.host == failed.host, absent: true }
where: "!run.isInitialized"
message: "Host {{ failed.host }} failed to install: {{ failed.error }}"
signature: "{{ failed.error }}"
remedy:
  - say: "The host's logs say more, and are lost when it boots again:"
    run: ssh core@{{ failed.host }} agent-gather -O > agent-gather.tar.xz
  - say: Put right what the error names, then boot the hosts from a new image.
    sideEffects: the install starts over on every host, and overwrites each one's installation disk.
  - if: failed.error.matches('(?i)disk|device|busy|volume group|raid|partition')
    say: If the disk is in use, point rootDeviceHints at another, or wipe the old volume groups or RAID arrays from it.
    sideEffects: wiping loses their data, also on the other disks that they span.
explanation: >
  A host that reaches the stage Failed is not tried again. The installer logs this at level info and goes on waiting, so
  the run ends in a timeout or an interrupt that does not name it.
