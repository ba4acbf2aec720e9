title: A cloud service is not enabled for the account
extends: cloud-lasting-error
find:
  error: { each: subject.errorLines }
  code:
    value: >
      first(
        error.extract(r'OptInRequired'),
        error.extract(r'required services are not enabled|SERVICE_DISABLED|accessNotConfigured|API has not been used in project'),
        error.extract(r'MissingSubscriptionRegistration|MarketplacePurchaseEligibilityFailed|not accepted the legal terms'))
message: "{{ subject.kind }} {{ subject }} needs a cloud service that is not enabled: {{ first(error.gist, error) }}"
remedy: |
  Enable the API, register the resource provider, or accept the marketplace terms that the error names, as an owner of the account.
  {{ subject.howToRetry }}
  [[Side effects: {{ subject.retryEffects }}]]
explanation: >
  A new project or subscription has most services switched off, and a marketplace image needs its terms accepted once.
  The refusal often has status 403, but no role cures it.
replaces: [machine-failed, install-config-invalid, cloud-permissions-missing, machine-stuck-provisioning, machinepool-misconfigured]
follows:
  - { rule: cloud-service-not-enabled, via: subject.errorSources }
