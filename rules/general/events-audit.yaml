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
  object-written:
    means: written
    message: '^/apis/[^/]+/[^/]+/(?:namespaces/[^/]+/)?[a-z]+/[^/?]+(?:/scale)?(?:\?|$)'
    literals:
      - /agentclusterinstalls/
      - /agents/
      - /baremetalhosts/
      - /clusterdeployments/
      - /clusterinstances/
      - /hostedclusters/
      - /imageclusterinstalls/
      - /infraenvs/
      - /machinepools/
      - /machinesets/
      - /managedclusters/
      - /nodepools/
    unless: dryRun=
    fields: { verb: ^(patch|update)$ }
    about: { kind: "{objectRef.resource}.{objectRef.apiGroup}", name: "{objectRef.name}", namespace: "{objectRef.namespace}" }
    keep: { user: "{user.username}" }
