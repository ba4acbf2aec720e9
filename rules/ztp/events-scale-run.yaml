# A scale run's name-and-reason files, which have no header.
producer: scale-run
path: (?:^|[/!])(?:(?:ici|aci|cgu)\.status|cluster-install-failures)$
events:
  image-install-listed:
    means: listed with this reason
    message: ^(?P<name>[a-z0-9-]+)\s+(?P<reason>ClusterInstallation\w+)$
    bare: true
    about: { kind: ImageClusterInstall, name: "{name}" }
    sets:
      - fields: { "status.conditions[type=Completed].reason": "{reason}" }
  agent-install-listed:
    means: listed with this reason
    message: ^(?P<name>[a-z0-9-]+)\s+(?P<reason>Installation\w+)$
    bare: true
    about: { kind: AgentClusterInstall, name: "{name}" }
    sets:
      - fields: { "status.conditions[type=Completed].reason": "{reason}" }
  upgrade-listed:
    means: listed with this reason
    message: ^(?P<name>[a-z0-9-]+)\s+(?P<reason>TimedOut|Completed)$
    bare: true
    about: { kind: ClusterGroupUpgrade, name: "{name}" }
    sets:
      - fields: { "status.conditions[type=Succeeded].reason": "{reason}" }
  # The run visits each site whose install failed. The line does not say how the site was installed.
  site-visited:
    means: found in this state after its install had failed
    message: ^(?P<name>[a-z0-9-]+)\s+(?P<state>ClusterVersionAvailable|APIDown|Offline/Unreachable|ManyOperatorsIncomplete)$
    bare: true
    about: { kind: ManagedCluster, name: "{name}" }
