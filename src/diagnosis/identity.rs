//! The two names of a finding: an id for this subject, and a signature for this fault on any subject.

use crate::expr::World;
use crate::graph::Graph;
use crate::model::Pattern;
use crate::model::wording::shorten;
use crate::privacy::Masker;
use crate::rule::Match;
use crate::view::subject;

/// URLs, quoted text, and any word with a digit in it, which takes in generated names, addresses and times.
static INCIDENTAL: Pattern =
    Pattern::fixed(r#"\w+://\S+|"[^"]*"|\[[^\]]*\]|[\w.:/-]*\d[\w.:/-]*|\b[a-z][a-z-]*(?:[./][a-z][a-z-]*)+"#);
const LONGEST_DETAIL: usize = 120;

pub fn id(graph: &Graph<'_>, found: &Match<'_>) -> String {
    format!("{}-{}", found.rule.id, subject(graph, found.subject).digest())
}

/// The detail is masked first, since a secret that has lost its digits or its end can no longer be recognised.
pub fn signature(graph: &Graph<'_>, found: &Match<'_>, masker: &Masker) -> String {
    let (identity, kind) = (&graph.resources[found.subject].identity, graph.kind(found.subject));
    let mut signature = format!("{}/{}", found.rule.id, kind.name);
    if kind.fixed_names {
        signature = format!("{signature}/{}", identity.name);
    }
    if let Some(detail) = found.signature.as_deref().filter(|detail| !detail.is_empty()) {
        let own_names = [
            Some(identity.name.as_str()).filter(|_| !kind.fixed_names),
            identity.namespace.as_deref(),
            graph.cluster_name(found.subject),
        ];
        let is_own = |word: &str| {
            own_names.iter().flatten().any(|name| {
                word.trim_matches(|c: char| !c.is_alphanumeric()) == *name || word.contains(&format!("{name}-"))
            })
        };
        let detail = INCIDENTAL.replace(&masker.without_secrets(detail), |_| "*".to_owned());
        let mut words: Vec<&str> = detail
            .split_whitespace()
            .map(|word| if is_own(word) { "*" } else { word })
            .collect();
        words.dedup();
        signature = format!("{signature}: {}", shorten(&words.join(" "), LONGEST_DETAIL));
    }
    signature
}
