# openshift-install, in its log file, on a terminal, or piped.
producer: installer
pods: -provision-|ipi-install
ownPodsOnly: true
# The installer adds no fields to a record, and the controllers all do.
fields: { format: ^(plain|bare)$ }
about: { kind: Installation, name: "{cluster}", carried: true }
events:
  cluster-named:
    means: names the cluster
    message: '^(?:Waiting up to |Still waiting for the Kubernetes API|Bootstrap failed to complete).*?https://api\.(?P<cluster>[a-z0-9-]+)\.[\w.-]+:6443'
  installer-started:
    means: the installer was run
    message: '^OpenShift Installer (?P<version>\S+)'
  operator-reported:
    means: the installer reported an operator's condition
    message: '(?s)^Cluster operator (?P<operator>[a-z-]+) (?P<type>Available|Degraded|Progressing) is (?P<status>True|False|Unknown) with (?P<reason>\S*):\s*(?P<text>.*)'
    bare: true
    sets:
      - on: { kind: ClusterOperator, name: "{operator}" }
        fields:
          status.conditions[type={type}].status: "{status}"
          status.conditions[type={type}].reason: "{reason}"
          status.conditions[type={type}].message: "{text}"
  attempt-started:
    means: a new attempt began
    message: '^(?:Generating Cluster ID|Consuming Install Config from|Generated ISO at|Creating infrastructure resources)'
    expires: [operator-reported]
  wait-started:
    means: the wait began
    message: '^Waiting up to (?P<limit>\d\w+) (?:\(until [^)]*\) )?(?P<awaited>.*?)\.*$'
    expires: [operator-reported]
  api-still-awaited:
    means: the API had not answered yet
    message: '^Still waiting for the Kubernetes API: (?P<error>.*)'
  install-progressed:
    means: the install was making progress
    message: '^Still waiting for the cluster to initialize: Working towards \S+ (?:(?P<done>\d+) of \d+ done \()?(?P<percent>\d+)% complete'

  bootstrap-failed:
    means: bootstrap did not complete
    message: "^Bootstrap failed to complete: (?P<error>.*)"

  infrastructure-wait-expired:
    means: the wait for the network infrastructure expired
    message: 'infrastructure was not ready within (?P<limit>\w+)'
    bare: true
    keep: { stage: "1", awaited: the network infrastructure }
  machines-wait-expired:
    means: the wait for the control-plane machines expired
    message: 'failed to provision control-plane machines within (?P<limit>\w+)|control-plane machines were not provisioned within'
    bare: true
    keep: { stage: "2", awaited: the control-plane machines }
  api-wait-expired:
    means: the wait for the API expired
    message: '^(?:Failed waiting for Kubernetes API|(?:Bootstrap failed to complete: )?(?:failed )?waiting for Kubernetes API: )'
    bare: true
    keep: { stage: "3", awaited: the Kubernetes API }
  bootstrap-wait-expired:
    means: the wait for bootstrap expired
    message: '^(?:Bootstrap failed to complete: (?:: )?)?(?:Failed to wait for bootstrapping to complete|failed to wait for bootstrapping to complete|bootstrap process timed out)'
    bare: true
    keep: { stage: "4", awaited: bootstrapping to complete }
  initialization-wait-expired:
    means: the wait for the cluster to initialize expired
    message: '(?s)^(?:failed to initialize the cluster: (?P<error>.*)|Cluster installation timed out)'
    bare: true
    keep: { stage: "5", awaited: the cluster to initialize }
  stability-wait-expired:
    means: the wait for the operators to settle expired
    message: '^(?P<error>These cluster operators were not stable: .*)'
    bare: true
    keep: { stage: "6", awaited: the operators to stop progressing }

  infrastructure-ready:
    means: the network infrastructure was ready
    message: '^Network infrastructure is ready'
    keep: { stage: "1" }
  machines-ready:
    means: the control-plane machines were ready
    message: '^Control-plane machines are ready'
    keep: { stage: "2" }
  api-up:
    means: the API answered
    message: '^(?:API v\S+ up|Bootstrap Kube API Initialized)'
    keep: { stage: "3" }
  bootstrap-completed:
    means: bootstrap completed
    message: '^(?:Bootstrap status: complete|It is now safe to remove the bootstrap|Destroying the bootstrap resources|cluster bootstrap is complete)'
    keep: { stage: "4" }
    expires: [operator-reported]
  cluster-initialized:
    means: the cluster initialized
    message: '^(?:Cluster is initialized|Cluster is installed)'
    keep: { stage: "5" }
    expires: [operator-reported]
  install-completed:
    means: the install completed
    message: '^Install complete!'
    keep: { stage: "7" }
    expires: [operator-reported]

  # The agent-based installer logs this at level info.
  installer-host-failed:
    means: a host failed to install
    message: '(?s)^Host: (?P<host>\S+), reached installation stage Failed: (?P<error>.*)'
  installer-error:
    means: the installer reported an error
    message: '\S'
    unless: >-
      ^(?:Cluster operator |Cluster initialization failed because|The cluster should be accessible|https://docs\.|The .wait-for install-complete.|Attempted to gather|Failed to gather|Failed waiting for Kubernetes API|Failed to wait for bootstrapping|on \S+\.tf line|\d+: |with [a-z_]+\.|[EW]\d{4} )
    fields: { level: ^(error|fatal|erro)$, format: plain }
    literals: [level=error, level=fatal, ERROR, FATAL]
