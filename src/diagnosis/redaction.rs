//! `--redact`: replaces addresses, MACs, domains, accounts and user names, each value by its own placeholder, so that the story
//! still reads. Placeholders are valid in a Kubernetes name, so that redacted text can be analyzed again.

use std::collections::{BTreeSet, HashMap};
use std::net::{Ipv4Addr, Ipv6Addr};

use serde::Serialize;
use serde::de::DeserializeOwned;
use serde_json::Value;

use crate::error::Error;
use crate::model::Pattern;

static MAC: Pattern = Pattern::fixed(r"\b[0-9A-Fa-f]{2}(?:[:-][0-9A-Fa-f]{2}){5}\b");
static IPV4: Pattern =
    Pattern::fixed(r"(?:^|[^\d.])(\d{1,3}(?:\.\d{1,3}){3})\b|\b(?:ip|ec2)-(\d{1,3}(?:-\d{1,3}){3})\b");
static IPV6: Pattern =
    Pattern::fixed(r"(?:^|[^\w:])([0-9A-Fa-f]{0,4}(?::[0-9A-Fa-f]{0,4}){1,6}:(?:[0-9A-Fa-f]{1,4}\b|\B))");
static DOTTED: Pattern = Pattern::fixed(r"\b[A-Za-z0-9][\w-]*(?:\.[A-Za-z0-9][\w-]*)+\b");
/// Places where a dotted name is a host's, whatever its last label.
static HOST: Pattern = Pattern::fixed(
    r#"(?:://(?:[^\s/@]*@)?|\w@|lookup |[Dd]omain"?:\s+"?|-domain[ =]|[Hh]ost ?[Nn]ame"?:\s+"?|\bNode )([A-Za-z0-9][\w-]*(?:\.[\w-]+)+)"#,
);
static USER: Pattern = Pattern::fixed(
    r#"([\w.+-]+)@[A-Za-z][\w-]*(?:[ .\]:]|$)|/(?:home|Users)/([\w.-]+)|:user/([\w.+-]+)|(?i:\buser(?:name)?)\\?"?(?:=|: ?| \\?")\\?"?([A-Za-z][\w.-]*)(?:[^:\w.-]|$)|--user(?:name)? ([\w.-]+)"#,
);
static ACCOUNT: Pattern = Pattern::fixed(r"\barn:aws[\w-]*:[\w-]+:[\w-]*:(\d{12}):");
static WORD: Pattern = Pattern::fixed(r"\w+(?:[.+-]\w+)*");

/// Domains that name software and public services, not anyone's site.
const PUBLIC_DOMAINS: [&str; 22] = [
    "openshift.io",
    "openshift.com",
    "k8s.io",
    "x-k8s.io",
    "kubernetes.io",
    "metal3.io",
    "open-cluster-management.io",
    "hypershift.io",
    "velero.io",
    "quay.io",
    "docker.io",
    "redhat.com",
    "redhat.io",
    "coreos.com",
    "github.com",
    "amazonaws.com",
    "googleapis.com",
    "azure.com",
    "ovn.org",
    "golang.org",
    "cluster.local",
    "svc",
];
const LONG_ENDINGS: [&str; 21] = [
    "com",
    "net",
    "org",
    "edu",
    "gov",
    "mil",
    "int",
    "biz",
    "info",
    "dev",
    "cloud",
    "local",
    "localdomain",
    "internal",
    "intranet",
    "corp",
    "lan",
    "lab",
    "home",
    "test",
    "example",
];
/// Two letters that end a file's or a field's name more often than a country's domain.
const FILE_ENDINGS: [&str; 14] = ["go", "sh", "py", "rs", "md", "tf", "gz", "xz", "js", "id", "ip", "os", "db", "so"];
const SHARED_USERS: [&str; 9] = ["root", "core", "admin", "kubeadmin", "user", "system", "git", "redacted", "default"];
/// Keys whose text is fleetdiag's own, except in a Kubernetes object.
const OWN_TEXT: [&str; 7] = ["id", "rule", "causedBy", "contributing", "references", "explanation", "group"];

#[derive(Default)]
pub struct Redactor {
    /// The last two labels of hosts that were seen where only a host can stand.
    domains: BTreeSet<String>,
    users: BTreeSet<String>,
    placeholders: HashMap<(&'static str, String), usize>,
    counts: HashMap<&'static str, usize>,
}

/// Redacts every text in anything that is stored as JSON.
pub fn redacted<T: Serialize + DeserializeOwned>(original: &T) -> Result<T, Error> {
    Redactor::default().value(original)
}

impl Redactor {
    /// Notes the domains and users that the text gives away, so that they are also replaced where it would not.
    pub fn learn(&mut self, text: &str) {
        let hosts = HOST.extracts(text).map(|host| &text[host]).filter(|host| host.ends_with(char::is_alphabetic));
        self.domains.extend(hosts.map(|host| last_labels(host, 2).to_lowercase()));
        let users = USER.extracts(text).map(|user| &text[user]);
        self.users.extend(users.filter(|user| user.len() > 1 && !SHARED_USERS.contains(user)).map(str::to_owned));
    }

    pub fn value<T: Serialize + DeserializeOwned>(&mut self, original: &T) -> Result<T, Error> {
        fn each_text(value: &mut Value, is_object: bool, visit: &mut dyn FnMut(&mut String)) {
            match value {
                Value::String(text) => visit(text),
                Value::Array(items) => items.iter_mut().for_each(|item| each_text(item, is_object, visit)),
                Value::Object(entries) => {
                    let is_object = is_object || entries.contains_key("metadata");
                    let texts = entries.iter_mut().filter(|(key, _)| is_object || !OWN_TEXT.contains(&key.as_str()));
                    texts.for_each(|(_, value)| each_text(value, is_object, visit));
                }
                Value::Null | Value::Bool(_) | Value::Number(_) => {}
            }
        }
        let failure = |error: serde_json::Error| Error::new(format!("cannot redact the output: {error}"));
        let mut value = serde_json::to_value(original).map_err(failure)?;
        each_text(&mut value, false, &mut |text| self.learn(text));
        each_text(&mut value, false, &mut |text| *text = self.text(text));
        serde_json::from_value(value).map_err(failure)
    }

    pub fn text(&mut self, text: &str) -> String {
        let text = MAC.replace(text, |mac| self.placeholder("mac", &mac.to_lowercase().replace('-', ":")));
        let text = ACCOUNT.replace(&text, |account| self.placeholder("account", account));
        let text = IPV6.replace(&text, |address| match address.parse::<Ipv6Addr>() {
            Ok(parsed) if !parsed.is_loopback() && address.contains(|c: char| c.is_ascii_digit()) => {
                self.placeholder("ip", &parsed.to_string())
            }
            _ => address.to_owned(),
        });
        let text = IPV4.replace(&text, |address| match address.replace('-', ".").parse::<Ipv4Addr>() {
            Ok(parsed) if !parsed.is_loopback() && !parsed.is_unspecified() => {
                self.placeholder("ip", &parsed.to_string())
            }
            _ => address.to_owned(),
        });
        let text = if self.users.is_empty() {
            text
        } else {
            WORD.replace(&text, |word| {
                if self.users.contains(word) { self.placeholder("user", word) } else { word.to_owned() }
            })
        };
        DOTTED.replace(&text, |name| self.host(name).unwrap_or_else(|| name.to_owned()))
    }

    /// Keeps the labels that say what a host is for: `api.oak.domain-1.example`, `worker-2.domain-1.example`.
    fn host(&mut self, name: &str) -> Option<String> {
        let lower = name.to_ascii_lowercase();
        let labels: Vec<&str> = lower.split('.').collect();
        let is_ending = |label: &str| {
            LONG_ENDINGS.contains(&label)
                || (label.len() == 2
                    && label.bytes().all(|byte| byte.is_ascii_lowercase())
                    && !FILE_ENDINGS.contains(&label))
        };
        // A file may be named after a host: `worker-2.corp.example.com.yaml`.
        let is_domain = |length: &usize| {
            self.domains.contains(&labels[length - 2..*length].join("."))
                || (is_ending(labels[length - 1]) && name.split('.').nth(length - 1) == Some(labels[length - 1]))
        };
        let length = (labels.len().saturating_sub(1).max(2)..=labels.len()).rev().find(is_domain)?;
        let host = labels[..length].join(".");
        if PUBLIC_DOMAINS
            .iter()
            .any(|public| host.strip_suffix(public).is_some_and(|rest| rest.is_empty() || rest.ends_with('.')))
        {
            return None;
        }
        let shortest_domain =
            if length > 2 && ["co", "com", "org", "ac", "gov"].contains(&labels[length - 2]) { 3 } else { 2 };
        let role = labels.iter().position(|label| ["api", "api-int", "apps"].contains(label));
        let kept = role.map_or(1, |role| role + 2).min(length - shortest_domain);
        let domain = self.placeholder("domain", &labels[kept..length].join(".")) + ".example";
        Some([&labels[..kept], &[domain.as_str()], &labels[length..]].concat().join("."))
    }

    fn placeholder(&mut self, kind: &'static str, value: &str) -> String {
        let count = self.counts.entry(kind).or_default();
        let number = *self.placeholders.entry((kind, value.to_owned())).or_insert(*count + 1);
        *count = number.max(*count);
        format!("{kind}-{number}")
    }
}

fn last_labels(host: &str, count: usize) -> &str {
    host.rmatch_indices('.').nth(count - 1).map_or(host, |(dot, _)| &host[dot + 1..])
}

#[cfg(test)]
mod tests {
    use super::*;

    fn redact(text: &str) -> String {
        redacted(&text.to_owned()).unwrap()
    }

    #[test]
    fn the_same_value_gets_the_same_placeholder() {
        assert_eq!(
            redact("10.1.2.3:6443 10.1.2.4 ip-10-1-2-3 [fd00::a:1] fd00:0::a:1"),
            "ip-2:6443 ip-3 ip-ip-2 [ip-1] ip-1"
        );
        assert_eq!(redact("52:54:00:AB:cd:01 is 52-54-00-ab-cd-01"), "mac-1 is mac-1");
        assert_eq!(
            redact("https://api.oak.acme.co.uk:6443 and n1.acme.co.uk.yaml"),
            "https://api.oak.domain-1.example:6443 and n1.domain-1.example.yaml"
        );
        assert_eq!(
            redact("lookup db.plant.zone7x failed for db.plant.zone7x"),
            "lookup db.domain-1.example failed for db.domain-1.example"
        );
        assert_eq!(
            redact("[rvale@bastion ~]$ ls /home/rvale # by rvale"),
            "[user-1@bastion ~]$ ls /home/user-1 # by user-1"
        );
    }

    #[test]
    fn an_account_and_every_field_of_an_object_are_redacted() {
        assert_eq!(redact("arn:aws:iam::210987654321:role/ci"), "arn:aws:iam::account-1:role/ci");
        let object = serde_json::json!({"metadata": {}, "spec": {"id": "10.1.2.3"}});
        assert_eq!(redacted(&object).unwrap()["spec"]["id"], "ip-1");
    }

    #[test]
    fn what_only_looks_like_an_address_stays() {
        let text = "4.18.21 at 10:02:11.5 in run.go:12: spec.online of agents.agent-install.openshift.io, Deployment_Bad::Face, quay.io/a@sha256:ab, user: system:admin";
        assert_eq!(redact(text), text);
    }
}
