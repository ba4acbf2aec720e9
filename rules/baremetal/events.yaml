# The bare-metal operator. Releases name a host under `baremetalhost` or `host`, as an object or as namespace/name.
producer: baremetal-operator
pods: baremetal-operator
workload: { deployment: metal3-baremetal-operator }
about:
  kind: BareMetalHost
  name: "{baremetalhost.name|host.name|baremetalhost|host}"
  namespace: "{baremetalhost.namespace|host.namespace}"
events:
  # The log keeps these for longer than the API server keeps the Events themselves.
  host-event-logged:
    means: the bare-metal operator recorded an Event
    message: ^publishing event$
    keep: { reason: "{reason}", text: "{message}" }
  provisioner-not-ready:
    means: the operator could not reach Ironic
    message: ^provisioner is not ready
    keep: { error: "{error|Error}" }
  host-power-requested:
    means: the operator followed spec.online
    message: ^power state change needed
    fields: { reboot process: "^(false)?$", rebootProcess: "^(false)?$" }
    keep: { online: "{expected}" }
  host-action-failed:
    means: the operator could not go on with it
    message: ^Reconciler error
    fields:
      error: '(?s)^action "(?P<step>[a-z ]+)" failed: (?P<cause>.+)'
      controller: ^((metal3-)?baremetalhost(-controller)?)?$
    literals: ['action \"']
    about: { kind: BareMetalHost, name: "{request|name}", namespace: "{namespace}" }
  host-moved-on:
    means: it went on to another state
    message: ^changing provisioning state
    keep: { to: "{new}" }
    about:
      kind: BareMetalHost
      name: "{baremetalhost.name|host.name|baremetalhost|host|Request.Name}"
      namespace: "{baremetalhost.namespace|host.namespace|Request.Namespace}"
