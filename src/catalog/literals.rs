//! Finds the text that a line must contain for a pattern to match it, so that logs are searched and not parsed.

use regex_syntax::hir::{Hir, HirKind};

const SHORTEST: usize = 4;

/// Literals of which every match holds at least one.
pub fn required(pattern: &Hir) -> Option<Vec<String>> {
    match pattern.kind() {
        HirKind::Literal(literal) => {
            // The raw line may hold these escaped, or changed by an editor.
            let is_unsafe = |c: char| !c.is_ascii() || c.is_ascii_control() || "\"'\\<>&".contains(c);
            let text = String::from_utf8_lossy(&literal.0);
            let longest = text.split(is_unsafe).max_by_key(|piece| piece.len())?;
            (longest.len() >= SHORTEST).then(|| vec![longest.to_owned()])
        }
        HirKind::Capture(capture) => required(&capture.sub),
        HirKind::Repetition(repetition) if repetition.min > 0 => required(&repetition.sub),
        HirKind::Concat(parts) => parts
            .iter()
            .filter_map(required)
            .max_by_key(|set| set.iter().map(String::len).min()),
        HirKind::Alternation(choices) => Some(choices.iter().map(required).collect::<Option<Vec<_>>>()?.concat()),
        _ => None,
    }
}

/// The names of a pattern's groups.
pub fn group_names(pattern: &Hir) -> Vec<&str> {
    let own = match pattern.kind() {
        HirKind::Capture(capture) => capture.name.as_deref(),
        _ => None,
    };
    own.into_iter()
        .chain(pattern.kind().subs().iter().flat_map(group_names))
        .collect()
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::model::Pattern;

    fn literals(pattern: &str) -> Option<Vec<String>> {
        required(&Pattern::with_syntax(pattern).unwrap().1)
    }

    #[test]
    fn every_branch_needs_a_literal() {
        assert_eq!(
            literals(r"^host \S+ (powered on|rebooted)").unwrap(),
            ["powered on", "rebooted"]
        );
        assert_eq!(literals(r"powered on|\d+"), None);
        assert_eq!(literals(r"(powered on)?\d+"), None);
    }

    #[test]
    fn text_that_a_log_escapes_is_not_relied_on() {
        assert_eq!(literals(r#"load asset "Config""#).unwrap(), ["load asset "]);
    }
}
