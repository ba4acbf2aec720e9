//! What `compare` found, for a terminal.

use super::Detail;
use super::sentences::{count, thousands};
use super::terminal::{BOLD, FAINT, GUTTER, paint, wrap};
use crate::compare::leads::{Comparison, Lead, Section};
use crate::model::wording::shorten_around;

const LONGEST_LINE: usize = 240;
const MOST_IN_A_SECTION: usize = 8;
const SECTIONS: [(Section, &str); 4] = [
    (Section::Label, "Labels"),
    (Section::Spec, "Spec"),
    (Section::Step, "Steps, counted from the start of the install"),
    (Section::Log, "Log lines, in order of time"),
];

pub fn text(comparison: &Comparison, detail: Detail) -> String {
    let mut lines = vec![paint(BOLD, wrap(&heading(comparison), 0))];
    for (section, title) in SECTIONS {
        let leads: Vec<&Lead> = comparison.leads.iter().filter(|lead| lead.section == section).collect();
        let most = if detail.all { usize::MAX } else { MOST_IN_A_SECTION };
        lines.extend((!leads.is_empty()).then(|| format!("\n{}", paint(BOLD, title))));
        lines.extend(leads.iter().take(most).flat_map(|lead| tell(lead, comparison, detail)));
        if leads.len() > most {
            lines.push(format!(
                "  {} (--all shows each)",
                count(leads.len() - most, "more lead")
            ));
        }
    }
    lines.push(String::new());
    lines.extend(
        comparison
            .notes
            .iter()
            .take(if detail.all { usize::MAX } else { MOST_IN_A_SECTION })
            .cloned(),
    );
    lines.push(match comparison.leads.len() {
        _ if comparison.is_healthy => {
            "No leads: nothing is wrong with it. Name a second cluster to see how the two differ.".to_owned()
        }
        _ if comparison.siblings == 0 => {
            "No leads: there is nothing to compare it with. Name a second cluster to see how the two differ.".to_owned()
        }
        0 => "No leads: nothing sets it apart beyond chance.".to_owned(),
        number => format!(
            "{}. A lead is a difference, which may be a cause or an effect.",
            count(number, "lead")
        ),
    });
    lines.join("\n") + "\n"
}

fn siblings(number: u64) -> String {
    format!(
        "{} healthy sibling{}",
        thousands(number),
        if number == 1 { "" } else { "s" }
    )
}

fn heading(comparison: &Comparison) -> String {
    let Comparison {
        cluster, state, rules, ..
    } = comparison;
    let facts: Vec<String> = comparison
        .method
        .iter()
        .cloned()
        .chain([state.to_string()])
        .chain(rules.iter().cloned())
        .collect();
    let beside = comparison
        .other
        .clone()
        .unwrap_or_else(|| siblings(comparison.siblings));
    let alike = match comparison.alike {
        ..=1 => String::new(),
        number => format!(" {} failed the same way.", count(number as usize - 1, "other cluster")),
    };
    format!("Comparing {cluster} ({}) with {beside}.{alike}", facts.join(", "))
}

fn tell(lead: &Lead, comparison: &Comparison, detail: Detail) -> Vec<String> {
    let cut = |text: &str| {
        if detail.all {
            text.to_owned()
        } else {
            shorten_around(text, lead.message.as_deref().unwrap_or_default(), LONGEST_LINE)
        }
    };
    let (field, own) = (&lead.own.field, lead.own.value.as_deref().map(cut));
    let usual = lead.usual.as_ref().map(|usual| usual.value.as_deref().map(cut));
    let who = comparison.other.clone().unwrap_or_else(|| siblings(lead.compared));
    let mut rarity = match (lead.elsewhere, lead.section, &own) {
        (_, Section::Log, None) => format!("never logged, though it was for {who}"),
        (_, Section::Step, _) => format!("in {who}: {}", usual.clone().flatten().unwrap_or_default()),
        (0, ..) => format!("not seen in {who}"),
        (number, ..) => format!("seen in {} of {who}", thousands(number)),
    };
    if let (Section::Label | Section::Spec, Some(usual)) = (lead.section, &usual) {
        let verb = if comparison.other.is_some() || lead.compared == 1 {
            "it has"
        } else {
            "most have"
        };
        rarity += &format!("; {verb} {}", usual.as_deref().unwrap_or("none"));
    }
    if comparison.alike > 1 {
        rarity += &format!(
            "; {} of the {} that failed this way",
            thousands(lead.among),
            thousands(comparison.alike)
        );
    }
    let first = match (lead.section, own) {
        (Section::Log, own) => {
            let place = format!(
                "{}:{}",
                lead.file.as_deref().unwrap_or(field),
                lead.line.unwrap_or_default()
            );
            let line = own.or(usual.flatten()).unwrap_or_default();
            format!(
                "  {} {place}\n   {} {}",
                paint(GUTTER, "-->"),
                paint(GUTTER, "|"),
                paint(FAINT, line)
            )
        }
        (Section::Step, own) => format!("  {field}: {}", own.as_deref().unwrap_or("never")),
        (Section::Label, Some(value)) => format!("  {field}={value}"),
        (_, own) => format!("  {field}: {}", own.as_deref().unwrap_or("none")),
    };
    vec![first, format!("   {} {rarity}", paint(GUTTER, "="))]
}
