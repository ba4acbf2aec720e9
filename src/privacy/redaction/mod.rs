//! `--redact`: replaces what tells whose site it is, each value by its own placeholder, so that the story still reads.
//! Placeholders are valid in a Kubernetes name, so that redacted text can be analyzed again.

mod domains;
#[cfg(test)]
mod tests;

use std::collections::{BTreeSet, HashMap, HashSet};
use std::net::{Ipv4Addr, Ipv6Addr};

use super::words::is_prose;
use crate::model::Pattern;

static MAC: Pattern =
    Pattern::fixed(r"(?:^|[^0-9A-Fa-f:]|[G-Zg-z]:|\b[Mm][Aa][Cc]:?)([0-9A-Fa-f]{2}(?:[:-][0-9A-Fa-f]{2}){5})\b");
/// As an interface's name and a switch write one.
static PACKED_MAC: Pattern =
    Pattern::fixed(r"\b(?:enx|wlx)([0-9a-f]{12})\b|\b([0-9a-f]{4}\.[0-9a-f]{4}\.[0-9a-f]{4})\b");
/// A domain as a directory spells it.
static IN_DIRECTORY: Pattern = Pattern::fixed(r"\b(?i:dc)=([\w-]+)(?:,(?i:dc)=[\w-]+)+");
static IPV4: Pattern = Pattern::fixed(concat!(
    r"(?:^|[^\d.]|\D\.)(\d{1,3}(?:\.\d{1,3}){3})(?:\b|[A-Za-z_])|\b(?:ip|ec2)-(\d{1,3}(?:-\d{1,3}){3})\b",
    r"|(?:^|[^\d])((?:10[-_]\d{1,3}|172[-_]\d\d|192[-_]168)(?:[-_]\d{1,3}){2})(?:\b|[A-Za-z_])",
));
static IPV6: Pattern =
    Pattern::fixed(r"(?:^|[^\w:]|_|[G-Zg-z]:)([0-9A-Fa-f]{0,4}(?::[0-9A-Fa-f]{0,4}){1,6}:(?:[0-9A-Fa-f]{1,4}\b|\B))");
static DOTTED: Pattern = Pattern::fixed(r"[A-Za-z0-9][A-Za-z0-9-]*(?:\.[A-Za-z0-9][A-Za-z0-9-]*)+");
/// Places where only a host can stand, whatever its name looks like.
static HOST: Pattern = Pattern::fixed(concat!(
    r#"(?:://(?:[^\s/@]*@)?|[\w\]]@|\blookup |[Dd]omain"?:\s+"?|-domain[ =]|(?i:host ?name)\\?"?[:=]?\s*\\?"?|\bNode "#,
    r#"|\b[Cc]onnect(?:ion|ing)? to (?:host )?|resolve host:? |\bdial tcp |(?m:^)\w{3} [ \d]\d [\d:.]{8,} )"#,
    r"([A-Za-z0-9][\w-]*(?:\.[\w-]+)*)",
));
static USER: Pattern = Pattern::fixed(concat!(
    r#"([\w.+-]+)@[A-Za-z][\w-]*(?:[\s.\]:"']|$)|[/\\](?:home|Users)[/\\]+([\w.-]+)|:(?:user|assumed-role/[\w+=,.@-]+)/([\w.+-]+)|--user(?:name)?[ =]([\w.-]+)"#,
    r"|://([\w.+-]+):\[redacted\]|\b(?:ipmitool|login|curl|racadm)\b[^\n|;]*? -[uU] ([\w.+-]+)|\b[A-Z]{3,}\\([a-z][\w.-]{3,})|\bCN=([\w.-]+),(?:OU|CN|DC)=",
    r#"|(?i:(?:\b|_)user(?:name)?)[\\"']*(?:=|: ?| \\?["'])[\\"']*([A-Za-z][\w.-]*)(?:[^:\w.-]|$)"#,
));
static ACCOUNT: Pattern = Pattern::fixed(concat!(
    r#"\barn:aws[\w-]*:[\w-]+:[\w-]*:(\d{12}):|\b(\d{12})\.dkr\.|(?i:account|owner)[\w ]{0,4}[\s"':=(\\]+(\d{12})\b"#,
    r#"|(?i:subscriptions?(?: ?_?id)?)[/\s"':=\\]+([0-9a-f-]{36})\b"#,
));
static SERIAL: Pattern = Pattern::fixed(
    r#"(?i)\b(?:serial[ _]?(?:number|no)?|wwn\w*|service ?tag|asset ?tag)[\\"']*[:= -]\s*[\\"']*([\w-]{5,})"#,
);
static WORD: Pattern = Pattern::fixed(r"\w+(?:[+-]\w+)*");
static DOTTED_WORD: Pattern = Pattern::fixed(r"\w+(?:[.+-]\w+)*");
static ALPHANUMERIC: Pattern = Pattern::fixed(r"[A-Za-z0-9]+");
/// The percent codes of the punctuation that stands in and around an address.
static ENCODED: Pattern = Pattern::fixed(r"%(?:25)?(?:2[CEFcef]|3[ADad]|40|5[BDbd])");

const SHARED_USERS: [&str; 9] = [
    "root",
    "core",
    "admin",
    "kubeadmin",
    "user",
    "system",
    "git",
    "redacted",
    "default",
];
/// A host that is named only by these and by numbers could be anyone's.
const ROLES: &str = "api int apps master worker control plane cp infra bootstrap node host sno compute bastion hub \
    localhost registry mirror proxy bmc idrac ilo dns ntp vcenter www console etcd ip sha tty";

#[derive(Default)]
pub struct Redactor {
    /// The registered domains of hosts that were seen where only a host can stand.
    domains: BTreeSet<String>,
    /// Users, hosts, accounts and serial numbers, each with what it is.
    words: HashMap<String, &'static str>,
    /// The names of clusters, namespaces and objects, which stay.
    names: HashSet<String>,
    placeholders: HashMap<(&'static str, String), usize>,
    counts: HashMap<&'static str, usize>,
}

impl Redactor {
    pub fn keep_name(&mut self, name: &str) {
        self.names.insert(name.split('.').next().unwrap_or_default().to_owned());
    }

    /// Notes what the text gives away, so that it is also replaced where the text around it would not tell.
    pub fn learn(&mut self, text: &str) {
        let text = &decoded(text);
        let has_digit = |word: &&str| word.contains(|c: char| c.is_ascii_digit());
        for host in HOST.extracts(text).map(|range| &text[range]) {
            match domains::registered(&host.to_ascii_lowercase()) {
                Some(domain) if domain.ends_with(char::is_alphabetic) => {
                    self.domains.insert(domain.to_owned());
                    if domains::host_in(domain, &self.domains).is_some() {
                        self.words.insert(domain.replace('.', "-"), "domain");
                    }
                }
                None if has_digit(&host) || host.contains('-') => self.learn_host(host),
                _ => {}
            }
        }
        for name in DOTTED.ranges(text).map(|range| &text[range]) {
            let has_own_label = domains::host_in(name, &self.domains).is_some_and(|host| host.domain_start > 0);
            let first = name.split('.').next().unwrap_or_default();
            if has_own_label && (has_digit(&first) || first.contains('-')) {
                self.learn_host(first);
            }
        }
        for range in USER
            .extracts(text)
            .filter(|range| !text[range.end..].starts_with("@sha256:"))
        {
            let user = &text[range];
            if user.len() > 1 && !SHARED_USERS.contains(&user) && !is_prose(user) {
                self.words.insert(user.to_owned(), "user");
            }
        }
        for (pattern, kind) in [(&ACCOUNT, "account"), (&SERIAL, "serial")] {
            let values = pattern.extracts(text).map(|range| &text[range]).filter(has_digit);
            self.words.extend(values.map(|value| (value.to_owned(), kind)));
        }
    }

    fn learn_host(&mut self, name: &str) {
        let is_role = |part: &str| part.len() < 2 || ROLES.split(' ').any(|role| role.eq_ignore_ascii_case(part));
        // A rack or a slot tells one site's BMC from another's, so only plain numbers make a name anyone's.
        let is_anyones = name.split(['-', '_']).all(|part| {
            let stem = part.trim_end_matches(|c: char| c.is_ascii_digit());
            is_role(stem) && (stem.len() != 1 || part == name)
        });
        if !is_anyones && name.starts_with(char::is_alphabetic) {
            self.words.entry(name.to_owned()).or_insert("host");
        }
    }

    pub fn text(&mut self, text: &str) -> String {
        let text = MAC.replace(&decoded(text), |mac| {
            self.placeholder("mac", &mac.to_lowercase().replace(['-', ':'], ""))
        });
        let text = PACKED_MAC.replace(&text, |mac| self.placeholder("mac", &mac.replace('.', "")));
        let text = IN_DIRECTORY.replace(&text, |label| self.placeholder("domain", label));
        let text = IPV6.replace(&text, |address| match address.parse::<Ipv6Addr>() {
            Ok(parsed) if !parsed.is_loopback() && address.contains(|c: char| c.is_ascii_digit()) => {
                self.placeholder("ip", &parsed.to_string())
            }
            _ => address.to_owned(),
        });
        let mut text = IPV4.replace(&text, |address| {
            match address.replace(['-', '_'], ".").parse::<Ipv4Addr>() {
                Ok(parsed) if !parsed.is_loopback() && !parsed.is_unspecified() => {
                    self.placeholder("ip", &parsed.to_string())
                }
                _ => address.to_owned(),
            }
        });
        text = DOTTED.replace(&text, |name| self.host(name).unwrap_or_else(|| name.to_owned()));
        if self.words.is_empty() {
            return text;
        }
        text = DOTTED_WORD.replace(&text, |word| self.word(word, &["user"]));
        text = WORD.replace(&text, |word| self.dashed_domain(word));
        text = WORD.replace(&text, |word| self.word(word, &["host", "account", "serial"]));
        // A disk's path and a bucket's name have these inside a longer word.
        ALPHANUMERIC.replace(&text, |word| self.word(word, &["account", "serial"]))
    }

    fn word(&mut self, word: &str, kinds: &[&str]) -> String {
        match self.words.get(word).copied() {
            Some(kind) if kinds.contains(&kind) && !(kind == "host" && self.names.contains(word)) => {
                self.placeholder(kind, word)
            }
            _ => word.to_owned(),
        }
    }

    /// A kubeconfig names its context after the API's host, with dashes for dots.
    fn dashed_domain(&mut self, word: &str) -> String {
        let is_domain = |&start: &usize| self.words.get(&word[start..]) == Some(&"domain");
        match word.match_indices('-').map(|(dash, _)| dash + 1).find(is_domain) {
            Some(start) => {
                format!(
                    "{}{}",
                    &word[..start],
                    self.placeholder("domain", &word[start..].replace('-', "."))
                )
            }
            None => word.to_owned(),
        }
    }

    /// Keeps the labels that say what a host is for: `api.oak.domain-1.example`, `worker-2.domain-1.example`.
    fn host(&mut self, name: &str) -> Option<String> {
        let host = domains::host_in(name, &self.domains)?;
        let labels: Vec<&str> = name[..host.domain_start].split_inclusive('.').collect();
        let role = labels
            .iter()
            .position(|label| ["api.", "api-int.", "apps."].contains(label));
        let kept = labels[..role.map_or(1, |role| role + 2).min(labels.len())].concat();
        let domain = self.placeholder("domain", &name[kept.len()..host.end].to_ascii_lowercase());
        Some(format!("{kept}{domain}.example{}", &name[host.end..]))
    }

    fn placeholder(&mut self, kind: &'static str, value: &str) -> String {
        let count = self.counts.entry(kind).or_default();
        let number = *self.placeholders.entry((kind, value.to_owned())).or_insert(*count + 1);
        *count = number.max(*count);
        format!("{kind}-{number}")
    }
}

fn decoded(text: &str) -> String {
    let character = |code: &str| {
        u8::from_str_radix(&code[code.len() - 2..], 16)
            .map(char::from)
            .map(String::from)
    };
    ENCODED.replace(text, |code| character(code).unwrap_or_default())
}
