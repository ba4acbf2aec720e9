title: The instance type is not offered there
extends: cloud-lasting-error
find:
  error:
    each: subject.errorLines
    where: >
      !error.matches(r'Capacity Restrictions')
  code:
    value: >
      first(
        error.extract(r'not supported in your requested Availability Zone|requested configuration is currently not supported|InvalidInstanceType|Invalid value \S+ for InstanceType'),
        error.extract(r'instance type \S* ?(?:not found|is not (?:available|supported) in)|GCPInstanceTypeNotFound|[Mm]achine type .{1,120} does not exist in zone|MachineType \S+ is not available in the zone|/machineTypes/\S+ was not found'),
        error.extract(r'SkuNotAvailable|NotAvailableForSubscription|resource (?:sku|SKU) with name \S+ and category \SvirtualMachines\S not found|\.type: Invalid value: \S+ not found in region'))
message: "{{ subject.kind }} {{ subject }} asks for an instance type that is not offered there: {{ first(error.gist, error) }}"
remedy: |
  Check the type's spelling, and choose a type and zones that go together. One of these lists what is offered:
  $ aws ec2 describe-instance-type-offerings --location-type availability-zone --region REGION
  $ gcloud compute machine-types list --zones ZONE
  $ az vm list-skus --location REGION --all
  {{ subject.howToRetry }}
  [[Side effects: {{ subject.retryEffects }}]]
explanation: >
  Not every zone has every type, and Azure also withholds some from some subscriptions. Unlike a shortage of capacity,
  this does not pass. The installer spreads machines over all zones unless it is given a list.
replaces: [machine-failed, install-config-invalid, machine-stuck-provisioning, machinepool-misconfigured]
follows:
  - { rule: cloud-instance-type-unavailable, via: subject.errorSources }
