title: A change to an installed host or cluster was not applied
severity: warning
symptom: true
for: { object: [AgentClusterInstall, Agent] }
condition: { type: SpecSynced, status: "False" }
params: { grace: 10m }
find:
  error: { value: "condition.message.extract('(?s)^(?:The Spec could not be synced due to [a-z ]+: )?(.+)')" }
if: object.isInstalled
proofs:
  - confidence: confirmed
    where: condition.reason == 'InputError'
  # The service may only have lost its record of a finished install, which harms nothing that runs.
  - confidence: likely
    severity: info
except: age(condition.lastTransitionTime) < params.grace
message: "{{ object.kind }} {{ object }} is installed, but its present spec was not applied[[ ({{ condition.reason }})]][[: {{ error }}]]"
signature: "{{ first(error.extract('^[A-Za-z ]+'), condition.reason) }}"
remedy:
  - say: This holds up no install. Take the change back, or correct what the message names; the service tries again by itself.
  - if: error.contains('Cannot unbind')
    say: A host can be unbound only if its InfraEnv has no spec.clusterRef, so set its spec.clusterDeploymentName again.
  - run: oc get {{ object.resource }} {{ object.name }}[[ -n {{ object.namespace }}]] -o yaml
explanation: >
  The API server stores any edit, and the service refuses it afterwards, so the spec and the tables show a change that
  never happened. An error of the service's own is only noted. Before the install has finished, the same condition
  holds it up: see aci-spec-not-synced.
