//! Rule tests as data: an input with all of its findings, and near misses that are one edit away from it.

use indexmap::IndexMap;
use schemars::JsonSchema;
use serde::Deserialize;

use crate::catalog::{At, CatalogFile};
use crate::diagnosis::document::{Finding, Report, Severity};
use crate::error::Error;
use crate::model::time::parse_time;
use crate::pipeline::{Engine, Request};
use crate::source::Input;

/// One incident. A file named `RULE.test.yaml` holds a list of them.
#[derive(Deserialize, JsonSchema)]
#[serde(deny_unknown_fields, rename_all = "camelCase")]
pub struct Fixture {
    name: String,
    /// The capture time, as `--now` gives it.
    now: Option<At<String>>,
    /// The text of each file, by its path.
    files: IndexMap<String, String>,
    /// Every finding, as `RULE KIND/NAME SEVERITY CONFIDENCE`, followed by `under RULE` for a consequence.
    findings: Vec<String>,
    /// Texts that must stand in some message, remedy, evidence or gap.
    #[serde(default)]
    says: Vec<String>,
    /// Texts that must stand in none, such as advice that would do harm here.
    #[serde(default)]
    never_says: Vec<String>,
    #[serde(default)]
    near_misses: Vec<At<NearMiss>>,
}

/// The same input with one fact changed, on which the rule flags nothing.
#[derive(Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
struct NearMiss {
    name: String,
    /// A text, and what to put wherever it stands.
    replace: Option<(String, String)>,
    /// In place of the fixture's.
    now: Option<At<String>>,
    #[serde(default)]
    findings: Vec<String>,
    #[serde(default)]
    says: Vec<String>,
}

#[derive(Default)]
pub struct Results {
    pub passed: usize,
    pub failures: Vec<String>,
    /// Whether a fixture flagged the file's rule, and whether a near miss of that fixture did not.
    pub has_firing_case: bool,
    pub has_near_miss: bool,
}

pub fn run(engine: &Engine, file: &CatalogFile) -> Result<Results, Error> {
    let mut results = Results::default();
    for fixture in file.parse::<Vec<At<Fixture>>>()? {
        let analyze = |files: Vec<(String, String)>, now: Option<&At<String>>| {
            let now = now
                .map(|now| file.check(now, parse_time(now).ok_or_else(|| "`now` is not a time".to_owned())))
                .transpose()?;
            engine.analyze(&Request {
                inputs: vec![Input::from_memory(files)],
                now: now.map(|now| now.value),
                ..Request::default()
            })
        };
        let flags_rule = |report: &Report| {
            report.findings.iter().any(|finding| {
                finding.rule == file.stem()
                    && (finding.severity.is_flagged()
                        || engine.rule(file.stem()).is_ok_and(|rule| rule.severity == Severity::Info))
            })
        };
        let report = analyze(fixture.files.clone().into_iter().collect(), fixture.now.as_ref())?;
        let fires = flags_rule(&report);
        results.has_firing_case |= fires;
        results.record(
            file,
            fixture.line,
            &fixture.name,
            faults(&report, &fixture.findings, &fixture.says, &fixture.never_says),
        );

        for near_miss in &fixture.near_misses {
            let edit = |text: &String| {
                near_miss.replace.as_ref().map_or_else(|| text.clone(), |(from, to)| text.replace(from, to))
            };
            if near_miss.now.is_none() && fixture.files.values().all(|text| edit(text) == *text) {
                return Err(file.fault(near_miss, "this near miss changes nothing: its text to replace is in no file"));
            }
            let report = analyze(
                fixture.files.iter().map(|(path, text)| (path.clone(), edit(text))).collect(),
                near_miss.now.as_ref().or(fixture.now.as_ref()),
            )?;
            let mut faults = faults(&report, &near_miss.findings, &near_miss.says, &[]);
            faults
                .extend(flags_rule(&report).then(|| format!("false alarm: a near miss must not flag {}", file.stem())));
            results.has_near_miss |= fires;
            results.record(file, near_miss.line, &format!("{}, but {}", fixture.name, near_miss.name), faults);
        }
    }
    Ok(results)
}

impl Results {
    fn record(&mut self, file: &CatalogFile, line: u64, name: &str, faults: Vec<String>) {
        if faults.is_empty() {
            self.passed += 1;
        } else {
            self.failures.push(format!("{}:{line}: {name}\n  {}", file.path, faults.join("\n  ")));
        }
    }
}

fn summary(finding: &Finding, report: &Report) -> String {
    let cause = report.findings.iter().find(|cause| finding.caused_by.as_ref() == Some(&cause.id));
    let under = cause.map(|cause| format!(" under {}", cause.rule)).unwrap_or_default();
    format!(
        "{} {}/{} {} {}{under}",
        finding.rule, finding.subject.kind, finding.subject.name, finding.severity, finding.confidence
    )
}

fn faults(report: &Report, expected: &[String], says: &[String], never_says: &[String]) -> Vec<String> {
    let mut missed: Vec<&String> = expected.iter().collect();
    let mut faults = Vec::new();
    for finding in &report.findings {
        let summary = summary(finding, report);
        match missed.iter().position(|expected| **expected == summary) {
            Some(position) => _ = missed.remove(position),
            None => faults.push(format!("not expected: {summary} ({})", finding.message)),
        }
    }
    faults.extend(missed.into_iter().map(|expected| format!("missed: {expected}")));

    let of_findings = report.findings.iter().flat_map(|finding| {
        [&finding.message, &finding.remedy].into_iter().chain(finding.evidence.iter().map(|evidence| &evidence.text))
    });
    let of_gaps = report.coverage.gaps.iter().flat_map(|gap| [&gap.message, &gap.collect]);
    let problems = || report.coverage.problems.iter().map(|problem| &problem.message);
    let unjudged = report.coverage.unjudged.iter().map(|place| &place.message);
    let said: Vec<&String> = of_findings.chain(of_gaps).chain(problems()).chain(unjudged).collect();
    for text in never_says.iter().filter(|text| said.iter().any(|said| said.contains(*text))) {
        faults.push(format!("must not say: {text}"));
    }
    let messages = || report.findings.iter().map(|finding| finding.message.as_str()).collect::<Vec<_>>().join(" | ");
    faults.extend(
        says.iter()
            .filter(|text| !said.iter().any(|said| said.contains(*text)))
            .map(|text| format!("does not say: {text} (it says: {})", messages())),
    );
    // A fixture that is misread could pass for the wrong reason.
    let unexpected =
        report.coverage.problems.iter().filter(|problem| !says.iter().any(|text| problem.message.contains(text)));
    faults.extend(
        unexpected
            .map(|problem| format!("unreadable: {}:{}: {}", problem.file, problem.line.unwrap_or(1), problem.message)),
    );
    faults
}
