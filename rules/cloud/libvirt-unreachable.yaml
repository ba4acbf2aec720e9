title: The installer cannot reach libvirt on the provisioning host
extends: cloud-setup-error
find:
  error: { each: subject.errorLines }
  code:
    value: >
      error.extract(r'could not connect to libvirt|LibvirtConnectionFailed|LibvirtSSHKeyPermissionDenied|failed to dial libvirt')
message: "{{ subject.kind }} {{ subject }} cannot connect to libvirt on the provisioning host: {{ first(error.gist, error) }}"
remedy: |
  [[{{ error.matches('Permission ?[Dd]enied') }}Authorise the installer's SSH key on the provisioning host, with no passphrase, and put its user in the libvirt group.]]
  Check that libvirtd runs there, and that this works as the user who runs the installer:
  $ virsh -c LIBVIRT_URI list
  {{ subject.howToRetry }}
  [[Side effects: {{ subject.retryEffects }}]]
explanation: >
  A bare-metal install runs its bootstrap machine as a virtual machine on the host that platform.baremetal.libvirtURI
  names. Under Hive the connection is made by SSH from the install pod.
replaces: [install-config-invalid]
follows:
  - { rule: libvirt-unreachable, via: subject.errorSources }
