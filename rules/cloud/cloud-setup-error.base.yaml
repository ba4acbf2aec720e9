# A lasting error that only the installer can meet.
# The rule finds `error`, one of the subject's errorLines, and `code`, the part that names the fault.
severity: error
terminal: true
for: { subject: [Installation, ClusterDeployment, ClusterProvision] }
where: present(code)
signature: "{{ code }}"
proofs:
  - { confidence: confirmed, where: error.level != 'debug' }
  - { confidence: likely }
