//! The hub's controller logs: each site's own lines in order of time, among routine lines about all the sites.

use std::io::{self, BufWriter, Write};
use std::path::Path;

use super::{CAPTURE, CHANCE_LINE, EPOCH, Method, PLANTED_LINE, Padding, Random, Site, time};

type Lines = Vec<(i64, String)>;

struct Controller {
    pod: &'static str,
    /// What it logs about one site's install.
    story: fn(&Site) -> Lines,
    /// A line that no rule needs, from its time and a site's name.
    routine: fn(&str, &str) -> String,
    /// The same with an error.
    error: fn(&str, &str, &str) -> String,
}

/// What controllers meet and get over in any busy hub. `NAME` and `NUMBER` differ from line to line.
const PASSING_ERRORS: [&str; 6] = [
    r#"Operation cannot be fulfilled on clusterdeployments.hive.openshift.io \"NAME\": the object has been modified; please apply your changes to the latest version and try again"#,
    r#"Get \"https://api.NAME.example.com:6443/api?timeout=32s\": dial tcp 192.0.2.NUMBER:6443: connect: connection refused"#,
    r#"Secret \"NAME-admin-kubeconfig\" not found"#,
    "etcdserver: request timed out after NUMBERms",
    "failed to update status: client rate limiter Wait returned an error: context deadline exceeded",
    r#"failed to sync lease NAME-NUMBER: Put \"https://172.30.0.1:443/apis/coordination.k8s.io/v1\": http2: client connection lost"#,
];

impl Controller {
    fn padding(&self, at: &str, sites: &[Site], padding: Padding, random: &mut Random) -> String {
        let name = &sites[random.below(sites.len())].name;
        if padding.has_errors && random.below(20) == 0 {
            let error = PASSING_ERRORS[random.below(PASSING_ERRORS.len())];
            (self.error)(
                at,
                name,
                &error
                    .replace("NAME", name)
                    .replace("NUMBER", &random.below(250).to_string()),
            )
        } else {
            (self.routine)(at, name)
        }
    }
}

const CONTROLLERS: [Controller; 4] = [
    Controller {
        pod: "open-cluster-management/pods/siteconfig-controller-manager-6d9f8-k2x7q",
        story: siteconfig,
        error: |at, name, error| {
            format!(
                "{at}\tERROR\tReconciler error\t{{\"controller\": \"clusterinstance\", \"namespace\": \"{name}\", \"name\": \"{name}\", \"error\": \"{error}\"}}"
            )
        },
        routine: |at, name| {
            format!(
                "{at}\tINFO\tClusterInstanceController\tcontroller/clusterinstance_controller.go:141\tLoaded ClusterInstance\t{{\"name\": \"{name}\", \"namespace\": \"{name}\", \"version\": \"48213\"}}"
            )
        },
    },
    Controller {
        pod: "multicluster-engine/pods/image-based-install-operator-7c5b4-w8n3d",
        story: image_based_install,
        error: |at, name, error| {
            format!(
                "time=\"{at}\" level=error msg=\"failed to set the cluster metadata\" error=\"{error}\" name={name} namespace={name}"
            )
        },
        routine: |at, name| {
            format!(
                "time=\"{at}\" level=info msg=\"Monitor reconcile complete\" func=\"controllers.(*ImageClusterInstallMonitor).Reconcile\" file=\"controllers/monitor.go:81\" name={name} namespace={name}"
            )
        },
    },
    Controller {
        pod: "multicluster-engine/pods/assisted-service-59c6d-p4r9t",
        story: assisted_service,
        error: |at, name, error| {
            format!(
                "time=\"{at}\" level=error msg=\"failed to update the status\" cluster_deployment={name} cluster_deployment_namespace={name} error=\"{error}\" go-id=812"
            )
        },
        routine: |at, name| {
            format!(
                "time=\"{at}\" level=info msg=\"ClusterDeployment Reconcile ended\" func=\"controllers.(*ClusterDeploymentsReconciler).Reconcile.func1\" file=\"controllers/clusterdeployments.go:162\" cluster_deployment={name} cluster_deployment_namespace={name} go-id=812"
            )
        },
    },
    Controller {
        pod: "openshift-machine-api/pods/metal3-baremetal-operator-84f7b-z6m2v",
        story: |_| Vec::new(),
        error: |at, name, error| {
            format!(
                "{{\"level\":\"error\",\"ts\":\"{at}\",\"msg\":\"Reconciler error\",\"controller\":\"dataimage\",\"namespace\":\"{name}\",\"name\":\"{name}\",\"error\":\"{error}\"}}"
            )
        },
        routine: |at, name| {
            format!(
                "{{\"level\":\"info\",\"ts\":\"{at}\",\"logger\":\"controllers.BareMetalHost\",\"msg\":\"done\",\"baremetalhost\":{{\"name\":\"{name}\",\"namespace\":\"{name}\"}},\"requeue\":false,\"after\":60}}"
            )
        },
    },
];

pub fn write(root: &Path, sites: &[Site], padding: Padding) -> io::Result<()> {
    let mut random = Random(sites.len() as u64);
    for controller in CONTROLLERS {
        let folder = root
            .join("namespaces")
            .join(controller.pod)
            .join("manager/manager/logs");
        std::fs::create_dir_all(&folder)?;
        let mut out = BufWriter::new(std::fs::File::create(folder.join("current.log"))?);
        let mut story: Lines = sites.iter().flat_map(controller.story).collect();
        story.sort_by_key(|(at, _)| *at);
        let mut story = story.into_iter().peekable();
        let mut written = 0;
        for second in EPOCH..CAPTURE {
            let at = time(second);
            let due = padding.bytes / CONTROLLERS.len() as u64 * (second + 1 - EPOCH) as u64 / (CAPTURE - EPOCH) as u64;
            while let Some(line) = story
                .next_if(|(at, _)| *at <= second)
                .map(|(_, line)| line)
                .or_else(|| (written < due).then(|| controller.padding(&at, sites, padding, &mut random)))
            {
                writeln!(out, "{}.500000000Z {line}", at.trim_end_matches('Z'))?;
                written += line.len() as u64 + 32;
            }
        }
        out.flush()?;
    }
    Ok(())
}

fn siteconfig(site: &Site) -> Lines {
    let name = &site.name;
    let pass = |at: i64| {
        let steps = ["validateRenderedManifests", "applyRenderedManifests"]
            .into_iter()
            .flat_map(|step| ["ClusterDeployment", "BareMetalHost", "ManagedCluster"].map(|kind| (step, kind)));
        steps.map(move |(step, kind)| {
            let fields = format!("{{\"name\": \"{name}\", \"namespace\": \"{name}\", \"version\": \"{at}\", \"name\": \"{name}\", \"namespace\": \"{name}\", \"kind\": \"{kind}\"}}");
            (at, format!("{}\tDEBUG\tClusterInstanceController.{step}.applyObject\tcontroller/clusterinstance_controller.go:587\tObject applied using Server-Side Apply\t{fields}", time(at)))
        })
    };
    let mut passes = vec![site.started + 2, site.applied()];
    passes.dedup();
    passes
        .into_iter()
        .filter(|_| matches!(site.method, Method::ImageBased | Method::Assisted))
        .flat_map(pass)
        .collect()
}

fn image_based_install(site: &Site) -> Lines {
    let name = &site.name;
    let line = |at: i64, message: String| {
        (
            at,
            format!(
                "time=\"{}\" level=info msg=\"{message}\" name={name} namespace={name}",
                time(at)
            ),
        )
    };
    let start = [
        line(
            site.booted(),
            format!("Setting BareMetalHost ({name}/{name}) spec.Online to true"),
        ),
        line(
            site.booted() + 1,
            format!("BareMetalHost {name}/{name} is not powered on yet"),
        ),
    ];
    let end = site
        .install_seconds
        .map(|seconds| line(site.started + seconds, "cluster is installed".to_owned()));
    let asides = [
        (site.fault == Some("ibi-install-timeout"), PLANTED_LINE),
        (site.has_chance_line(), CHANCE_LINE),
    ];
    let asides = asides
        .into_iter()
        .filter(|(is_said, _)| *is_said)
        .map(|(_, words)| line(site.started + 5, words.to_owned()));
    start
        .into_iter()
        .chain(asides)
        .chain(end)
        .filter(|_| site.method == Method::ImageBased)
        .collect()
}

fn assisted_service(site: &Site) -> Lines {
    let (at, agent) = (site.started + 290, site.agent(1));
    let reply = format!(
        "Received step reply <install-1a2b3c4d> from infra-env <pool> host <{agent}> exit-code <2> stderr <pulling the installer image: no route to host> stdout <>"
    );
    (site.fault == Some("agent-install-failed"))
        .then(|| {
            (
                at,
                format!("time=\"{}\" level=error msg=\"{reply}\" pkg=Inventory", time(at)),
            )
        })
        .into_iter()
        .collect()
}
