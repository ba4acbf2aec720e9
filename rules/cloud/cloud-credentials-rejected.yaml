title: The cloud does not accept the credentials
extends: cloud-lasting-error
find:
  error:
    each: subject.errorLines
    where: >
      !error.matches(r'x509: |dial tcp|AuthFailure\.ServiceLinkedRole|Not authorized for images')
  code:
    value: >
      first(
        error.extract(r'InvalidClientTokenId|\bAuthFailure\b|not able to validate the provided access credentials|SignatureDoesNotMatch|ExpiredToken|InvalidAccessKeyId|UnrecognizedClientException|NoCredentialProviders|InvalidIdentityToken'),
        error.extract(r'invalid_grant|Invalid JWT Signature|could not find default credentials|googleapi: Error 401'),
        error.extract(r'AADSTS\d+|InvalidAuthenticationToken\w*|invalid_client'),
        error.extract(r'incorrect user name or password|BXNIM0415E|Provided API key could not be found|network client.*Authentication failed'),
        error.extract(r'^(?:InvalidCredentials|InstallConfigNetworkAuthFail|PlatformAuthError)\b'))
message: "{{ subject.kind }} {{ subject }} has credentials that the cloud does not accept: {{ first(error.gist, error) }}"
remedy: |
  Replace the key, secret or password with one that is current and belongs to this account, and check the clock of the machine that uses it. Under Hive it is in the Secret that credentialsSecretRef names.
  {{ subject.howToRetry }}
  [[Side effects: {{ subject.retryEffects }}]]
explanation: >
  The cloud could not tell who was calling: the key was deleted, has expired or is mistyped, so no attempt can pass. A
  caller that is known but not allowed lacks permissions instead. The insights operator's 403 is about a Red Hat
  account, and has nothing to do with this.
replaces: [machine-failed, install-config-invalid, machine-stuck-provisioning, machinepool-misconfigured]
follows:
  - { rule: cloud-credentials-rejected, via: subject.errorSources }
