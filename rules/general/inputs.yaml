# What the readers need to know of particular collectors and operators.
inputs:
  # Dumps are found by what lies below their root, never by its name, since CI renames them.
  layouts:
    - { name: inspect, roots: [/cluster-scoped-resources/, /namespaces/], stamped: true }
    - name: Insights archive
      roots: [/config/clusteroperator/, /config/version.json, /config/node/, /insights-operator/gathers.json]
      snapshot: true
    - { name: gather-extra, roots: [/oc_cmds/, /clusteroperators.json] }
    - { name: installer log bundle, roots: [/bootstrap/journals/, /failed-units.txt] }
    - { name: agent-gather, roots: [/journal.export, /etc/assisted/manifests/] }

    - { name: hosted guest, within: inspect, folderPrefix: hostedcluster- }
    - { name: ACM must-gather, within: inspect, has: [/gather-acm.log] }
    - { name: MCE must-gather, within: inspect, has: [/gather-mce.log] }
    - { name: hypershift dump, within: inspect, has: [/core/pods/logs/, /hypershift-dump.tar.gz] }
    - { name: must-gather, within: inspect, has: [gather.log, /version] }

    - { name: Prow job, has: [/prowjob.json, /finished.json, /junit_operator.xml] }
    - { name: installer folder, has: [/.openshift_install.log] }
    - { name: scale run, has: [/cluster-install-failures, ci.status] }

  spokeFolders: [cgu-failures]
  logFolders: [pods, pod, static-pods, containers, journals, host_service_logs, nodes, audit_logs]

  # `._name` and `__MACOSX` are the resource forks that macOS adds to archives.
  unreadFolders: [.git, __MACOSX, rendered-assets, api_priority_and_fairness]
  unreadFiles: [._, .DS_Store, event-filter.html, aggregated-discovery-]
  # These have no state that tells of an install, and are much of a dump.
  unreadKinds:
    - apirequestcounts.apiserver.openshift.io
    - buildconfigs.build.openshift.io
    - clusterrolebindings.rbac.authorization.k8s.io
    - clusterroles.rbac.authorization.k8s.io
    - egressqoses.k8s.ovn.org
    - endpoints
    - endpointslices.discovery.k8s.io
    - imagestreams.image.openshift.io
    - machineconfigs.machineconfiguration.openshift.io
    - networkpolicies.networking.k8s.io
    - prometheusrules.monitoring.coreos.com
    - rolebindings.rbac.authorization.k8s.io
    - roles.rbac.authorization.k8s.io
    - serviceaccounts
    - servicemonitors.monitoring.coreos.com
    - services
  # These are most of such an object, and rules seldom read them.
  deferredKeys:
    "*": [fieldsV1, annotations, template]
    ClusterServiceVersion: [fieldsV1, annotations, spec, requirementStatus]
    Agent: [fieldsV1, cpu, disks, routes]
    BareMetalHost: [fieldsV1, cpu, storage]
    ClusterOperator: [fieldsV1, relatedObjects]
    Event: [metadata, source]
    Node: [fieldsV1, images]
    Pod: [fieldsV1, affinity, annotations, args, command, env, initContainers, livenessProbe, ports, readinessProbe,
      resources, securityContext, startupProbe, tolerations, volumeMounts, volumes]

  eventOutlines:
    - has: [involvedObject, regarding]
      fields:
        message: [message, note]
        time: [series.lastObservedTime, lastTimestamp, firstTimestamp, eventTime]
        level: [type]
        reason: [reason]
        kind: [involvedObject.kind, regarding.kind]
        apiVersion: [involvedObject.apiVersion, regarding.apiVersion]
        name: [involvedObject.name, regarding.name]
        namespace: [involvedObject.namespace, regarding.namespace]
    # The assisted service's.
    - has: [event_time]
      fields:
        message: [message]
        time: [event_time]
        level: [severity]
        reason: [name]
        host_id: [host_id]
        cluster_id: [cluster_id]

  # A certificate's expiry or a `pausedUntil` may lie after the capture, so not every time can date it.
  pastTimes: [creationTimestamp, deletionTimestamp, lastTransitionTime, lastProbeTime, lastHeartbeatTime, lastUpdateTime,
    lastUpdated, lastAppliedTime, completionTime, startedTime, stageUpdateTime, bootTime, finishedAt, time]
  # Hive makes every condition in advance, as Unknown and Initialized.
  placeholderReasons: [Initialized]
  referenceKeys: [Ref, clusterDeploymentName]
  recordStarts: [FATAL failed, ERROR failed]
  # Hive's install manager.
  logWrappers: ["installer console log: "]

  containerLogs:
    - '/namespaces/(?P<namespace>[^/]+)/pods/(?P<pod>[^/]+)/(?P<container>[^/]+)/[^/]+/logs/(?:current|(?P<previous>previous))\.log$'
    # hypershift dump joins the pod's name and the container's with a dash, so only a generated name can be parted again.
    - '/namespaces/(?P<namespace>[^/]+)/core/pods/logs/(?P<pod>[^/]+?-(?:[b-df-hj-np-tv-xz24-9]{5}|\d+))-(?P<container>[^/]+?)(?P<previous>-previous)?\.log$'
    # gather-extra
    - '/pods/(?P<namespace>[^/_]+)_(?P<pod>[^/_]+)_(?P<container>[^/_]+?)(?P<previous>_previous)?\.log(?:\.gz)?$'
    # collect-script
    - '/pods/(?P<namespace>[^/]+)/(?P<pod>[^/]+)\.log$'
    # Insights
    - '/pod/(?P<namespace>[^/]+)/logs/(?P<pod>[^/]+)/(?P<container>[^/_]+)_(?:current|(?P<previous>previous))\.log$'
  output:
    starts:
      - 'Logs for container \S+ in pod |^Container \S+ exited with code |Error executing test process'
    cleanUp:
      # A shell's trace of `exit`, with any PS4.
      - '^\+.{0,120}\bexit [1-9]\d*$'
      - '^make(?:\[\d+\])?: \*\*\* |Cleanup handler invoked|^Installer exit with code [1-9]'
    noise:
      - '^\++[ (]'
      - '^\{"component":"entrypoint"|^error: failed to execute wrapped command|when creating secret from directory|^Link to (?:step|job) on registry'
      # What the installer adds below its error
      - '^level=\w+ msg=.?(?:Invalid log bundle|Attempted to gather|Failed to gather|https://docs\.|The cluster should be|The .wait-for|Cluster initialization failed because|ssh: |scp: )'
      # ci-operator's own lines
      - '^(?:INFO|WARN|ERRO)\[\d{4}-|^\* could not run steps: '
      - '(?i)^(?:error:? )?(?:exit (?:status|code):? \d+|(?:command|process) (?:terminated|exited|failed) with .{0,20}\d+)\.?$'
      - '^(?:PLAY RECAP|\S+ +: ok=\d+|FAIL\b[^:]*$|Connection to \S+ closed|Warning: Permanently added )'
