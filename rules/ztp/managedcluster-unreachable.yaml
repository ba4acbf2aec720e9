title: A cluster that joined the hub is no longer available to it
severity: warning
for: { managed: ManagedCluster }
condition: { type: ManagedClusterConditionAvailable, status: ["False", Unknown] }
params: { grace: 15m }
find:
  clock: { value: "cond(managed, 'ManagedClusterConditionClockSynced')" }
where: cond(managed, 'ManagedClusterJoined').status == 'True'
proofs:
  - confidence: confirmed
    where: age(condition.lastTransitionTime) > params.grace
  # The hub says Unknown only after five missed leases, so even an undated one has lasted some minutes.
  - confidence: likely
    where: condition.status == 'Unknown'
    except: age(first(condition.lastTransitionTime, managed)) < params.grace
  # A table does not date the condition.
  - confidence: likely
    lacks: condition.lastTransitionTime
    except: age(managed) < params.grace
except: managed.spec.hubAcceptsClient == false
message: >-
  ManagedCluster {{ managed }} joined the hub but is not available[[ since {{ condition.lastTransitionTime }}]]: {{ condition }}[[;
  its clock is out of step with the hub's{{ clock.status == 'False' }}]]
signature: "{{ condition.reason }}"
remedy: |
  Check that the cluster is running, that its clock is right, and that its agent can reach the hub's API. If many clusters went at the same time, look at the hub and its network first.
  $ oc get pods -n open-cluster-management-agent --kubeconfig SPOKE_KUBECONFIG
explanation: >
  Unknown means that the cluster's agent has stopped renewing its lease; False, that the agent runs but finds its own
  API server unhealthy. Either way no policy reaches the cluster. A single node is gone for some minutes in each reboot,
  and a hibernating cluster for as long as it sleeps, which only its ClusterDeployment shows.
follows:
  - { rule: "*", via: cluster, when: "other.kind != 'ClusterGroupUpgrade'" }
