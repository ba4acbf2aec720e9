# Errors that were pasted without their resource. Each begins with words that only one kind uses.
producer: assisted-quoted
ownPodsOnly: true
fields: { format: ^bare$ }
about: { kind: QuotedError, carried: true }
events:
  host-error-quoted:
    means: the error of a BareMetalHost
    message: '^\s*(?:(?:errorMessage|Error Message):\s+[''"]?|(?:Normal\s+)?ProvisioningError\s+\S+\s+metal3-baremetal-controller\s+)?(?P<error>Image provisioning failed: \S.*)'
    bare: true
    keep: { of: BareMetalHost, resource: bmh }
  sync-error-quoted:
    means: the SpecSynced condition of an install or a host
    message: '^\s*(?:[Mm]essage:\s+[''"]?)?(?P<error>The Spec could not be synced due to (?:backend|an input) error: \S.*)'
    bare: true
    keep: { of: AgentClusterInstall or Agent, resource: "agentclusterinstalls,agents.agent-install.openshift.io" }
  install-error-quoted:
    means: a condition of a failed install, printed without its status
    message: '^\s*(?:Failed|Completed)\s+(?P<error>The installation (?:has )?failed: \S.*)'
    bare: true
    keep: { of: AgentClusterInstall or Agent, resource: "agentclusterinstalls,agents.agent-install.openshift.io" }
