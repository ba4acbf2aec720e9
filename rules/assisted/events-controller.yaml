# The controller that finishes an install from inside the new cluster, from the archive that the assisted service keeps.
# Only its first line names the cluster. A copy that is given by itself is left to be quoted like any other log.
producer: assisted-controller
path: controller_logs.*[/!]assisted-installer-controller[^/!]*\.logs$
about: { kind: AssistedCluster, carried: true }
events:
  controller-started:
    means: its controller started
    message: '(?s)^Start running Assisted-Controller\..*?ClusterID: "(?P<cluster>[^"]+)"'
    about: { kind: AssistedCluster, name: "{cluster}" }
  # The error stands in the message or in the field `error`.
  controller-met-wrong-certificate:
    means: its controller was shown a certificate for another name
    message: (?s).
    fields: { level: ^error$ }
    literals: ["x509: certificate is valid for"]
    keep: { error: "{error}" }
  # This dates the end of the log, which tells an error that stands from one that passed.
  controller-logged:
    means: its controller was running
    message: .
    literals: [level=info, level=warning, level=error]
    shared: true
