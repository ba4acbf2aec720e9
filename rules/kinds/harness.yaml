# What a script or a test waited for, where that is no resource of a known kind. It is known only from the log.
kinds:
  - kind: HarnessWait
