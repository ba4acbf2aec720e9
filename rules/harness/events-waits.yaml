# The waits of scripts and tests: `oc wait`, and HyperShift's end-to-end tests.
producer: harness
ownPodsOnly: true
about: { kind: "{kind}", name: "{name}" }
events:
  harness-wait-requested:
    means: the command that was run
    message: '^(?:\S*/)?(?:oc|kubectl) (?:\S+ )*?wait(?P<arguments>(?: (?:-n|--namespace|--for|--timeout|--kubeconfig|--context) \S+| -\S+)* (?P<kind>[A-Za-z][\w.-]*)[/ ](?P<name>[a-z0-9][a-z0-9.-]*).*)'
    literals: ["oc wait ", "kubectl wait ", " wait --for"]
    bare: true
  harness-wait-expired:
    means: "`oc wait` gave up"
    message: '^(?:error: )?timed out waiting for the condition on (?P<kind>[a-z]+)/(?P<name>[a-z0-9][a-z0-9.-]*)'
    bare: true
  harness-wait-met:
    means: "`oc wait` saw what it waited for"
    message: '^(?P<kind>[a-z][a-z0-9.-]*)/(?P<name>[a-z0-9][a-z0-9.-]*) condition met$'
    bare: true
  test-wait-expired:
    means: the test gave up
    message: '^(?:\S+\.go:\d+: )?Failed to wait for (?P<awaited>.*?\b(?P<kind>HostedCluster|NodePool) (?P<name>[a-z0-9-]+/[a-z0-9.-]+).*?) in (?P<limit>\d[\dhms.]*s): .*(?:deadline|timed out)'
    bare: true

  other-wait-expired:
    means: "`oc wait` gave up"
    message: '^(?:error: )?timed out waiting for the condition on (?P<awaited>[a-z]+/(?P<name>[a-z0-9][a-z0-9.-]*))'
    # The kinds that the rules for harness waits are written for.
    unless: ' on (?:agents|agentclusterinstalls|agentmachines|baremetalhosts|clusterdeployments|clustergroupupgrades|clusterinstances|clusteroperators|clusterversions|hostedclusters|imageclusterinstalls|infraenvs|machineconfigpools|machinedeployments|managedclusters|nodepools|nodes|pods)/'
    bare: true
    about: &other { kind: HarnessWait, name: "{name}" }
  other-wait-met:
    means: "`oc wait` saw what it waited for"
    message: '^[a-z][a-z0-9.-]*/(?P<name>[a-z0-9][a-z0-9.-]*) condition met$'
    bare: true
    about: *other
  other-test-wait-expired:
    means: the test gave up
    message: '^(?:\S+\.go:\d+: )?Failed to wait for (?P<awaited>(?P<name>[^/~]*[^/~ ]).*?) in (?P<limit>\d[\dhms.]*s): .*(?:deadline|timed out)'
    unless: '\b(?:HostedCluster|NodePool) [a-z0-9-]+/'
    bare: true
    about: *other
