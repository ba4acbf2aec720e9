title: Two objects stand for the same server
severity: error
terminal: true
for: { object: [BareMetalHost, Agent] }
proofs:
  - confidence: confirmed
    where: object.kind == 'BareMetalHost' && object.status.errorMessage.contains('conflicts with existing node')
    message: "BareMetalHost {{ object }} is the same server as another host: {{ object.status.errorMessage }}"
  - confidence: confirmed
    find:
      # Only a host that got no Agent is compared with the rest of its InfraEnv, which may hold thousands.
      twin:
        each: >
          object.kind != 'BareMetalHost' ? [] : object.isUnregistered ? object.original
          : sure(object.status.provisioning.state != 'provisioned' && !present(object.agent) && present(object.lookalikeIn))
          ? object.lookalikeIn.lookalikes : []
        where:
          - twin.kind == 'BareMetalHost' && twin.name != object.name
          - >
            (has(object.spec.bootMACAddress) && twin.spec.bootMACAddress.lowerAscii() == object.spec.bootMACAddress.lowerAscii())
            || (has(object.spec.bmc.address) && twin.spec.bmc.address == object.spec.bmc.address)
    # The older one has the server, and a detached host has let go of it.
    unless: sure(twin.deleting || twin.isDetached || object.isDetached) || sure(after(twin.metadata.creationTimestamp, object.metadata.creationTimestamp))
    message: >-
      BareMetalHost {{ object }} has the same
      {{ sure(has(twin.spec.bmc.address) && twin.spec.bmc.address == object.spec.bmc.address) ? 'BMC address, ' + twin.spec.bmc.address : 'boot MAC, ' + object.spec.bootMACAddress }},
      as {{ twin }}
  - confidence: confirmed
    severity: warning
    find:
      twin: { each: "object.kind == 'Agent' ? object.successor : []" }
    unless: sure(twin.deleting)
message: "Agent {{ object }} is a stale record: its host has registered again, with the same MACs, as {{ twin }}"
signature: "{{ object.kind }}"
remedy: |
  [[If the MAC or BMC address was copied by mistake, correct it. If the two really are one server, detach the stale BareMetalHost before you delete it: deleting deprovisions the server.{{ object.kind == 'BareMetalHost' }}]]
  [[Delete the stale Agent, which otherwise still counts as one of its cluster's hosts:{{ object.kind == 'Agent' }}]]
  $ [[{{ object.kind == 'Agent' }}oc delete agents.agent-install.openshift.io {{ object.name }} -n {{ object.namespace }}]]
explanation: >
  Ironic accepts one node for each boot MAC, and two hosts with one BMC address fight over its power. An Agent is named by
  its board's id, so a host whose id changed registers again and leaves the old record disconnected. A spoke's copy of a
  hub's host is no duplicate, nor are two Agents that share only the MAC of a BMC's virtual NIC.
replaces: [agent-disconnected, bmh-registration-error]
explains:
  - { rule: host-never-discovered }
