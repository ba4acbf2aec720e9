title: The installer ended in an error
severity: error
fallback: true
for: { run: Installation }
find:
  # The last line often only says that an earlier step failed, so one that names a cause is preferred.
  error:
    value: >
      first(last(run.errors.filter(e, e.message.matches('^Error: '))), last(run.errors.filter(e, e.level == 'fatal')), last(run.errors))
where:
  - "present(error) && !run.isComplete && !error.message.startsWith('Host: ')"
  # Other programs write ERROR on a terminal too.
  - >
    error.level == 'fatal' || error.message.matches('^(failed to (fetch|create|generate)|Bootstrap failed)')
    || run.errors.exists(e, e.level == 'fatal') || present(events(run, 'installer-started', 'attempt-started', 'wait-started'))
  - "!sure(after(last(events(run, 'wait-started', 'install-progressed')), error))"
message: "The installer ended in an error: {{ error }}"
signature: "{{ error }}"
remedy: |
  Act on the error, and read the lines before it in .openshift_install.log. If it had begun to create infrastructure, destroy that before you try again:
  $ openshift-install destroy cluster --dir INSTALL_DIR
explanation: >
  No more specific rule knows this error, so it is quoted as it stands. Every run appends to one log, so only the latest
  attempt counts, and an error that was followed by progress does not. A fatal line can be a mistyped command after a good
  install, and is not flagged then.
