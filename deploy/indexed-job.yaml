# Analyzes every entry of the `dumps` volume and writes NAME.json to the `reports` volume.
# Set the image and the two claim names, and keep SHARDS equal to `completions`.
# See docs/many-dumps.md.
apiVersion: batch/v1
kind: Job
metadata:
  name: fleetdiag
spec:
  completionMode: Indexed
  completions: 8
  parallelism: 8
  backoffLimitPerIndex: 2
  template:
    spec:
      restartPolicy: Never
      automountServiceAccountToken: false
      securityContext:
        runAsNonRoot: true
        seccompProfile:
          type: RuntimeDefault
      containers:
        - name: analyze
          image: registry.example.com/fleetdiag:0.1.0
          env:
            - name: SHARDS
              value: "8"
            - name: DUMPS
              value: /dumps
            - name: REPORTS
              value: /reports
          command:
            - /bin/sh
            - -uc
            - |
              position=-1
              failed=0
              for dump in "$DUMPS"/*; do
                [ -e "$dump" ] || continue
                position=$((position + 1))
                [ $((position % SHARDS)) -eq "$JOB_COMPLETION_INDEX" ] || continue
                name=${dump##*/}
                [ "$name" != lost+found ] || continue
                report=$REPORTS/$name.json
                # A retried pod carries on where the last one stopped.
                [ ! -e "$report" ] || continue
                fleetdiag analyze "$dump" --format json >"$report.part"
                status=$?
                # Status 1 means findings, and 2 may mean that nothing was understood. Both come with
                # a report, so the test of success is that the report was written to its last line.
                if [ "$status" -le 2 ] && tail -n 1 "$report.part" | grep -qx '}' && mv "$report.part" "$report"; then
                  continue
                fi
                echo "no report for $dump (exit status $status)" >&2
                rm -f "$report.part"
                failed=1
              done
              if [ "$position" -lt 0 ]; then
                echo "no dumps in $DUMPS" >&2
                exit 1
              fi
              exit "$failed"
          resources:
            requests:
              cpu: "1"
              memory: 512Mi
            limits:
              memory: 1Gi
          securityContext:
            allowPrivilegeEscalation: false
            readOnlyRootFilesystem: true
            capabilities:
              drop: [ALL]
          volumeMounts:
            - name: dumps
              mountPath: /dumps
              readOnly: true
            - name: reports
              mountPath: /reports
      volumes:
        - name: dumps
          persistentVolumeClaim:
            claimName: fleetdiag-dumps
            readOnly: true
        - name: reports
          persistentVolumeClaim:
            claimName: fleetdiag-reports
