# The temporary API server's log, in the bundle that the bootstrap host gathers. Its lines have no year, so `clock` dates them.
producer: assisted-bootstrap-api
path: logs_host_(?P<gatherer>[0-9a-f-]{36}).*[/!]bootstrap/containers/(?:bootstrap-control-plane/kube-apiserver|kube-apiserver-[0-9a-f]+)\.log
about: { kind: Agent, name: "{gatherer}" }
events:
  bootstrap-api-refused-dates:
    means: its temporary API server refused a certificate for its dates
    message: .
    fields:
      err: &dates '(?P<gist>x509: certificate has expired or is not yet valid: current time (?P<clock>\S+) is (?P<side>before|after) (?P<limit>[\w:+-]+))'
    literals: [has expired or is not yet valid]
  # Older releases, and the server's own clients, have the error in the message.
  bootstrap-api-mentioned-dates:
    means: its temporary API server met a certificate outside its dates
    message: *dates
    literals: [has expired or is not yet valid]
