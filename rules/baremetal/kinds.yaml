# The bare-metal operator's kinds.
kinds:
  - kind: BareMetalHost
    group: metal3.io
    plural: baremetalhosts
    short: [bmh, bmhost]
    conditions: [Manageable, AvailableForProvisioning, Healthy]
    columns:
      - { header: STATUS, path: status.operationalStatus, like: OK|discovered|error|delayed|detached|servicing, wide: true }
      - { header: STATE, path: status.provisioning.state, like: &state '(externally |de)?provision(ed|ing)|registering|inspecting|preparing|available|ready|unmanaged|deleting|powering off before delete|match profile' }
      - { header: PROVISIONING STATUS, path: status.provisioning.state, like: *state, other: true }
      - { header: PROVISIONING_STATUS, path: status.provisioning.state, like: *state, other: true }
      - { header: CONSUMER, path: spec.consumerRef.name }
      - { header: BMC, path: spec.bmc.address, like: '\S+://\S+', wide: true }
      - { header: HARDWARE PROFILE, path: status.hardwareProfile, other: true }
      - { header: HARDWARE_PROFILE, path: status.hardwareProfile, other: true }
      - { header: ONLINE, path: spec.online, like: bool, always: true }
      - { header: ERROR, path: status.errorType, like: '[a-z ]+ error' }
      - { header: ERROR, path: status.errorMessage, like: text, other: true }
      - { header: AGE }
    derived:
      isDetached: >
        'baremetalhost.metal3.io/detached' in self.metadata.annotations || self.status.operationalStatus == 'detached'
      settled: >
        !has(self.status.errorType)
        && self.status.provisioning.state in ['provisioned', 'externally provisioned', 'available', 'ready', 'unmanaged']
      suspended: self.deleting || self.isRestored || 'baremetalhost.metal3.io/paused' in self.metadata.annotations
      # Old releases print the message in the ERROR column, and a query may select nothing else. Its words or the state tell the type.
      impliedError: >
        known(self.status.errorType) || !sure(has(self.status.errorMessage)) || sure(self.status.operationalStatus != 'error') ? null
        : self.status.errorMessage.matches('^(Image provisioning failed|Deploy step|Failed to (prepare to )?deploy|Cleaning failed|provisioning failed [0-9]+ times)') ? 'provisioning error'
        : self.status.errorMessage.matches('^(Introspection |Inspection |During inspection|Failed to (inspect|finish inspection|abort inspection))')
          || self.status.errorMessage.matches('^([Tt]imeout reached while inspecting|unable to start inspection|failed to run inspection)') ? 'inspection error'
        : sure(self.status.provisioning.state in ['registering', 'registration error']) ? 'registration error'
        : sure(self.status.provisioning.state == 'inspecting') ? 'inspection error'
        : sure(self.status.provisioning.state == 'preparing') ? 'preparation error'
        : sure(self.status.provisioning.state in ['provisioning', 'provisioning error']) ? 'provisioning error'
        : self.status.errorMessage.matches('^Timeout reached while cleaning|^(Failed to prepare|Validation of) node [^ ]+ for cleaning') ? 'preparation error'
        : self.status.errorMessage.matches('^(Failed to get power state|Failed to validate power driver|BMC driver [^ ]+ requires|Unknown BMC type)') ? 'registration error'
        : self.status.errorMessage.matches('^(PowerOn operation failed|Failed to change power state)') ? 'power management error' : null
      isUnregistered: sure(!has(self.status.provisioning.state) || self.status.provisioning.state == 'registering')
      # An annotation asks for a reboot, and keeps the host off for as long as it stands.
      hasRebootRequest: self.metadata.annotations.exists(key, key.startsWith('reboot.metal3.io'))
      # Its root device hints, each as `name: value`.
      diskHints: "self.spec.rootDeviceHints.map(k, k + ': ' + string(self.spec.rootDeviceHints[k]))"
      # The operator's reports that Ironic is not ready, since an Event last showed it working.
      presentOutage: events(self, 'provisioner-not-ready').since(self.operatorEvents)
      # Booted into the discovery image, as far as the host's own state tells.
      isDiscovering: >
        !has(self.status.errorType) && !sure(self.spec.online == false) && !sure(has(self.spec.consumerRef.name))
        && !sure(self.isDetached) && !sure(present(self.imageClusterInstall))
        && (self.status.provisioning.state in ['inspecting', 'provisioning']
          || (self.status.provisioning.state == 'provisioned' && !sure(self.spec.image.format != 'live-iso')))
      discoveringSince: >
        first(self.status.provisioning.state == 'inspecting' ? self.status.operationHistory.inspect.start
          : self.status.operationHistory.provision.start, self.metadata.creationTimestamp)
    cluster: { via: [imageClusterInstall, agent, clusterInstance, infraEnv, agentInstall] }

  - kind: PreprovisioningImage
    group: metal3.io
    plural: preprovisioningimages
    short: [ppimg]
    columns:
      - { header: READY, path: "status.conditions[type=Ready].status", like: status }
      - { header: REASON, path: "status.conditions[type=Ready].reason", like: '[A-Z]\w+' }
    derived:
      settled: cond(self, 'Ready').status == 'True'
    cluster: { via: [host] }

relations:
  - from: PreprovisioningImage
    to: BareMetalHost
    name: host
    back: image
    keys: [{}]

  - from: Machine.machine.openshift.io
    to: BareMetalHost
    name: host
    back: consumer
    keys:
      - to: self.spec.consumerRef.name

  - from: BareMetalHost
    to: BareMetalHost
    name: original
    back: copies
    shape: many-to-one
    keys:
      - from: "self.isUnregistered ? [self.spec.bootMACAddress.lowerAscii(), self.spec.bmc.address] : null"
        to: "self.isUnregistered ? null : [self.spec.bootMACAddress.lowerAscii(), self.spec.bmc.address]"
