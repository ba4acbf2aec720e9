title: A command could not use the cluster's API
severity: warning
for: { api: ApiEndpoint }
find:
  failed: { each: "[last(events(api, 'api-refused', 'api-call-failed', 'api-discovery-failed'))]", since: api.answers }
  refused: { event: api-refused, before: failed, pick: last, optional: true }
proofs:
  # A refusal or a failed lookup is normal while a cluster starts or a host reboots, so it counts only once it has lasted.
  - confidence: likely
    find:
      # A login that has run out was refused by a working API.
      run:
        event: [api-refused, api-call-failed, api-discovery-failed]
        where: "!run.message.contains('logged in')"
        since: api.answers
        pick: all
    # Two short outages may be hours apart, so one failure must fall well between the first and the last.
    where:
      - timestamp(last(run)) - timestamp(run[0]) > duration('1h')
      - run.count.sum() > 64 || run.exists(e, timestamp(e) - timestamp(run[0]) > duration('20m') && timestamp(last(run)) - timestamp(e) > duration('20m'))
  # "Is before" tells of a new certificate and a clock that is behind. A listing in another file may be the later one.
  - confidence: likely
    where: failed.message.contains('certificate has expired') && !failed.message.contains(' is before ')
    except: present(api.answers.since(failed))
  # No retry mends a certificate that is for another name or from an unknown authority.
  - confidence: possible
    where: failed.message.matches('unknown authority|certificate is valid for')
    except: present(api.answers.since(failed))
  # Every listing is from before it. Where some were not given, this stays open.
  - confidence: possible
    where: "!api.answers.exists(r, after(r, failed))"
message: "The cluster's API could not be used, and nothing later shows that it answered: {{ failed }}[[; before that: {{ refused }}]]"
signature: "{{ failed.message.contains('certificate has expired') ? 'expired' : 'silent' }}"
remedy:
  - if: failed.message.contains('certificate has expired')
    say: Check this machine's clock, then the dates of the certificate that the API serves. Renew it if it is your own. The cluster renews its own once it runs, but after a long shutdown its Nodes' certificate requests must be approved.
    run: openssl s_client -connect API_HOST:6443 </dev/null | openssl x509 -noout -issuer -dates
  - if: failed.message.contains('certificate has expired') == false
    say: Check that the API's name resolves, that the load balancer sends port 6443 to the control-plane hosts, and that those are up.
explanation: >
  What a failed command would have shown is missing, so the rest of the input cannot show that the cluster is healthy. An
  error that output from the same API follows is history. Waiting does not cure an expired certificate; the other errors
  are also those of a wrong kubeconfig, so by themselves they are a gap.
follows:
  - { rule: [bootstrap-api-never-up, bootstrap-not-complete], via: "alongside(api, 'Installation')" }
  - { rule: "*", via: "[alongside(api, 'Installation'), alongside(api, 'BootstrapHost')].flatten()" }
gaps:
  - when: present(failed)
    # After a failed step, a CI job gathers from a cluster that is not there.
    if: "!any(alongside(api, 'CiStep').hasFailed)"
    message: >-
      A call to the cluster's API failed, and nothing later shows that it answered.
      {{ failed.message.matches('localhost:8080') ? 'No kubeconfig was set'
      : failed.message.contains(' is before ') ? 'The clock of this machine is behind that of the cluster'
      : failed.message.matches('logged in|x509: ') ? 'The kubeconfig may be out of date, or of an earlier install'
      : failed.message.contains('no such host') ? 'A new name can take minutes to resolve; after that, its DNS record is missing'
      : 'That is normal for some minutes while a cluster starts or its API server restarts' }}: {{ failed }}
    collect: oc get --raw /readyz
