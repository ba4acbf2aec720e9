//! Tells a site's domain from the other dotted names of a report: fields, files, API groups and public services.

use std::collections::BTreeSet;

/// Domains that name software and public services, not anyone's site.
const PUBLIC: &str = "openshift.io openshift.com openshift.org k8s.io x-k8s.io kubernetes.io metal3.io \
    open-cluster-management.io hypershift.io velero.io quay.io docker.io redhat.com redhat.io coreos.com github.com \
    amazonaws.com googleapis.com azure.com ovn.org golang.org cncf.io argoproj.io kubevirt.io \
    cert-manager.io nmstate.io kyverno.io tekton.dev istio.io etcd.io ghcr.io gcr.io uber.org cluster.local";
/// Endings that sites use and the public suffix list does not have.
const PRIVATE_ENDINGS: &str =
    "local localdomain internal intranet intra private corp lan lab home test testing example invalid";
/// Real endings that more often end the name of a file, a field or a unit. They count only where a host was seen.
const MISTAKEN_ENDINGS: &str = "sh py rs md tf so id zip map name host target network storage data channel group link \
    online run call read select search store total date report security services domains active audio aws azure \
    google ibm oracle cloud app site stream top new now one open save secure support systems tools watch work works \
    zone build cab dot fail fast free help how info int live page pin play plus prod review show space style to us";
/// Of those, the ones that a name of three labels or more is still taken to end in.
const USUAL_ENDINGS: &str = "cloud app site systems zone info int us online network";
const FIELDS: &str = "spec status metadata platform networking self";

fn is_among(words: &str, word: &str) -> bool {
    words.split(' ').any(|known| known == word)
}

/// Where the host ends in a dotted name, and where its registered domain begins.
pub struct Host {
    pub domain_start: usize,
    pub end: usize,
}

/// `seen` holds the domains of hosts that stood where only a host can.
pub fn host_in(name: &str, seen: &BTreeSet<String>) -> Option<Host> {
    let lower = name.to_ascii_lowercase();
    // A file or an object may be named after a host: `worker-2.corp.example.com.yaml`, `example.com-tls`.
    let ends = lower.match_indices(['.', '-']).map(|(end, _)| end).chain([lower.len()]);
    let is_host = |&end: &usize| {
        let (host, rest) = (&lower[..end], &lower[end..]);
        let is_seen = registered(host).is_some_and(|domain| seen.contains(domain));
        is_seen || is_public(host) || (rest.matches('.').count() <= 1 && looks_like_host(&name[..end], host, rest))
    };
    let end = ends.rev().find(is_host)?;
    let domain = registered(&lower[..end]).filter(|_| !is_public(&lower[..end]))?;
    Some(Host {
        domain_start: end - domain.len(),
        end,
    })
}

/// `acme.co.uk` of `api.oak.acme.co.uk`.
pub fn registered(host: &str) -> Option<&str> {
    psl::domain_str(host)
}

fn is_public(host: &str) -> bool {
    let is_under = |domain: &str| {
        host.strip_suffix(domain)
            .is_some_and(|rest| rest.is_empty() || rest.ends_with('.'))
    };
    PUBLIC.split(' ').any(is_under) || is_under("svc")
}

fn looks_like_host(written: &str, host: &str, rest: &str) -> bool {
    let Some((first, ending)) = host
        .split('.')
        .next()
        .zip(host.rsplit_once('.').map(|(_, ending)| ending))
    else {
        return false;
    };
    // `time.Now` and `hostRef.id` are identifiers, but `Acme.COM` is a host.
    let written_ending = &written[written.len() - ending.len()..];
    let is_identifier = written_ending != ending && written_ending != ending.to_ascii_uppercase();
    let is_listed = psl::suffix(host.as_bytes()).is_some_and(|suffix| suffix.is_known());
    let is_usual = is_among(USUAL_ENDINGS, ending) && host.matches('.').count() > 1;
    let is_mistaken = is_among(MISTAKEN_ENDINGS, ending) && !is_usual;
    // Before a dash, most endings are the first word of a longer label.
    let is_whole = !rest.starts_with('-') || is_among("com net org", ending);
    (is_listed || is_among(PRIVATE_ENDINGS, ending))
        && is_whole
        && !is_mistaken
        && !is_identifier
        && !is_among(FIELDS, first)
}
