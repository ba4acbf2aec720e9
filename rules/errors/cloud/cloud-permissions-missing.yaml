title: The cloud credentials lack a permission
extends: cloud-lasting-error
says: lacks a permission in the cloud
matches:
  - current credentials insufficient
  - regex: 'not authorized to perform(?:: \S+| this operation| the requested action)'
  - regex: 'UnauthorizedOperation|\bAccessDeniedException\b|AWSInsufficientPermissions|AWSAccessDeniedSLR'
  # After a dot it is another program's name, as in D-Bus, Python and Redfish.
  - regex: '(?:^|[^.\w])AccessDenied\b'
  - regex: 'ServiceLinkedRoleCreationNotPermitted'
  - caller does not have permission
  - regex: 'Required \W{1,2}[\w.]+\W{1,2} permission|IAM_PERMISSION_DENIED'
  - regex: 'Permission \W{0,2}[\w.]+\W{0,2} (?:denied on|is required)'
  - regex: '\b(?:Linked)?AuthorizationFailed\b|Authorization_RequestDenied|AuthorizationPermissionMismatch'
  - Permission to perform this operation was denied
  - 'ServerFaultCode: NoPermission'
  - regex: '\bnot_authorized\b'
except:
  - regex: 'DBus\.Error|(?i:pull(?:ing)? image)|(?:reading|fetching) blob'
  - service control policy
  - regex: 'KMS|cloudkms'
lasting: true
remedy: |
  Grant the action that the error names to the user or role. The installer's warnings before it list every action that its own check found missing.
advice:
  - beside: [CreateServiceLinkedRole, AccessDeniedSLR]
    remedy: |
      Have an administrator create the load balancers' service-linked role once, or grant the action that the error names.
      Side effects: none; it adds one IAM role, which all load balancers of the account share.
      $ aws iam create-service-linked-role --aws-service-name elasticloadbalancing.amazonaws.com
  - beside: [Encoded authorization]
    remedy: |
      Grant the action that the error names to the user or role. The installer's warnings before it list every action that its own check found missing.
      $ aws sts decode-authorization-message --encoded-message MESSAGE
explanation: >
  The cloud knows the caller and does not allow the action. A denial by a service control policy or an organisation
  policy reads much the same, but is set above the account and has its own rule.
examples:
  - 'AWSAccessDeniedSLR: Missing prerequisite service role for load balancer'
  - 'validate AWS credentials: current credentials insufficient for performing cluster installation'
  - 'Error creating network Load Balancer: AccessDenied: User: arn:aws:iam::1:user/ci is not authorized to perform: iam:CreateServiceLinkedRole'
  - 'googleapi: Error 403: Required ''compute.networks.create'' permission for ''projects/p'', forbidden'
counterExamples:
  - 'HTTP GET https://bmc.example.com/redfish/v1/Systems/1 returned code 401. Security.1.0.AccessDenied: Unauthorized'

  - 'failed to start the unit: org.freedesktop.DBus.Error.AccessDenied: Permission denied'
  - 'BMC error: the user is not authorized to perform a reset'
