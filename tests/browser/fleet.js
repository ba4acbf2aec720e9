// A small must-gather of image-based installs, and what a report on it should say.
import { mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";

/** Each piece would leave an element or attribute named `planted` if it were taken as markup. */
export const MARKUP = `"><img planted src=planted.png onerror=window.planted=1><script planted>window.planted=1</script>&lt;`;

const START = Date.parse("2026-03-04T06:00:00Z");

/** Names and install times are such that sorting either as plain text gives the wrong order. */
export const SITES = Array.from({ length: 36 }, (_, index) => {
  const number = index + 1;
  const failed = number % 6 === 0;
  return { name: `site-${number}`, failed, seconds: failed ? undefined : 20 + ((number * 11) % 37) * 15 };
});

/** A scale run, in which one site in fifty has failed. */
export const MANY_SITES = Array.from({ length: 3500 }, (_, index) => {
  const failed = index % 50 === 7;
  return { name: `site-${index}`, failed, seconds: failed ? undefined : 600 + (index % 300) };
});

/** Two failed clusters of one name, beside a healthy one. */
export const NAMESAKES = [
  { name: "edge", namespace: "east", failed: true },
  { name: "edge", namespace: "west", failed: true },
  { name: "fine", seconds: 60 },
];

function manifest({ name, namespace = name, failed, seconds }) {
  const time = (after) => new Date(START + after * 1000).toISOString().replace(".000", "");
  const condition = failed
    ? { status: "False", reason: "ClusterInstallationTimedOut", message: `Timed out ${MARKUP}` }
    : { status: "True", reason: "ClusterInstallationSucceeded", message: "Cluster installation has succeeded" };
  return `apiVersion: extensions.hive.openshift.io/v1alpha1
kind: ImageClusterInstall
metadata:
  creationTimestamp: "${time(0)}"
  name: ${name}
  namespace: ${namespace}
spec:
  clusterDeploymentRef:
    name: ${name}
status:
  bootTime: "${time(0)}"
  conditions:
  - lastTransitionTime: "${time(seconds ?? 3600)}"
    message: '${condition.message}'
    reason: ${condition.reason}
    status: "${condition.status}"
    type: Completed
`;
}

export function writeFleet(root, sites) {
  for (const site of sites) {
    const folder = join(root, "namespaces", site.namespace ?? site.name, "extensions.hive.openshift.io", "imageclusterinstalls");
    mkdirSync(folder, { recursive: true });
    writeFileSync(join(folder, `${site.name}.yaml`), manifest(site));
  }
  writeFileSync(join(root, "timestamp"), "2026-03-04 10:30:00.000000000 +0000 UTC m=+0.1\n");
}

/** A Node that is not ready and twenty operators that miss it, so that one cause has more consequences than are shown at first. */
export function writeLostNode(file) {
  const operator = (index) => `${`op-${index}`.padEnd(9)}4.20.3    True        False         True       3h      The master nodes not ready: node "n-1" not ready`;
  const lines = [
    "$ oc get nodes",
    "NAME   STATUS     ROLES    AGE   VERSION",
    "n-1    NotReady   master   9h    v1.33.4",
    "$ oc get co",
    "NAME     VERSION   AVAILABLE   PROGRESSING   DEGRADED   SINCE   MESSAGE",
    ...Array.from({ length: 20 }, (_, index) => operator(index)),
  ];
  writeFileSync(file, lines.join("\n") + "\n");
}

/** So many Events about the host of the fixture's double apply, before and after that, that its timeline is cut. */
export function writeBusyHost(root) {
  const event = (minute, second) => ({
    apiVersion: "v1",
    kind: "Event",
    metadata: { name: `e-${minute}-${second}`, namespace: "site-2" },
    type: "Warning",
    reason: "Odd",
    message: `step ${minute} ${second}`,
    lastTimestamp: `2026-03-04T10:0${minute}:${second}Z`,
    involvedObject: { kind: "BareMetalHost", name: "site-2-node", namespace: "site-2" },
  });
  const items = [0, 9].flatMap((minute) => Array.from({ length: 30 }, (_, index) => event(minute, index + 10)));
  writeFileSync(join(root, "namespaces", "site-2", "events.json"), JSON.stringify({ apiVersion: "v1", kind: "List", items }, null, 1));
}
