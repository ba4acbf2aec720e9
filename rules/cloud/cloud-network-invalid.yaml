title: The given subnets or network cannot be used
extends: cloud-lasting-error
find:
  error: { each: subject.errorLines }
  code:
    value: >
      first(
        error.extract(r'Invalid(?:Subnet|Vpc)ID\.NotFound|(?:subnet|vpc) ID .{1,80} does not exist|AWS(?:Subnet|VPC)DoesNotExist|no subnet IDs were found'),
        error.extract(r'No (?:public|private) subnets? (?:provided|found)|is also in zone|outside of the specified machine networks|MissingPublicSubnetForZone|PrivateSubnetInMultipleZones|InvalidInstallConfigSubnet'),
        error.extract(r'could not find subnet|failed to (?:get|retrieve) (?:virtual network|(?:compute|control plane) subnet)|NetcfgInvalidSubnet|/subnetworks/\S+ (?:was not|cannot be) found'))
message: "{{ subject.kind }} {{ subject }} names a subnet or network that cannot be used: {{ first(error.gist, error) }}"
remedy: |
  Correct the subnets in the install-config or the provider spec. They must exist in this account and region and lie inside machineNetwork. On AWS each zone needs one private subnet, and one public subnet too unless the cluster is private.
  {{ subject.howToRetry }}
  [[Side effects: {{ subject.retryEffects }}]]
explanation: >
  A cluster in an existing network uses its subnets as they are. An id from another region or account reads as one that
  does not exist, and a MachineSet for a zone with no subnet finds none.
replaces: [machine-failed, install-config-invalid, machine-stuck-provisioning, machinepool-misconfigured]
follows:
  - { rule: cloud-network-invalid, via: subject.errorSources }
