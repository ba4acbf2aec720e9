title: The assisted service cannot apply the spec of an install or a host
severity: error
for: { object: [AgentClusterInstall, Agent] }
condition: { type: SpecSynced, status: "False" }
params: { grace: 10m }
find:
  error: { value: "condition.message.extract('(?s)^(?:The Spec could not be synced due to [a-z ]+: )?(.+)')" }
proofs:
  - confidence: confirmed
    where: age(condition.lastTransitionTime) > params.grace
  # The condition's time moves whenever its text does, and this error names a new temporary file at each try.
  - confidence: likely
    if: error.contains('failed to get release image') && age(object.tryingSince) > params.grace
  # A retry does not cure these, so they need no capture time.
  - confidence: likely
    where: condition.reason == 'InputError' || error.matches('(?i)release image|image ?set|pull.?secret')
    except: age(condition.lastTransitionTime) < params.grace
except: object.isInstalled
message: "The spec of {{ object.kind }} {{ object }} cannot be applied[[ ({{ condition.reason }})]][[: {{ error }}]]"
signature: "{{ first(error.extract('^[A-Za-z ]+'), condition.reason) }}"
remedy:
  - say: Correct what the message names; the service tries again by itself.
  - if: error.matches('(?i)release image|image ?set')
    say: >-
      spec.imageSetRef cannot be changed. Check that a ClusterImageSet of that name exists, and that the hub can pull its
      release image with the cluster's pull secret and mirrors:
    run: oc get clusterimageset[[ {{ object.spec.imageSetRef.name }}]] -o yaml
explanation: >
  Until the spec is accepted the service does not register the cluster or update the host, so nothing starts and the other
  conditions say little. A backend error may pass, as may an object that is applied a moment before the one it names. An
  error on something that is already installed blocks no install: see assisted-edit-refused.
gaps:
  - if: condition.status == 'False'
    message: "The spec of {{ object.kind }} {{ object }} was not applied, which is a fault if it lasts {{ params.grace }}: {{ condition }}"
    collect: oc get {{ object.resource }} {{ object.name }}[[ -n {{ object.namespace }}]] -o yaml
