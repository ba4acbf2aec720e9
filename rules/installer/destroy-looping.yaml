title: The installer cannot remove a resource, and the destroy does not finish
severity: error
for: { run: Installation }
params: { limit: 30m, lately: 10m, warnings: 4 }
find:
  # Every command appends to one log, so only what follows the last start or end counts.
  boundary: { value: "last(events(run, 'installer-started', 'attempt-started', 'wait-started', 'command-finished'))" }
  tries:
    event: [aws-removal-refused, removal-refused, vsphere-removal-failed, removal-search-failed, removal-pending, destroy-abandoned]
    since: boundary
    pick: all
  latest: { value: last(tries) }
  # A count of what is pending gives no reason, and nor does a timeout, so an error of the last rounds goes before them.
  telling:
    each: tries
    where: "!telling.gist.matches('(items pending|waiting for the condition|deadline exceeded)$')"
    if: "!(timestamp(latest) - timestamp(telling) > params.lately)"
    pick: last
    optional: true
  error: { value: "first(telling, latest)" }
  repeats: { each: tries, where: "present(error.target) ? repeats.target == error.target : repeats.gist == error.gist", pick: all, optional: true }
  removal: { value: "last(events(run, 'resource-removed'))" }
  span: { value: "timestamp(latest) - timestamp(tries[0])" }
proofs:
  - confidence: confirmed
    where: latest.level.startsWith('fata')
    message: "openshift-install destroy cluster gave up: {{ error.gist }}[[ ({{ error.target }})]]"
  - confidence: confirmed
    where: span > params.limit
    if: timestamp(error) - timestamp(repeats[0]) > params.limit
  # Of a long log only the first and the last rounds are kept, and an error's text may hold the id of its request.
  - confidence: likely
    find:
      alike: { each: tries, where: "present(latest.target) ? alike.target == latest.target : alike.gist == latest.gist", pick: all }
    where: span > params.limit && present(tries[2]) && alike.size() > 1
    except: timestamp(latest) - timestamp(removal) < params.lately
  # A terminal shows no times, but a resource gets a warning only once in five minutes.
  - confidence: possible
    find:
      warned: { each: repeats, where: warned.level.startsWith('warn'), atLeast: params.warnings, pick: all }
    if: "!present(span)"
except: after(removal, latest)
message: "openshift-install destroy cluster has not finished[[ after retrying for {{ span }}]], and is held up by: {{ error.gist }}[[ ({{ error.target }})]]"
signature: "{{ error.gist }}"
remedy: |
  If the error names a resource, find out in the provider's console what holds it, and who owns that. It may serve something other than this cluster, so have its owner release it.
  Keep metadata.json in the install directory, because the installer cannot find the cluster's resources without it.
  A destroy that is still running goes on by itself once the obstacle is gone. One that has stopped can be run again:
  Side effects: it removes, for good, every resource that is tagged or named for this cluster, with the data on its volumes.
  $ openshift-install destroy cluster --dir INSTALL_DIR --log-level debug
explanation: >
  The installer tries to remove everything that it finds and repeats what fails, on some platforms without end. A good
  destroy logs such refusals for some minutes, until what depends on a resource is gone. Refusals that go on for half an
  hour, with no word of completion after them, come from something that the installer will not remove: a resource that
  lacks the cluster's tag, a lock, or a permission that it does not have.
