//! Inputs that are unlike a usual hub in one way each, where time or memory could get out of hand.

use std::fs;
use std::io::{self, BufWriter, Write};
use std::path::Path;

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
    writeln!(
        out,
        "$ oc get agents -n pool\n{:39}CLUSTER   APPROVED   ROLE     STAGE",
        "NAME"
    )?;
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
