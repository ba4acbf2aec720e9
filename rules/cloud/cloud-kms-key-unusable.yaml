title: The key that encrypts the disks cannot be used
extends: cloud-lasting-error
find:
  error: { each: subject.errorLines }
  code:
    value: >
      first(
        error.extract(r'InvalidKMSKey\.\w+|Client error on launch|DefaultEbsKmsKeyInsufficientPermissions|KMS\.?(?:Disabled|InvalidState|NotFound|AccessDenied)\w*'),
        error.extract(r'cloudkms\.cryptoKeyVersions\.use\w+|Cloud KMS error'),
        error.extract(r'KeyVaultAccessForbidden|DiskEncryptionSet\w*NotFound'))
message: "{{ subject.kind }} {{ subject }} cannot use the key that encrypts its disks: {{ first(error.gist, error) }}"
remedy: |
  Check that the key exists in this region and is enabled, and let its policy admit the installer's and the machine API's identities. If the configuration names no key, it is the account's default:
  $ [[{{ error.matches('KMSKey|on launch|Ebs') }}aws ec2 get-ebs-default-kms-key-id --region REGION]]
  {{ subject.howToRetry }}
  [[Side effects: {{ subject.retryEffects }}]]
explanation: >
  An instance whose root disk cannot be encrypted is created and then ends at once, so on AWS the error often says only
  "Client error on launch". The key's own policy decides, and permissions granted in IAM alone may not be enough.
replaces: [machine-failed, install-config-invalid, cloud-internal-error, machine-stuck-provisioning, machinepool-misconfigured]
follows:
  - { rule: cloud-kms-key-unusable, via: subject.errorSources }
