//! `fleetdiag logs`.

use crate::support::{Folder, NOON, Run, command, finish, fleetdiag};

const WEB: &str = "2026-03-04T10:00:00Z\tstarting\n2026-03-04T10:02:00Z level=error msg=\"no power\" name=host-1 namespace=east\n  at the second line\n2026-03-04T10:04:00Z level=info msg=\"sent Vx93kQp2z to host-10\"\n";
const OTHER: &str =
    "I0304 10:01:00.000001 1 a.go:1] syncing east/host-1\nI0304 10:03:00.000001 1 a.go:1] syncing west/host-1\n";
const POD: &str = "apiVersion: v1\nkind: Pod\nmetadata: {name: web, namespace: a, uid: u}\nspec:\n  containers:\n  - name: web\n    args: [--password=Vx93kQp2z]\n  - name: proxy\n";
const DUMP: [(&str, &str); 6] = [
    NOON,
    ("namespaces/a/pods/web/web.yaml", POD),
    ("namespaces/a/pods/web/web/web/logs/current.log", WEB),
    ("namespaces/a/pods/web/web/web/logs/previous.log", "before\n"),
    (
        "namespaces/a/pods/web/proxy/proxy/logs/current.log",
        "2026-03-04T10:00:00.123456789Z proxying\n",
    ),
    ("namespaces/b/pods/sync/sync/sync/logs/current.log", OTHER),
];

fn logs(path: &str, line: &str) -> Run {
    let words = shlex::split(&format!("logs {line} -f {path}")).unwrap();
    fleetdiag(&words.iter().map(String::as_str).collect::<Vec<_>>())
}

#[test]
fn a_pods_log_is_chosen_and_cut_as_oc_does_in_a_folder_or_an_archive() {
    let folder = Folder::with(&DUMP);
    let mut archive = tar::Builder::new(Vec::new());
    archive.append_dir_all("dump", folder.path()).unwrap();
    let elsewhere = Folder::with(&[]);
    let archive = elsewhere.write("dump.tar", archive.into_inner().unwrap());
    let masked = WEB.replace("Vx93kQp2z", "[redacted]");
    let from = |line: usize| masked.split_inclusive('\n').skip(line).collect::<String>();
    for path in [folder.path(), &archive] {
        for (line, printed) in [
            ("web", from(0)),
            ("pod/web -n a --since-time 2026-03-04T10:01:00Z", from(1)),
            ("web --tail 1", from(3)),
            ("web --tail=-1 --grep 'second|sent'", from(2)),
            ("web -c proxy", "proxying\n".to_owned()),
            ("web -c proxy --timestamps", DUMP[4].1.to_owned()),
            ("web --previous", "before\n".to_owned()),
        ] {
            assert_eq!(logs(path, line).out, printed, "{line}");
        }
    }
    for (line, said) in [
        ("wep", "`web`"),
        ("web -c none", "proxy, web"),
        ("sync -p", "previous run"),
        ("--grep '('", "--grep"),
    ] {
        let run = logs(folder.path(), line);
        assert!(run.status == 2 && run.err.contains(said), "{line}: {}", run.err);
    }
}

#[test]
fn the_lines_about_a_resource_come_from_every_log_in_order_of_time() {
    let folder = Folder::with(&DUMP);
    let places = |line: &str| {
        logs(folder.path(), line)
            .out
            .lines()
            .map(|line| line.split(' ').next().unwrap().to_owned())
            .collect::<Vec<_>>()
    };
    assert_eq!(places("bmh/host-1"), ["sync/sync:1:", "web/web:2:", "sync/sync:2:"]);
    assert_eq!(places("bmh/host-1 -n east"), ["sync/sync:1:", "web/web:2:"]);
    assert_eq!(places("--grep HOST -i --tail 2"), ["sync/sync:2:", "web/web:4:"]);
    assert_eq!(
        places("--grep host -n b --since-time 2026-03-04T10:02:00Z"),
        ["sync/sync:2:"]
    );
    assert_eq!(
        logs(folder.path(), "--grep sent").out,
        "web/web:4: 2026-03-04T10:04:00Z level=info msg=\"sent [redacted] to host-10\"\n"
    );
}

#[test]
fn a_search_shows_only_the_records_of_a_paste_and_takes_a_pipe() {
    let paste = "kind: Secret\ndata:\n  host: cGx1bWxlc3M=\n\nlevel=error msg=\"no host\"\n";
    let run = finish(&mut command(&["logs", "--grep", "host", "-f", "-"]), paste.as_bytes());
    assert_eq!(run.out, "stdin:5: level=error msg=\"no host\"\n");
}

#[test]
fn a_log_longer_than_a_batch_comes_whole_and_stays_masked() {
    let routine = format!("{}\n", "routine ".repeat(100)).repeat(6000);
    let folder = Folder::with(&[(
        "namespaces/a/pods/web/web/web/logs/current.log",
        &format!("password=Vx93kQp2z\n{routine}sent Vx93kQp2z\n"),
    )]);
    assert!(logs(folder.path(), "web").out == format!("password=[redacted]\n{routine}sent [redacted]\n"));
}
