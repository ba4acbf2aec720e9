title: A host's or an install's error was pasted without its resource
severity: warning
symptom: true
for: { quote: QuotedError }
find:
  quoted: { event: [host-error-quoted, sync-error-quoted, install-error-quoted], pick: last }
  owners: { value: "quoted.of == 'BareMetalHost' ? alongside(quote, 'BareMetalHost') : [alongside(quote, 'AgentClusterInstall'), alongside(quote, 'Agent')].flatten()" }
  shown: { value: "owners.exists(o, o.kind == 'BareMetalHost' ? has(o.status.errorMessage) : quoted.error.startsWith('The Spec') ? cond(o, 'SpecSynced').status == 'False' : o.hasFailed)" }
proofs:
  # Resources that could own it say more than the quote. Where they do not show that field, it is left open.
  - confidence: possible
    where: "!sure(present(owners)) || shown"
    unless: sure(shown)
message: "The input quotes the error of some {{ quoted.of }}: {{ quoted.error }}"
signature: "{{ quoted.error.extract('^[A-Za-z ]+') }}"
remedy: |
  Act on the message. The resource shows whether it still stands, and has the whole of it:
  $ oc get {{ quoted.resource }} -A -o yaml
explanation: >
  The first words of these messages give away their kind, but not the resource, the time, or whether a retry has since
  succeeded. Only the first line is read.
gaps:
  - when: present(quoted)
    message: "The input quotes the error of some {{ quoted.of }}, and does not show which, or whether it still stands: {{ quoted.error }}"
    collect: oc get {{ quoted.resource }} -A -o yaml
