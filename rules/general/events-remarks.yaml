# The engine finds these itself, and gives each to the resource that it names or fits. `about` is for those that fit none.
producer: logs
medium: remark
events:
  error-remarked:
    means: an error was reported
    message: .
    about: { kind: QuotedError, carried: true }
