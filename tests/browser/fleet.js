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

function manifest({ name, failed, seconds }) {
  const time = (after) => new Date(START + after * 1000).toISOString().replace(".000", "");
  const condition = failed
    ? { status: "False", reason: "ClusterInstallationTimedOut", message: `Timed out ${MARKUP}` }
    : { status: "True", reason: "ClusterInstallationSucceeded", message: "Cluster installation has succeeded" };
  return `apiVersion: extensions.hive.openshift.io/v1alpha1
kind: ImageClusterInstall
metadata:
  creationTimestamp: "${time(0)}"
  name: ${name}
  namespace: ${name}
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

export function writeFleet(root) {
  for (const site of SITES) {
    const folder = join(root, "namespaces", site.name, "extensions.hive.openshift.io", "imageclusterinstalls");
    mkdirSync(folder, { recursive: true });
    writeFileSync(join(folder, `${site.name}.yaml`), manifest(site));
  }
  writeFileSync(join(root, "timestamp"), "2026-03-04 10:30:00.000000000 +0000 UTC m=+0.1\n");
}
