# The bootstrap host's journal, from an installer log bundle or pasted from journalctl. A unit's name stands only in the
# line's prefix, so it is given under `literals`.
producer: bootstrap-host
pods: bootstrap/journals/
ownPodsOnly: true
fields: { format: ^bare$ }
about: { kind: BootstrapHost, name: bootstrap }
events:
  release-pull-failed:
    means: the release image could not be pulled
    message: '^[Ee]rror: (?P<gist>.+)'
    literals: ["release-image-download.sh[", "node-image-pull.sh["]
    bare: true
  release-pulled:
    means: the release image was pulled
    message: '^(?:(?:Started|Finished) Download the OpenShift Release Image|Checking out node image content)'
    bare: true
  bootkube-progressed:
    means: bootkube was running
    message: '^(?:Rendering .* manifests|Starting cluster-bootstrap|Starting temporary bootstrap control plane)'
    literals: ["bootkube.sh["]
    bare: true
  bootkube-error:
    means: bootkube reported an error
    message: '^[Ee]rror: (?P<gist>.+)'
    literals: ["bootkube.sh["]
    bare: true
  bootkube-exited:
    means: bootkube failed
    message: '^bootkube\.service: Failed with result'
    bare: true
  bootkube-completed:
    means: bootkube completed
    message: '^bootkube\.service complete'
    bare: true
