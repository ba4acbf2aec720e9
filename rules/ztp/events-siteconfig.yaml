# The SiteConfig operator. A dry run and a real apply log the same messages; only the logger's name tells them apart.
producer: siteconfig
pods: siteconfig
workload: { deployment: siteconfig-controller-manager }
about: { kind: ClusterInstance, name: "{name}", namespace: "{namespace}" }
events:
  host-applied:
    means: applied by SiteConfig
    message: ^(?:Object applied using Server-Side Apply|Change detected in rendered object, updating it)
    fields: { logger: applyRenderedManifests, kind: ^BareMetalHost$ }
    # The record names the ClusterInstance first, and then the object that it applies.
    about: { kind: BareMetalHost, name: "{name#2|name}", namespace: "{namespace#2|namespace}" }
    keep: { pass: "{version}" }
  manifests-applied:
    means: SiteConfig applied the rendered manifests
    message: ^Finished applying the rendered manifests
    keep: { pass: "{version}" }
  status-update-failed:
    means: SiteConfig could not record its pass, and so repeats it
    message: ^failed to update ClusterInstance status post
    keep: { error: "{error}" }
  render-failed:
    means: the ClusterInstance could not be rendered
    message: ^(?:ClusterInstance validation failed|Failed to render templates|Failed to render manifests|failed to render manifests)
    fields: { level: error }
    keep: { error: "{error}" }
  render-succeeded:
    means: the ClusterInstance was rendered
    message: ^Successfully rendered templates
  rendered-object-awaited:
    means: SiteConfig was waiting for an object to go
    message: ^Waiting for object \(\S+\) to be deleted
