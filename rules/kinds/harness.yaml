# What a script or a test waited for, where that is no resource of a known kind. It is known only from the log.
kinds:
  # No API serves it. Without a plural it would count as an installer run, which stands for a cluster of its own.
  - kind: HarnessWait
    plural: harnesswaits
