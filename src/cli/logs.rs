//! `fleetdiag logs`: a pod's log, or lines from every log.

use super::explore::warn_of;
use super::options::{Source, capture_time};
use super::{Status, output};
use crate::document::{self, Severity};
use crate::error::{Error, unknown};
use crate::ingest::{Container, LogFile, Logs, Reading};
use crate::logs::{self, Found, Place, Sought};
use crate::model::wording::some_of;
use crate::model::{Node, Pattern, Problem};
use crate::pipeline::{Case, Engine, Request};
use crate::privacy::Masker;

/// So many lines are masked and printed at once.
const BATCH: usize = 20_000;
const MOST_CHOICES: usize = 12;
const DEFAULT_CONTAINER: &str = "kubectl.kubernetes.io/default-container";
/// With nine digits and a space, which a program's own time seldom has.
static KUBELET_STAMP: Pattern = Pattern::fixed(r"(?m)^\d{4}-\d\d-\d\dT[\d:]{8}\.\d{9}(?:Z|[+-][\d:]{5}) ");

#[derive(clap::Args)]
#[group(skip)]
#[command(group = clap::ArgGroup::new("what").required(true).multiple(true).args(["subject", "grep", "around"]))]
pub struct Options {
    /// A pod, for its own log; or any resource, for every line that names it
    #[arg(value_name = "POD|KIND/NAME")]
    subject: Option<String>,
    /// Only the lines that match
    #[arg(long, value_name = "REGEX", allow_hyphen_values = true)]
    grep: Option<String>,
    /// Match in any case
    #[arg(short, long, requires = "grep")]
    ignore_case: bool,
    /// The lines around those that a finding cites. It takes an id as --cause does
    #[arg(long, value_name = "FINDING", conflicts_with_all = ["subject", "grep", "container", "previous", "since_time", "tail"])]
    around: Option<String>,
    /// How many lines on each side, with --around
    #[arg(short = 'C', long, value_name = "N", default_value_t = 10, requires = "around", conflicts_with_all = ["subject", "grep"])]
    context: u16,
    /// Only this container
    #[arg(short, long)]
    container: Option<String>,
    /// The container's run before the present one
    #[arg(short, long)]
    previous: bool,
    /// Only from this time on: RFC 3339
    #[arg(long, value_name = "TIME", value_parser = capture_time)]
    since_time: Option<i64>,
    /// Only the last N lines; -1 is all
    #[arg(long, value_name = "N", allow_negative_numbers = true)]
    tail: Option<i64>,
    /// Keep the time that the kubelet put before each line of a pod's log
    #[arg(long)]
    timestamps: bool,
    #[command(flatten)]
    source: Source,
}

struct Run<'r> {
    options: &'r Options,
    engine: Engine,
    request: Request,
}

pub fn run(options: &Options) -> Result<Status, Error> {
    let run = Run {
        options,
        engine: options.source.input.engine()?,
        request: options.source.request(),
    };
    let subject = options
        .subject
        .as_deref()
        .map(|subject| subject.split_once('/').unwrap_or(("", subject)));
    match (subject, &options.around) {
        (_, Some(id)) => run.examine(|case| run.around(id, case))?,
        (Some((_, "")), _) => return Err(Error::new("write POD or KIND/NAME, such as bmh/node-0")),
        (Some((kind, name)), _) if ["", "po", "pod", "pods"].contains(&kind.to_lowercase().as_str()) => {
            run.examine(|case| {
                // A pod that never started has no log, but others speak of it.
                if !kind.is_empty() && run.logs_of(name, case).is_empty() {
                    run.search(Some(name), None)
                } else {
                    run.pod(name, case)
                }
            })?
        }
        (subject, None) => run.search(subject.map(|(_, name)| name), None)?,
    }
    Ok(Status::Passed)
}

impl Run<'_> {
    fn examine(&self, look: impl FnOnce(&Case<'_>) -> Result<(), Error>) -> Result<(), Error> {
        if let Some(input) = self.request.inputs.iter().find(|input| !input.can_be_read_again()) {
            return Err(Error::io(
                &input.path,
                "this needs to read its input twice, so save it to a file first",
            ));
        }
        self.options.source.input.examine_as(&self.engine, &self.request, look)
    }

    fn sought(&self) -> Result<Sought, Error> {
        let options = self.options;
        let mut sought = Sought::default();
        (sought.since, sought.tail) = (options.since_time, options.tail.and_then(|tail| tail.try_into().ok()));
        if let Some(pattern) = &options.grep {
            sought.matching(pattern, options.ignore_case)?;
        }
        Ok(sought)
    }

    fn logs_of<'c>(&self, pod: &str, case: &Case<'c>) -> Vec<(&'c Reading, &'c Container)> {
        let namespace = self.request.focus.namespace.as_deref();
        let mut logs = containers(case);
        logs.retain(|(_, container)| {
            container.pod == pod && namespace.is_none_or(|namespace| container.namespace == namespace)
        });
        logs
    }

    fn pod(&self, name: &str, case: &Case<'_>) -> Result<(), Error> {
        let reading = self.choose_log(name, case)?;
        let now = case.body.captures[reading.file.capture()].clock.time;
        let (mut masker, mut printed, mut is_empty) = (case.masker(), Ok(true), true);
        let Request { inputs, limits, .. } = &self.request;
        let problems = logs::stream(
            inputs,
            case.graph.catalog,
            limits,
            (&reading.file, now),
            &self.sought()?,
            &mut |text| {
                is_empty &= text.is_empty();
                let text = if self.options.timestamps {
                    text.to_owned()
                } else {
                    KUBELET_STAMP.replace(text, |_| String::new())
                };
                printed = output::print_part(&masker.lines(&text));
                printed == Ok(true)
            },
        )?;
        if is_empty {
            output::say(Severity::Info, "the log has no such line");
        }
        printed.and(warn(&problems, &mut masker))
    }

    /// As `oc` chooses: the container that was named, or else the pod's default one.
    fn choose_log<'c>(&self, pod: &str, case: &Case<'c>) -> Result<&'c Reading, Error> {
        let mut logs = self.logs_of(pod, case);
        let choices = |logs: &[(&Reading, &Container)], part: fn(&Container) -> &str| {
            let all: indexmap::IndexSet<&str> = logs.iter().map(|(_, container)| part(container)).collect();
            (all.len(), some_of(all.into_iter().map(str::to_owned), MOST_CHOICES))
        };
        let Some(&(_, first)) = logs.first() else {
            let pods = containers(case).into_iter().map(|(_, container)| &container.pod);
            return Err(Error::new(format!(
                "the input has no log of that name: {}",
                unknown("pod", pod, pods)
            )));
        };
        if let (2.., namespaces) = choices(&logs, |container| &container.namespace) {
            return Err(Error::new(format!(
                "several namespaces have that pod; give -n with one of {namespaces}"
            )));
        }
        let (number, names) = choices(&logs, |container| &container.name);
        let wanted = self
            .options
            .container
            .as_deref()
            .or_else(|| default_container(first, case).filter(|_| number > 1));
        logs.retain(|(_, container)| {
            wanted.map_or(number == 1, |wanted| {
                container.name == wanted || container.name.is_empty()
            })
        });
        if logs.is_empty() {
            return Err(Error::new(format!(
                "give -c with one of the containers whose log the input has: {names}"
            )));
        }
        if self.options.container.is_none() && number > 1 {
            output::say(
                Severity::Info,
                &format!("showing the container {}, of {names}", logs[0].1.name),
            );
        }
        logs.retain(|(_, container)| container.is_previous == self.options.previous);
        let is_snapshot = |reading: &Reading| case.body.captures[reading.file.capture()].superseded_by.is_some();
        logs.sort_by_key(|(reading, _)| (is_snapshot(reading), std::cmp::Reverse(reading.newest)));
        match &logs[..] {
            [] if self.options.previous => Err(Error::new("the input has no log of that container's previous run")),
            [] => Err(Error::new(
                "the input has only the log of that container's previous run; add --previous",
            )),
            [(only, _)] => Ok(only),
            [(newest, _), ..] => {
                output::say(
                    Severity::Info,
                    &format!(
                        "{} copies of that log are here; showing {}",
                        logs.len(),
                        newest.file.inner
                    ),
                );
                Ok(newest)
            }
        }
    }

    /// With a resource, a namespace is the resource's. Without one, it is that of the pods whose logs are searched.
    fn search(&self, name: Option<&str>, its_namespace: Option<&str>) -> Result<(), Error> {
        let Request {
            inputs,
            limits,
            focus,
            redact,
            ..
        } = &self.request;
        if focus.cluster.is_some() && self.options.around.is_none() {
            return Err(Error::new(
                "--cluster goes only with --around here; for a cluster's lines, name it as in cd/NAME",
            ));
        }
        let mut sought = self.sought()?;
        if let Some(name) = name {
            sought.naming(name, its_namespace.or(focus.namespace.as_deref()))?;
        }
        let (namespace, wanted) = (
            focus.namespace.as_deref().filter(|_| name.is_none()),
            self.options.container.as_deref(),
        );
        let is_previous = self.options.previous;
        let is_wanted = |log: &LogFile| match &log.container {
            Some(container) => {
                namespace.is_none_or(|namespace| container.namespace == namespace)
                    && wanted.is_none_or(|wanted| container.name == wanted)
                    && (container.is_previous || !is_previous)
            }
            None => namespace.is_none() && wanted.is_none() && !is_previous,
        };
        let (found, mut logs) = logs::search(inputs, &self.engine.catalog, limits, &sought, &is_wanted)?;
        if logs.read.is_empty() {
            return Err(Error::new("the input has no such log, so nothing was searched"));
        }
        if found.is_empty() {
            output::say(
                Severity::Info,
                &format!("no such line in {}", crate::report::count(logs.read.len(), "file")),
            );
        }
        let names = logs
            .paths
            .iter()
            .flat_map(|file| file.inner.split('/'))
            .map(|part| part.trim_end_matches(".yaml"));
        let mut masker = self.engine.masker(std::mem::take(&mut logs.secrets), names, *redact);
        print(&found, &logs, |_| ":", &mut masker)
    }

    fn around(&self, word: &str, case: &Case<'_>) -> Result<(), Error> {
        // Its paths are compared with those of the files, so they are not redacted.
        let report = case.report_with(&mut case.masker_for(false))?;
        let (_, ids) = report.meant_by(word)?;
        let Some(finding) = report.findings.iter().find(|finding| ids.first() == Some(&finding.id)) else {
            return Err(Error::new(format!("`{word}` has no finding")));
        };
        if ids.len() > 1 {
            output::say(
                Severity::Info,
                &format!("showing the first of {}; --cluster chooses another", ids.len()),
            );
        }
        let reach = u32::from(self.options.context);
        let place = |evidence: &document::Evidence| Place {
            path: evidence.file.clone(),
            lines: evidence.line.saturating_sub(reach)..=evidence.end_line.saturating_add(reach),
        };
        let places: Vec<Place> = finding.evidence.iter().map(place).collect();
        let (found, logs) = logs::around(&self.request.inputs, case.graph.catalog, &self.request.limits, &places)?;
        if found.is_empty() {
            output::say(
                Severity::Info,
                "it cites no log, so these are the lines that name its subject",
            );
            return self.search(Some(&finding.subject.name), finding.subject.namespace.as_deref());
        }
        let mark = |line: &Found| {
            let cites = |evidence: &document::Evidence| {
                evidence.file == logs.read[line.log].0.file.path
                    && (evidence.line..=evidence.end_line).contains(&line.number)
            };
            if finding.evidence.iter().any(cites) { ":" } else { "-" }
        };
        print(&found, &logs, mark, &mut case.masker())
    }
}

fn containers<'c>(case: &Case<'c>) -> Vec<(&'c Reading, &'c Container)> {
    let readings = case.body.readings.iter();
    readings
        .filter_map(|reading| Some((reading, &reading.container_log.as_ref()?.container)))
        .collect()
}

fn default_container<'c>(log: &Container, case: &Case<'c>) -> Option<&'c str> {
    let graph = case.graph;
    let pods = graph
        .of_kind(graph.catalog.kind_in_group("Pod", "")?)
        .iter()
        .map(|&id| &graph.resources[id]);
    let pod = pods
        .into_iter()
        .find(|pod| pod.identity.name == log.pod && pod.identity.namespace.as_ref() == Some(&log.namespace))?;
    let first = pod
        .object
        .at("spec.containers")
        .node()
        .map(Node::items)
        .and_then(<[Node]>::first);
    pod.object
        .at("metadata.annotations")
        .field(DEFAULT_CONTAINER)
        .text()
        .or_else(|| first?.field("name").text())
}

fn label(log: &LogFile) -> String {
    match &log.container {
        Some(container) => {
            let run = if container.is_previous { "previous" } else { "" };
            let parts = [container.pod.as_str(), &container.name, run];
            parts
                .into_iter()
                .filter(|part| !part.is_empty())
                .collect::<Vec<_>>()
                .join("/")
        }
        None => log.file.inner.replace('\n', " "),
    }
}

/// As `grep` prints them: `mark` stands on each side of a line's number, and `--` between two stretches of context.
fn print<S>(
    found: &[Found],
    logs: &Logs<S>,
    mark: impl Fn(&Found) -> &'static str,
    masker: &mut Masker,
) -> Result<(), Error> {
    let labels: Vec<String> = logs.read.iter().map(|(log, _)| label(log)).collect();
    let labels = masker.lines(&labels.join("\n"));
    let has_context = found.iter().any(|line| mark(line) != ":");
    let mut last = None;
    for batch in found.chunks(BATCH) {
        let texts: Vec<&str> = batch.iter().map(|line| line.text.as_str()).collect();
        let printed = labels
            .as_ref()
            .and(masker.lines(&texts.join("\n")))
            .map(|(labels, texts)| {
                let labels: Vec<&str> = labels.split('\n').collect();
                let mut printed = String::new();
                for (line, text) in batch.iter().zip(texts.split('\n')) {
                    let before = last.replace((line.log, line.number.saturating_add(1)));
                    if has_context && before.is_some_and(|next| next != (line.log, line.number)) {
                        printed += "--\n";
                    }
                    printed += &format!(
                        "{}{mark}{}{mark} {text}\n",
                        labels[line.log],
                        line.number,
                        mark = mark(line)
                    );
                }
                printed
            });
        if !output::print_part(&printed)? {
            break;
        }
    }
    warn(&logs.problems, masker)
}

fn warn(problems: &[Problem], masker: &mut Masker) -> Result<(), Error> {
    let shown = |problem: &Problem| document::Problem {
        file: problem.file.clone(),
        line: problem.line,
        message: problem.message.clone(),
    };
    warn_of(&problems.iter().map(shown).collect::<Vec<_>>(), masker)
}
