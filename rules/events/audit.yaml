# The API server's audit log. At its default level a record has the request's URI and no body.
producer: audit
pods: audit
ownPodsOnly: true
fields: { format: audit, stage: ResponseComplete, responseStatus.code: ^20 }
about: { kind: BareMetalHost, name: "{objectRef.name}", namespace: "{objectRef.namespace}" }
events:
  host-apply-audited:
    means: applied by SiteConfig
    message: /baremetalhosts/[^/?]+\?.*fieldManager=siteconfig
    unless: dryRun=
    fields: { verb: patch }
  host-patch-audited:
    means: patched by the image-based install operator
    message: /baremetalhosts/[^/]+$
    unless: dryRun=
    fields: { verb: patch|update, user.username: image-based-install }

  # Writes to an object itself. Those to its status are one controller's business.
  host-written: &written
    means: written
    message: '^/apis/metal3\.io/.*/baremetalhosts/[^/?]+(?:\?|$)'
    literals: [/baremetalhosts/]
    unless: dryRun=
    fields: { verb: ^(patch|update)$ }
    keep: { user: "{user.username}" }
  cluster-instance-written:
    <<: *written
    message: '^/apis/siteconfig\.open-cluster-management\.io/.*/clusterinstances/[^/?]+(?:\?|$)'
    literals: [/clusterinstances/]
    about: { kind: ClusterInstance, name: "{objectRef.name}", namespace: "{objectRef.namespace}" }
  image-install-written:
    <<: *written
    message: '^/apis/extensions\.hive\.openshift\.io/.*/imageclusterinstalls/[^/?]+(?:\?|$)'
    literals: [/imageclusterinstalls/]
    about: { kind: ImageClusterInstall, name: "{objectRef.name}", namespace: "{objectRef.namespace}" }
  agent-install-written:
    <<: *written
    message: '^/apis/extensions\.hive\.openshift\.io/.*/agentclusterinstalls/[^/?]+(?:\?|$)'
    literals: [/agentclusterinstalls/]
    about: { kind: AgentClusterInstall, name: "{objectRef.name}", namespace: "{objectRef.namespace}" }
  agent-written:
    <<: *written
    message: '^/apis/agent-install\.openshift\.io/.*/agents/[^/?]+(?:\?|$)'
    literals: [/agents/]
    about: { kind: Agent, name: "{objectRef.name}", namespace: "{objectRef.namespace}" }
  infraenv-written:
    <<: *written
    message: '^/apis/agent-install\.openshift\.io/.*/infraenvs/[^/?]+(?:\?|$)'
    literals: [/infraenvs/]
    about: { kind: InfraEnv, name: "{objectRef.name}", namespace: "{objectRef.namespace}" }
  deployment-written:
    <<: *written
    message: '^/apis/hive\.openshift\.io/.*/clusterdeployments/[^/?]+(?:\?|$)'
    literals: [/clusterdeployments/]
    about: { kind: ClusterDeployment, name: "{objectRef.name}", namespace: "{objectRef.namespace}" }
  machine-pool-written:
    <<: *written
    message: '^/apis/hive\.openshift\.io/.*/machinepools/[^/?]+(?:\?|$)'
    literals: [/machinepools/]
    about: { kind: MachinePool, name: "{objectRef.name}", namespace: "{objectRef.namespace}" }
  managed-cluster-written:
    <<: *written
    message: '^/apis/cluster\.open-cluster-management\.io/.*/managedclusters/[^/?]+(?:\?|$)'
    literals: [/managedclusters/]
    about: { kind: ManagedCluster, name: "{objectRef.name}", namespace: "{objectRef.namespace}" }
  hosted-cluster-written:
    <<: *written
    message: '^/apis/hypershift\.openshift\.io/.*/hostedclusters/[^/?]+(?:\?|$)'
    literals: [/hostedclusters/]
    about: { kind: HostedCluster, name: "{objectRef.name}", namespace: "{objectRef.namespace}" }
  node-pool-written:
    <<: *written
    message: '^/apis/hypershift\.openshift\.io/.*/nodepools/[^/?]+(?:/scale)?(?:\?|$)'
    literals: [/nodepools/]
    about: { kind: NodePool, name: "{objectRef.name}", namespace: "{objectRef.namespace}" }
  machine-set-written:
    <<: *written
    message: '^/apis/machine\.openshift\.io/.*/machinesets/[^/?]+(?:/scale)?(?:\?|$)'
    literals: [/machinesets/]
    about: { kind: MachineSet.machine.openshift.io, name: "{objectRef.name}", namespace: "{objectRef.namespace}" }
