title: The cloud credentials lack a permission
extends: cloud-lasting-error
find:
  error:
    each: subject.errorLines
    where: >
      !error.matches(r'service control policy|KMS|cloudkms')
  code:
    value: >
      first(
        error.extract(r'UnauthorizedOperation|AccessDenied\w*|current credentials insufficient|AWSInsufficientPermissions|not authorized to perform|ServiceLinkedRoleCreationNotPermitted'),
        error.extract(r'Required \W{1,2}[\w.]+\W{1,2} permission|IAM_PERMISSION_DENIED|Permission \W{0,2}[\w.]+\W{0,2} (?:denied on|is required)|caller does not have permission'),
        error.extract(r'\w*AuthorizationFailed|Authorization_RequestDenied|AuthorizationPermissionMismatch'),
        error.extract(r'Permission to perform this operation was denied|ServerFaultCode: NoPermission|not_authorized'))
message: "{{ subject.kind }} {{ subject }} lacks a permission in the cloud: {{ first(error.gist, error) }}"
remedy: |
  Grant the action that the error names to the user or role. The installer's warnings before it list every action that its own check found missing.
  [[{{ error.matches('CreateServiceLinkedRole|AccessDeniedSLR') }}Here it is enough that an administrator creates the load balancers' service-linked role once:]]
  [[Side effects: none; it adds one IAM role, which all load balancers of the account share.{{ error.matches('CreateServiceLinkedRole|AccessDeniedSLR') }}]]
  $ [[{{ error.matches('CreateServiceLinkedRole|AccessDeniedSLR') }}aws iam create-service-linked-role --aws-service-name elasticloadbalancing.amazonaws.com]]
  $ [[{{ error.contains('Encoded authorization') }}aws sts decode-authorization-message --encoded-message MESSAGE]]
  {{ subject.howToRetry }}
  [[Side effects: {{ subject.retryEffects }}]]
explanation: >
  The cloud knows the caller and does not allow the action. A denial by a service control policy or an organisation
  policy reads much the same, but is set above the account and has its own rule.
replaces: [machine-failed, install-config-invalid, machine-stuck-provisioning, machinepool-misconfigured]
follows:
  - { rule: cloud-permissions-missing, via: subject.errorSources }
