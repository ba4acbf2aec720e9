//! Inputs that are unlike a usual hub in one way each, where time or memory could get out of hand.

use std::fs;
use std::io::{self, BufWriter, Write};
use std::path::Path;

const AGENTS: &str =
    "$ oc get agents -n pool\nNAME                                   CLUSTER   APPROVED   ROLE     STAGE";

/// The hub's logs as `oc logs > FILE` saves them, with nothing in their paths to say whose they are.
pub fn loose_logs(hub: &Path, folder: &Path) -> io::Result<()> {
    fs::create_dir_all(folder)?;
    let files = walkdir::WalkDir::new(hub).sort_by_file_name().into_iter().flatten();
    for (index, log) in files.filter(|file| file.file_name() == "current.log").enumerate() {
        fs::copy(log.path(), folder.join(format!("{index}.log")))?;
    }
    Ok(())
}

/// A pod's log in which every line is the same event.
pub fn repeated_line(times: usize, folder: &Path) -> io::Result<()> {
    const LINE: &str = r#"time="2026-03-04T10:00:00Z" level=info msg="BareMetalHost edge/edge is not powered on yet" name=edge namespace=edge"#;
    let logs = folder.join("namespaces/multicluster-engine/pods/image-based-install-operator-0/manager/manager/logs");
    fs::create_dir_all(&logs)?;
    let mut out = BufWriter::new(fs::File::create(logs.join("current.log"))?);
    (0..times).try_for_each(|_| writeln!(out, "{LINE}"))?;
    out.flush()
}

/// Tables of hosts that share one namespace. One of each cluster's seven has failed, and only elimination finds its Machine.
pub fn one_namespace(hosts: usize, file: &Path) -> io::Result<()> {
    let agent = |host: usize| format!("{host:08x}-0000-4000-8000-000000000001");
    let mut out = BufWriter::new(fs::File::create(file)?);
    writeln!(out, "{AGENTS}")?;
    for host in 0..hosts {
        let stage = if host % 7 == 0 { "Failed" } else { "Done" };
        writeln!(out, "{:39}c{:<9}true       worker   {stage}", agent(host), host / 7)?;
    }
    writeln!(out, "$ oc get machines.cluster.x-k8s.io -n hosted")?;
    writeln!(
        out,
        "NAME      CLUSTER   NODENAME   {:47}PHASE          AGE   VERSION",
        "PROVIDERID"
    )?;
    for host in 0..hosts {
        let [node, provider, phase] = match host % 7 {
            0 => ["", "", "Provisioning"].map(str::to_owned),
            _ => [
                format!("n-{host}"),
                format!("agent://{}", agent(host)),
                "Running".to_owned(),
            ],
        };
        writeln!(
            out,
            "m-{host:<8}c{:<9}{node:11}{provider:47}{phase:15}9h    4.20.3",
            host / 7
        )?;
    }
    out.flush()
}

/// One cluster in which every Agent has failed, each with its Machine.
pub fn failed_agents(hosts: usize, file: &Path) -> io::Result<()> {
    let mut out = BufWriter::new(fs::File::create(file)?);
    writeln!(out, "{AGENTS}")?;
    for host in 0..hosts {
        writeln!(
            out,
            "{host:08x}-0000-4000-8000-000000000001   oak       true       worker   Failed"
        )?;
    }
    writeln!(out, "$ oc get machines.cluster.x-k8s.io -n clusters-oak")?;
    writeln!(
        out,
        "NAME      CLUSTER   NODENAME   PROVIDERID   PHASE          AGE   VERSION"
    )?;
    for host in 0..hosts {
        writeln!(
            out,
            "m-{host:<8}oak                               Provisioning   9h    4.20.3"
        )?;
    }
    out.flush()
}

fn not_ready_nodes(nodes: usize, out: &mut impl Write) -> io::Result<()> {
    writeln!(out, "$ oc get nodes\nNAME      STATUS     ROLES    AGE   VERSION")?;
    (0..nodes).try_for_each(|node| writeln!(out, "n-{node:<8}NotReady   worker   9h    v1.33.4"))
}

/// Nodes that are not ready, and four pending requests for a certificate from each.
pub fn pending_requests(nodes: usize, file: &Path) -> io::Result<()> {
    let mut out = BufWriter::new(fs::File::create(file)?);
    not_ready_nodes(nodes, &mut out)?;
    writeln!(
        out,
        "$ oc get csr\nNAME         AGE   SIGNERNAME                      REQUESTOR              REQUESTEDDURATION   CONDITION"
    )?;
    for request in 0..4 * nodes {
        let node = request / 4;
        writeln!(
            out,
            "csr-{request:<9}2h    kubernetes.io/kubelet-serving   system:node:n-{node:<9}<none>              Pending"
        )?;
    }
    out.flush()
}

/// Nodes that are not ready, each with two of the platform's Pods.
pub fn nodes_with_pods(nodes: usize, file: &Path) -> io::Result<()> {
    let mut out = BufWriter::new(fs::File::create(file)?);
    not_ready_nodes(nodes, &mut out)?;
    writeln!(out, "$ oc get pods -n openshift-dns -o wide")?;
    writeln!(
        out,
        "NAME         READY   STATUS    RESTARTS   AGE   IP       NODE      NOMINATED NODE   READINESS GATES"
    )?;
    for pod in 0..2 * nodes {
        let node = pod / 2;
        writeln!(
            out,
            "dns-{pod:<9}0/1     Running   0          9h    <none>   n-{node:<8}<none>           <none>"
        )?;
    }
    out.flush()
}

/// An API server's audit log of routine requests, about hosts among other things. One in a thousand applies a host.
pub fn audit_log(bytes: u64, file: &Path) -> io::Result<()> {
    const REQUESTS: [(&str, &str, &str); 5] = [
        ("get", "apis/metal3.io/v1alpha1", "baremetalhosts"),
        ("update", "apis/coordination.k8s.io/v1", "leases"),
        ("get", "api/v1", "secrets"),
        ("list", "apis/hive.openshift.io/v1", "clusterdeployments"),
        ("watch", "api/v1", "configmaps"),
    ];
    let mut out = BufWriter::new(fs::File::create(file)?);
    let (mut written, mut number) = (0, 0);
    while written < bytes {
        let ((verb, group, resource), site) = (REQUESTS[number % REQUESTS.len()], number % 3499);
        let (verb, query) = if number % 1000 == 0 {
            ("patch", "?fieldManager=siteconfig-controller")
        } else {
            (verb, "")
        };
        let at = format!(
            "2026-03-04T{:02}:{:02}:{:02}.{:06}Z",
            number / 360_000 % 24,
            number / 6000 % 60,
            number / 100 % 60,
            number % 100
        );
        let status = if number % 20 == 7 {
            format!(
                r#"{{"metadata":{{}},"status":"Failure","message":"{resource} \"site-{site:05}\" not found","reason":"NotFound","code":404}}"#
            )
        } else {
            r#"{"metadata":{},"code":200}"#.to_owned()
        };
        let line = format!(
            r#"{{"kind":"Event","apiVersion":"audit.k8s.io/v1","level":"Metadata","auditID":"{number:08x}-0000-4000-8000-000000000001","stage":"ResponseComplete","requestURI":"/{group}/namespaces/site-{site:05}/{resource}/site-{site:05}{query}","verb":"{verb}","user":{{"username":"system:serviceaccount:multicluster-engine:controller","groups":["system:serviceaccounts","system:authenticated"]}},"sourceIPs":["10.128.0.17"],"userAgent":"manager/v0.0.0 (linux/amd64) kubernetes/$Format","objectRef":{{"resource":"{resource}","namespace":"site-{site:05}","name":"site-{site:05}","apiVersion":"v1"}},"responseStatus":{status},"requestReceivedTimestamp":"{at}","stageTimestamp":"{at}","annotations":{{"authorization.k8s.io/decision":"allow","authorization.k8s.io/reason":"RBAC: allowed by ClusterRoleBinding \"controller\" of ClusterRole \"controller\""}}}}"#
        );
        writeln!(out, "{line}")?;
        (written, number) = (written + line.len() as u64 + 1, number + 1);
    }
    out.flush()
}

/// So many copies of one saved report.
pub fn reports(copies: usize, report: &[u8], folder: &Path) -> io::Result<()> {
    fs::create_dir_all(folder)?;
    (0..copies).try_for_each(|copy| fs::write(folder.join(format!("{copy}.json")), report))
}
