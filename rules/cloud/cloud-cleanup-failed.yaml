title: The installer could not remove its temporary resources
extends: cloud-setup-error
find:
  error: { each: subject.errorLines }
  code:
    value: >
      error.extract(r'DeleteConflict|ErrorDeletingIAMRole|InstallerFailedToDestroyResources|failed to destroy using Terraform|terraform destroy: |(?:error destroying|failed to destroy) bootstrap|failed during the destroy bootstrap hook|failed to delete bootstrap machine')
  # Hive keeps no install directory, and the same errors can end the removal of a whole cluster.
  isResumable: { value: "sure(subject.kind == 'Installation' && (subject.built in ['bootstrap', 'cluster'] || code.contains('bootstrap')))" }
message: "{{ subject.kind }} {{ subject }} could not remove its temporary cloud resources: {{ first(error.gist, error) }}"
remedy: |
  Detach whatever was added to the resource from outside, such as a policy that the account attaches to every new role.
  [[{{ isResumable }}The cluster itself may be sound, so finish the clean-up and go on.]]
  [[Side effects: deletes the bootstrap machine with its logs, and its bucket and firewall rules. It runs only if the wait before it succeeds.{{ isResumable }}]]
  $ [[{{ isResumable }}openshift-install wait-for bootstrap-complete --dir INSTALL_DIR && openshift-install destroy bootstrap --dir INSTALL_DIR]]
  $ [[{{ isResumable }}openshift-install wait-for install-complete --dir INSTALL_DIR]]
  [[{{ !isResumable }}{{ subject.howToRetry }}]]
  [[Side effects: {{ subject.retryEffects }}{{ !isResumable }}]]
explanation: >
  Once the control plane stands, the installer deletes the bootstrap machine with its role, rules and bucket, and stops
  if it cannot. What is left costs money, and the bucket holds the cluster's secrets.
replaces: [install-config-invalid]
follows:
  - { rule: cloud-cleanup-failed, via: subject.errorSources }
