# What the bootstrap host gathers of itself and the masters. Each event is about the host that gathered it, and
# `machine` is the folder of the host that it tells of: an address, or `bootstrap`.
producer: assisted-bundle
path: logs_host_(?P<gatherer>[0-9a-f-]{36}).*[/!](?P<machine>[^/!]+)/(?:network/(?:ip-addr\.txt|resolv\.conf)|journals/(?:journal|machine-config-daemon-firstboot)\.log|containers/(?:kube-apiserver|ovnkube)-)
about: { kind: Agent, name: "{gatherer}" }
events:
  # The lines of one interface may be read as one message, which then has several addresses.
  gathered-address:
    means: a host of its cluster held an address
    message: 'inet6? [0-9a-f.:]+/\d+ .*scope global'
    keep: { machine: "{machine}" }
    bare: true
  gathered-nameserver:
    means: a host of its cluster used a DNS server
    message: '^nameserver (?P<address>[0-9a-fA-F.:]+)'
    bare: true
  gathered-lease:
    means: a host of its cluster got a DHCP lease
    message: 'dhcp[46] \(\S+\): state changed new lease, address=(?P<address>[0-9a-fA-F.:]+)'
    unless: acd (?:pending|conflict)
    keep: { machine: "{machine}", host: "{journal.host}" }
    bare: true
  # Only errors that end the program. A good install's containers log many others.
  gathered-fatal-error:
    means: a program on a host of its cluster could not start
    message: '(?P<error>.*(?:must match public address family|failed to get default gateway interface$|is too small for specified overlay MTU|os-content\S* must be empty).*)'
    literals: [must match public address family, failed to get default gateway interface, specified overlay MTU, must be empty]
    keep: { machine: "{machine}" }
    bare: true
    shared: true
