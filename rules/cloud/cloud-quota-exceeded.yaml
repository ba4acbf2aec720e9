title: A cloud quota is used up
extends: cloud-lasting-error
find:
  error:
    each: subject.errorLines
    where: >
      !error.matches(r'(?:Tag|Request|[Rr]ate)LimitExceeded|LimitExceeded.*(?:number of tags|TagRole)|(?:[Tt]agging|tag) .*[Rr]ole.*LimitExceeded|Quota exceeded for quota metric')
  code:
    value: >
      first(
        error.extract(r'\w+LimitExceeded|\w*QuotaExceeded|LimitExceeded|TooMany(?:Buckets|LoadBalancers|HostedZones|TargetGroups|Route53Zones)|MaxSpotInstanceCountExceeded|Max spot instance count exceeded'),
        error.extract(r'more vCPU capacity than your current vCPU limit|exceeded your maximum \w+ storage limit|[Mm]aximum number of [\w ]+ has been reached'),
        error.extract(r'Quota \W{1,2}[A-Z0-9_]+\W{1,2} exceeded|Quota exceeded\. Metric: \w+|QUOTA_EXCEEDED|quotaExceeded|GCPQuota\w+|MissingQuota'),
        error.extract(r'exceeding (?:approved [\w ]+ quota|quota limits)|\w+CountLimitReached'),
        error.extract(r'put (?:the )?user over quota|over_quota|Quota exceeded for (?:resources|cores|ram|instances)|OverQuota'))
message: "{{ subject.kind }} {{ subject }} ran into a cloud quota: {{ first(error.gist, error) }}"
remedy: |
  Have the quota that the error names raised for this account and region, or free some of it. Abandoned clusters are the usual consumers.
  {{ subject.howToRetry }}
  [[Side effects: {{ subject.retryEffects }}]]
explanation: >
  The account may hold only so many of each resource, and the cluster needs more than are left. The bootstrap machine
  counts too while it exists. The look-alikes have other cures: a shortage of capacity is the cloud's and not the
  account's, and RequestLimitExceeded is a limit on calls per second.
replaces: [machine-failed, install-config-invalid, machine-stuck-provisioning, machinepool-misconfigured]
follows:
  - { rule: cloud-quota-exceeded, via: subject.errorSources }
