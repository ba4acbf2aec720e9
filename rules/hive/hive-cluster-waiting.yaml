title: An installed cluster is waiting on a fault elsewhere
severity: warning
onlyAsConsequence: true
for: { deployment: ClusterDeployment }
where: deployment.isWaiting
message: ClusterDeployment {{ deployment }} stays in {{ deployment.status.powerState }}
remedy: Put the cause right; Hive then moves the cluster to Running by itself.
explanation: >
  A table does not show for how long a cluster has been waiting, and a few minutes after an install or a resume are
  normal. Beside a fault that keeps nodes or operators down, the wait is its consequence whatever its age.
follows:
  - { rule: "*", via: cluster }
