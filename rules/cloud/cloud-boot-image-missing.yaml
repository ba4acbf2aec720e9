title: The boot image cannot be found
extends: cloud-lasting-error
find:
  error: { each: subject.errorLines }
  code:
    value: >
      first(
        error.extract(r'InvalidAMIID\.\w+|image id \S+ does not exist|Not authorized for images|no image for given (?:filters|AMI)'),
        error.extract(r'(?:[Cc]reating|create) Image: .*was not found|/global/images/\S+ was not found'),
        error.extract(r'(?:Platform|Gallery)ImageNotFound|template not found, specify valid value|image_not_found'))
message: "{{ subject.kind }} {{ subject }} cannot find its boot image: {{ first(error.gist, error) }}"
remedy: |
  Point the configuration at an image that exists in this region and that the account may read. This lists the images that belong to the release:
  $ openshift-install coreos print-stream-json
  {{ subject.howToRetry }}
  [[Side effects: {{ subject.retryEffects }}]]
explanation: >
  Machines start from an image that the installer or the MachineSet names. Image ids differ by region, old images are
  withdrawn, and a template can be deleted long after the install, which shows only at the next scale-up.
replaces: [machine-failed, install-config-invalid, machine-stuck-provisioning, machinepool-misconfigured]
follows:
  - { rule: cloud-boot-image-missing, via: subject.errorSources }
