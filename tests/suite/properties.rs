//! What must hold for any input, tried on seeded mutations of the fixtures.

use fleetdiag::document::{Confidence, Severity};

use crate::hub::Random;
use crate::support::{ANALYZER, Folder, MUST_GATHER, analyze, borrowed, files_in, flagged, shuffle};

const PIECES: [&str; 24] = [
    "\n",
    " ",
    "   ",
    "\t",
    ":",
    ": ",
    "- ",
    "\"",
    "'",
    "{",
    "}",
    "[",
    "]",
    "é",
    "…",
    "\u{1b}[",
    "\\",
    "=",
    "/",
    "$ oc get ",
    "...\n",
    "```",
    "99999999999999999999",
    "NAME   AGE\n",
];

fn mutated(text: &str, random: &mut Random) -> String {
    let mut text = text.to_owned();
    for _ in 0..=random.below(8) {
        let start = text.floor_char_boundary(random.below(text.len()));
        let longest = [1, 10, 200][random.below(3)];
        let end = text.floor_char_boundary(start + random.below(longest));
        let copy = text[start..end].repeat(2);
        text.replace_range(
            start..end,
            ["", &copy, PIECES[random.below(PIECES.len())]][random.below(3)],
        );
    }
    text
}

/// `ROUNDS=100000 cargo test damaged_text` searches for longer.
#[test]
fn damaged_text_never_panics_and_is_cited_by_lines_that_exist() {
    let files = [files_in("fixtures/pastes"), files_in(MUST_GATHER)].concat();
    let rounds = std::env::var("ROUNDS").map_or(1500, |rounds| rounds.parse().unwrap());
    let mut citations = 0;
    for seed in 0..rounds {
        let mut random = Random(seed);
        let among = if seed % 2 == 0 { 8 } else { files.len() };
        let (path, text) = &files[random.below(among)];
        let text = mutated(text, &mut random);
        let report = std::panic::catch_unwind(std::panic::AssertUnwindSafe(|| analyze(&[(path, &text)])))
            .unwrap_or_else(|_| panic!("seed {seed}:\n{text}"));
        for evidence in report.findings.iter().flat_map(|finding| &finding.evidence) {
            let lines = text.split('\n').count() as u32;
            assert!(
                1 <= evidence.line && evidence.line <= evidence.end_line && evidence.end_line <= lines,
                "seed {seed}"
            );
            citations += 1;
        }
    }
    assert!(citations > rounds / 2);
}

#[test]
fn a_damaged_expression_is_refused_or_runs() {
    const TEST: &str =
        "host.status.errorMessage.matches('a+') || [1, 2].exists(n, n > size(host.name)) && age(host) > duration('5m')";
    let mut outcomes = std::collections::BTreeSet::new();
    for seed in 0..25 {
        let mut random = Random(seed);
        let test = serde_json::to_string(&mutated(TEST, &mut random)).unwrap();
        let rule = format!(
            "title: t\nseverity: info\nfor: {{ host: BareMetalHost }}\nwhere: {test}\nmessage: m\nremedy: r\nexplanation: e\n"
        );
        let folder = Folder::with(&[("mutant.yaml", &rule)]);
        let result = fleetdiag::Analyzer::new(&[folder.path().as_ref()]);
        outcomes.insert(result.is_ok());
        match result {
            Ok(analyzer) => {
                _ = analyzer
                    .analyze_files(&[("p.txt", crate::support::paste("stuck-host").as_bytes())])
                    .unwrap()
            }
            Err(error) => assert!(error.to_string().contains("mutant.yaml:4: "), "{error}"),
        }
    }
    assert_eq!(outcomes.len(), 2);
}

#[test]
fn the_order_of_files_changes_nothing() {
    let mut files = files_in(MUST_GATHER);
    let sorted = analyze(&borrowed(&files));
    for seed in 0..5 {
        shuffle(&mut files, &mut Random(seed));
        assert!(analyze(&borrowed(&files)) == sorted, "seed {seed}");
    }
}

#[test]
fn deleting_files_never_confirms_a_fault_in_a_healthy_cluster() {
    let files = files_in(MUST_GATHER);
    assert!(
        flagged(&analyze(&borrowed(&files)))
            .iter()
            .all(|line| !line.contains("site-1"))
    );
    for seed in 0..200 {
        let mut random = Random(seed);
        let kept: Vec<_> = files
            .iter()
            .filter(|_| random.below(4) > 0)
            .map(|(path, text)| (&**path, text.as_bytes()))
            .collect();
        for found in ANALYZER.analyze_files(&kept).unwrap().findings {
            let is_alarm = found.severity != Severity::Info && found.confidence == Confidence::Confirmed;
            assert!(
                !(is_alarm && found.subject.name.starts_with("site-1")),
                "seed {seed}: {}",
                found.message
            );
        }
    }
}
