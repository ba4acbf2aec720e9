title: Something shut an instance down during the install
severity: error
terminal: true
for: { subject: [Installation, ClusterDeployment, ClusterProvision, MachinePool, Machine.machine.openshift.io, Machine.cluster.x-k8s.io] }
find:
  error: { each: subject.errorLines }
  code:
    value: >
      error.extract(r'User initiated shutdown|UserInitiatedShutdown')
where: present(code)
proofs:
  - { confidence: confirmed, where: error.level != 'debug' }
  - { confidence: likely }
message: "{{ subject.kind }} {{ subject }} had an instance shut down from outside: {{ first(error.gist, error) }}"
signature: "{{ code }}"
remedy: |
  Look in CloudTrail for who stopped or terminated the instance, and exempt the cluster from that tool, for example with the tags that it expects.
  {{ subject.howToRetry }}
explanation: >
  The installer was waiting for an instance that someone else ended. That is usually a clean-up or compliance robot,
  which will do the same to the next attempt.
replaces: [machine-failed, install-config-invalid, cloud-internal-error]
follows:
  - { rule: cloud-instance-stopped, via: subject.errorSources }
explains:
  - { rule: workers-below-minimum, via: cluster, when: subject.kind.startsWith('Machine') }
  - { rule: machine-failed, via: subject.machinesInError }
