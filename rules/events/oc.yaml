# What `oc create` and `oc apply` print.
producer: oc
ownPodsOnly: true
fields: { format: ^bare$ }
about: { kind: "{kind}", name: "{name}" }
events:
  manifest-rejected:
    means: the API server refused it
    message: '^(?:The |Error from server \(Invalid\): error when creating "[^"]*": )(?P<kind>[A-Z]\w+)(?:\.[a-z0-9.-]+)? "(?P<name>[a-z0-9][a-z0-9.-]*)" is invalid:\s*(?P<error>.*)'
    literals: ['" is invalid:']
    bare: true
  manifest-accepted:
    means: the API server took it
    message: '^(?P<kind>[a-z]+)\.(?:hypershift\.openshift|(?:extensions\.)?hive\.openshift|agent-install\.openshift|metal3|siteconfig\.open-cluster-management)\.io/(?P<name>[a-z0-9][a-z0-9.-]*) (?:created|configured|unchanged|patched|replaced|serverside-applied)$'
    literals: [" created", " configured", " unchanged", " patched", " replaced", " serverside-applied"]
    bare: true
