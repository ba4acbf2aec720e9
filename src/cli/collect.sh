#!/bin/sh
# Gathers what fleetdiag's rules read from the cluster that you are logged in to.
# It only reads, and it asks for no Secret and no ConfigMap.
#
# usage: sh collect.sh [FOLDER]      OC=kubectl chooses the client
set -u
oc=${OC:-oc}
out=${1:-fleetdiag-collection}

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

for deployment in \
  DEPLOYMENT_LIST; do
  for namespace in $("$oc" get deployments.apps -A --field-selector "metadata.name=$deployment" \
    -o 'jsonpath={.items[*].metadata.namespace}'); do
    mkdir -p "$out/pods/$namespace"
    save "$out/pods/$namespace/$deployment.log" logs -n "$namespace" "deployment/$deployment" --all-containers --timestamps
  done
done

stamp >>"$out/timestamp"
echo "Done. Now run: fleetdiag analyze $out" >&2
