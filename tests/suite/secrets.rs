//! Secrets of many shapes, planted in every carrier, reach no output of any command.

use std::io::Read;

use base64::Engine;
use serde_json::json;

use crate::hub::Random;
use crate::support::{FORMATS, Folder, NOON, analyze, borrowed, fleetdiag};

/// Each `§` is a piece of a secret. A second one stands for the part after a space, a quote or a slash.
const SHAPES: [&str; 65] = [
    "proxy http://svc:§@proxy.example.com:3128 refused",
    "proxy http://svc@corp.example.com:§@proxy.example.com refused",
    "proxy http://svc:§/§@proxy.example.com refused",
    "proxy http://svc:§\"§@proxy.example.com refused",
    "proxy http://svc:§'§@proxy.example.com refused",
    "proxy http://svc:§@§@proxy.example.com refused",
    "proxy svc:§@proxy.example.com:3128 refused",
    r"proxy http:\/\/svc:§@proxy.example.com refused",
    "to=http%3A%2F%2Fsvc%3A§%40proxy.example.com",
    "parse \"http://svc:§#§@proxy\": invalid URL",
    "GET https://assisted.example.com/events?api_key=§&host_id=1",
    "GET https://blob.example.com/rhcos.vhd?sv=2021&sig=§",
    "GET https://s3.example.com/a?X-Amz-Signature=§&X-Amz-Security-Token=§",
    "vcenters[0].password: Invalid value: \"§\": too short",
    "login with password: § was refused",
    "login with password: § § was refused",
    "login with password=\"§ §\" was refused",
    r#"login with password="§\"§" was refused"#,
    r"login with password=§\§ was refused",
    "login with password '§' was refused",
    "the password is § for now",
    r#"bad secret {"auths":{"quay.io":{"auth":"§"}}}"#,
    "bad secret {auths: {quay.io: {auth: §}}}",
    "bad secret map[auths:map[quay.io:map[auth:§ email:a]]]",
    "bad secret %7B%22auth%22%3A%22§%22%7D",
    "bad secret {&quot;auth&quot;:&quot;§&quot;}",
    "sent Authorization: Bearer §",
    r#"sent {"Authorization":"Basic §"}"#,
    r#"sent {"Authorization":["Basic §"]}"#,
    "sent map[Authorization:[Basic §] X-Auth-Token:[§]]",
    "sent Cookie: session=§",
    "ran curl -sk -u root:§ https://bmc.example.com",
    "ran curl --user 'root:§ §' https://bmc.example.com",
    "ran skopeo copy --src-creds ci:§ --dest-creds=ci:§ a b",
    "ran sshpass -p § ssh core@host",
    "ran podman login -u ci -p § quay.io",
    "ran ipmitool -I lanplus -U root -P § power status",
    "ran mysql -uroot -p§ ironic",
    "ran htpasswd -c -B -b users ci §",
    "ran echo § | podman login --password-stdin quay.io",
    "ran [az login --client-secret § --tenant t]",
    r#"ran ["tool","--password","§"]"#,
    "ran VC_PASS=§ GOVC_PASSWORD='§' ./install.sh",
    "with AWS_SECRET_ACCESS_KEY=§ IC_API_KEY=§",
    "with application_credential_secret: §",
    r#"with {"passwordHash":"$6$salt$§"}"#,
    "with {'redfish_password': '§', 'ipmi_password': '§'}",
    "with {Name:DB_PASSWORD Value:§ ValueFrom:nil}",
    r#"with [{"name":"DB_PASSWORD","value":"§"}]"#,
    "with <Password>§</Password>",
    "with AccountName=a;AccountKey=§;Suffix=b",
    "with clientSecret: § and refresh_token=§",
    "with ansible_ssh_pass=§ and vmware-api-session-id: §",
    "ran oc registry login --auth-basic=ci:§",
    "ran echo § | sudo -S reboot",
    "ran ['ipmitool', '-U', 'root', '-P', '§']",
    "is up with credentials (init, §)",
    "the login is root / § and it fails",
    "plans admin_password = \"§\" -> \"§\"",
    "got ghp_§§ and glpat-§§",
    "got sha256~§ and ya29.§§",
    "got eyJhbGciOiJFUzI1NiJ9.§.§",
    "got data:text/plain;charset=utf-8,§",
    "got -----BEGIN RSA PRIVATE KEY----- § § -----END RSA PRIVATE KEY-----",
    "got -----BEGIN PRIVATE KEY-----\n§\n§\n-----END PRIVATE KEY-----",
];

struct Planter {
    random: Random,
    planted: Vec<String>,
}

impl Planter {
    /// Too short to be taken for random text, so only its place gives it away.
    fn secret(&mut self) -> String {
        let digits = self.random.below(900) + 100;
        let letters: String = (0..5).map(|_| char::from(b'a' + self.random.below(26) as u8)).collect();
        self.planted.push(format!("Zq{letters}{digits}"));
        self.planted[self.planted.len() - 1].clone()
    }

    fn fill(&mut self, shape: &str) -> String {
        let mut parts = shape.split('§');
        let first = parts.next().unwrap().to_owned();
        parts.fold(first, |text, part| text + &self.secret() + part)
    }

    /// An error with a secret in it, and enough words before it to move where it is folded or cut.
    fn error(&mut self, shape: &str) -> String {
        let words = [0, 3, 9, 60, 400][self.random.below(5)] + self.random.below(8);
        format!("failed {}here: {}", "and so ".repeat(words), self.fill(shape))
    }

    fn assert_absent(&self, output: &str, context: &str) {
        if let Some(secret) = self
            .planted
            .iter()
            .find(|secret| output.contains(&secret[..7]) || output.contains(&secret[3..]))
        {
            let line = output
                .lines()
                .find(|line| line.contains(&secret[..7]) || line.contains(&secret[3..]));
            panic!("{context}: {secret} is in {}", line.unwrap());
        }
    }
}

const CARRIERS: usize = 9;

/// A file whose finding quotes the error.
fn carrier(kind: usize, name: &str, error: &str) -> (String, String) {
    let one_line = error.replace('\n', " ");
    let host = |message: &str| {
        format!(
            "apiVersion: metal3.io/v1alpha1\nkind: BareMetalHost\nmetadata:\n  name: {name}\n  namespace: {name}\nstatus:\n  errorCount: 5\n  \
             errorMessage: {message}\n  errorType: registration error\n  operationalStatus: error\n"
        )
    };
    let operator = json!({"apiVersion": "config.openshift.io/v1", "kind": "ClusterOperator", "metadata": {"name": name},
        "status": {"conditions": [{"type": "Degraded", "status": "True", "lastTransitionTime": "2026-03-04T08:00:00Z", "message": error}]}});
    let record = |level: &str, text: &str| format!("time=\"2026-03-04T10:00:00Z\" level={level} msg={}\n", json!(text));
    let text = match kind {
        0 => host(&json!(error).to_string()),
        1 => host(&format!(
            "'{}'",
            one_line
                .replace('\'', "''")
                .split(' ')
                .collect::<Vec<_>>()
                .chunks(3)
                .map(|words| words.join(" "))
                .collect::<Vec<_>>()
                .join("\n    ")
        )),
        2 => host(&format!("|\n    {}", error.replace('\n', "\n    "))),
        3 => format!("{operator}\n"),
        4 => format!(
            "NAME     VERSION   AVAILABLE   PROGRESSING   DEGRADED   SINCE   MESSAGE\n{name:9}4.18.3    False       False         True       3h      {one_line}\n"
        ),
        5 => format!(
            "Name:         {name}\nNamespace:    {name}\nAPI Version:  metal3.io/v1alpha1\nKind:         BareMetalHost\nStatus:\n  Error Count:    5\n  \
             Error Message:  {one_line}\n  Error Type:     registration error\nEvents:  <none>\n"
        ),
        6 => record("fatal", &format!("failed to fetch Cluster: {error}")),
        7 => error
            .lines()
            .map(|line| record("error", line))
            .chain([record("fatal", "failed to fetch Cluster")])
            .collect(),
        _ => format!(
            "$ oc get events -n {name}\n9m   Warning   FailedCreate   awsmachine/{name}   Failed to create instance: VcpuLimitExceeded: {one_line}\n"
        ),
    };
    (format!("{name}.txt"), text)
}

#[test]
fn no_shape_in_any_carrier_reaches_a_report() {
    for (seed, (shape, kind)) in SHAPES
        .iter()
        .flat_map(|shape| (0..CARRIERS).map(move |kind| (shape, kind)))
        .enumerate()
    {
        let mut planter = Planter {
            random: Random(seed as u64),
            planted: Vec::new(),
        };
        let (path, text) = carrier(kind, "oak", &planter.error(shape));
        let report = serde_json::to_string_pretty(&analyze(&[NOON, (&path, &text)])).unwrap();
        assert!(
            report.contains("here:") || report.contains('…'),
            "carrier {kind} is not quoted: {text}"
        );
        planter.assert_absent(&report, &format!("{shape} in carrier {kind}"));
    }
}

/// Places that are never shown, so their secrets need no telling name.
const WITHHELD: &str = r#"$ VC_PASS=§ oc --token § get pods,bmh -A -o yaml
apiVersion: v1
kind: Pod
metadata:
  annotations:
    kubectl.kubernetes.io/last-applied-configuration: '{"a":"§"}'
  creationTimestamp: "2026-03-04T08:00:00Z"
  name: metal3-0
  namespace: openshift-machine-api
spec:
  containers:
  - args:
    - --password
    - §
    - |
      #!/bin/sh
      unlock §
    env:
    - name: LICENCE
      value: §
    name: c
status:
  containerStatuses:
  - name: c
    restartCount: 30
    state:
      waiting:
        reason: CrashLoopBackOff
---
{"apiVersion": "metal3.io/v1alpha1", "kind": "BareMetalHost", "metadata": {"name": "h", "namespace": "n", "annotations": {"bmac.agent-install.openshift.io/ignition-config-overrides": "§"}}, "spec": {"files": [{"contents": {"source": "§"}}]}, "status": {"errorCount": 5, "errorType": "registration error"}}
$ oc describe pod dns-0 -n openshift-dns
Name:         dns-0
Namespace:    openshift-dns
Status:       Running
Containers:
  dns:
    State:          Waiting
      Reason:       CrashLoopBackOff
    Restart Count:  12
    Environment:
      LICENCE:  §
Events:  <none>
"#;

#[test]
fn no_command_prints_a_planted_secret() {
    let mut planter = Planter {
        random: Random(7),
        planted: Vec::new(),
    };
    let mut files = vec![("withheld.txt".to_owned(), planter.fill(WITHHELD))];
    for (index, shape) in SHAPES.iter().enumerate() {
        files.push(carrier(index % CARRIERS, &format!("s{index}"), &planter.error(shape)));
    }
    // Only another file shows that this word is a password, and only its encoding hides the other.
    let (password, encoded) = (
        planter.secret(),
        base64::prelude::BASE64_STANDARD.encode(planter.fill("ci:§")),
    );
    planter.planted.push(encoded.clone());
    files.push(("env.sh".to_owned(), format!("export BMC_PASS={password}\n")));
    files.push(carrier(0, "bare", &format!("{password} was refused, as was {encoded}")));
    let (dump, out) = (
        Folder::with(&[&borrowed(&files)[..], &[NOON]].concat()),
        Folder::with(&[]),
    );
    let (saved, bundle) = (out.join("report.json"), out.join("bundle.tar.gz"));

    let mut lines: Vec<String> = FORMATS
        .iter()
        .map(|format| format!("analyze DUMP --all -o {format} --write {saved}"))
        .collect();
    lines.extend(["yaml", "json", "wide"].map(|format| format!("get bmh,co,pods -f DUMP -o {format}")));
    lines.extend(
        ["graph", "timeline"]
            .iter()
            .flat_map(|view| [format!("{view} -f DUMP"), format!("{view} -f DUMP -o json")]),
    );
    lines.extend([
        "analyze DUMP --redact -o json".to_owned(),
        "analyze DUMP --why bmh-registration-error".to_owned(),
        "fleet DUMP -o json".to_owned(),
        "logs --grep . -f DUMP".to_owned(),
        "diff fixtures/must-gather DUMP -o json".to_owned(),
        format!("summarize {saved}"),
        format!("render {saved} -o html"),
        format!("bundle DUMP --to {bundle}"),
    ]);
    for line in lines {
        let run = fleetdiag(&line.replace("DUMP", dump.path()).split(' ').collect::<Vec<_>>());
        assert!(run.status < 2 && run.out.len() > 60, "{line}: {}", run.err);
        planter.assert_absent(&(run.out + &run.err), &line);
    }
    let mut unpacked = Vec::new();
    flate2::read::GzDecoder::new(std::fs::File::open(&bundle).unwrap())
        .read_to_end(&mut unpacked)
        .unwrap();
    let unpacked = String::from_utf8_lossy(&unpacked);
    assert!(unpacked.contains("name: LICENCE"));
    planter.assert_absent(&unpacked, "the bundle");
}

#[test]
fn a_password_that_is_an_ordinary_word_or_a_name_spoils_nothing() {
    let (path, host) = carrier(0, "site-7", "the openshift installer cannot reach site-7");
    let report = analyze(&[(&path, &host), ("env.sh", "A_PASSWORD=openshift\nB_PASSWORD=site-7\n")]);
    assert!(
        report.findings[0]
            .message
            .ends_with("the openshift installer cannot reach site-7")
    );
}

#[test]
fn a_saved_report_is_masked_again() {
    let saved = std::fs::read_to_string("fixtures/format-1/report.json").unwrap();
    let edited = saved.replacen("\"message\": \"", "\"message\": \"VC_PASS=timber7 ", 1);
    let folder = Folder::with(&[("report.json", &edited)]);
    assert!(
        fleetdiag(&["render", &folder.join("report.json")])
            .out
            .contains("VC_PASS=[redacted] ")
    );
}
