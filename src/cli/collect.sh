#!/bin/sh
# Gathers what fleetdiag's rules read from the cluster that you are logged in to.
# It only reads, and it asks for no Secret and no ConfigMap. Other objects and logs can still
# hold credentials, so share the output of `fleetdiag bundle` rather than this folder.
#
# usage: sh collect.sh [FOLDER]      OC=kubectl chooses the client
set -u
umask 077
oc=${OC:-oc}
out=${1:-fleetdiag-collection}
missed=0

served=$("$oc" api-resources --verbs=list -o name)
if [ -z "$served" ]; then
  echo "cannot reach the cluster with $oc" >&2
  exit 1
fi
mkdir -p "$out" || exit 1
stamp() { date -u '+%Y-%m-%d %H:%M:%S +0000 UTC'; }
stamp >"$out/timestamp"

# Keeps a command's output only if it succeeds, so that a refusal never reads as an empty list.
save() {
  file=$1
  shift
  "$oc" "$@" >"$file" </dev/null || {
    echo "not collected: $oc $*" >&2
    rm -f "$file"
    missed=$((missed + 1))
  }
}

for kind in \
  KIND_LIST; do
  if echo "$served" | grep -qxF "$kind"; then
    echo "\$ oc get $kind -A -o yaml --show-managed-fields" >"$out/$kind.txt"
    save "$out/list" get "$kind" -A -o yaml --show-managed-fields
    if [ -f "$out/list" ]; then cat "$out/list" >>"$out/$kind.txt"; else rm "$out/$kind.txt"; fi
    rm -f "$out/list"
  fi
done

# Each pod of a workload is read, since only the leader among several logs anything.
# shellcheck disable=SC2016
labels='go-template={{range $key, $value := .spec.selector.matchLabels}}{{$key}}={{$value}},{{end}}'
for workload in \
  WORKLOAD_LIST; do
  kind=${workload%%/*}
  fields=${workload#*/}
  namespaces=$("$oc" get "$kind" -A --field-selector "metadata.name=$fields" \
    -o 'jsonpath={.items[*].metadata.namespace}') || missed=$((missed + 1))
  for namespace in $namespaces; do
    selector=$("$oc" get "$kind" "${fields%%,*}" -n "$namespace" -o "$labels")
    if [ -z "$selector" ] || ! pods=$("$oc" get pods -n "$namespace" -l "${selector%,}" -o name); then
      echo "not collected: the logs of $kind/${fields%%,*} in $namespace" >&2
      missed=$((missed + 1))
      continue
    fi
    mkdir -p "$out/pods/$namespace"
    for pod in $pods; do
      save "$out/pods/$namespace/${pod#*/}.log" logs -n "$namespace" "$pod" --all-containers --timestamps
    done
  done
done

stamp >>"$out/timestamp"
if [ "$missed" -gt 0 ]; then
  echo "Incomplete: $missed of the requests failed; see the messages above." >&2
fi
echo "Done. Now run: fleetdiag analyze $out" >&2
