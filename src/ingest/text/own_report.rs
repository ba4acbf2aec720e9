//! Passes over reports that fleetdiag wrote. They quote their input, so they would be read as more of it.
//!
//! A report is known by its content, wherever it stands, so that what a ticket has before and after one is still read.

use crate::model::Pattern;

pub const JUNIT_START: &str = "<testsuites name=\"fleetdiag\"";

/// A finding, also as `diff` lists it, or one of the lines that close a report.
static TEXT_BEGINS: Pattern = Pattern::fixed(concat!(
    r"^(?:(?:[-+=?] )?(?:error|warning|info)\[[a-z][\w.-]*\]: |input: .*: |gap: |shared: [\w-]+: ",
    r"|(?:problem|not judged): \S+: |Step \S+ failed(?: in job .*)?\.$)",
));
static TEXT_GOES_ON: Pattern =
    Pattern::fixed(r"^(?:  --> |   [|=](?: |$)|     |read: |not read: |\xe2[\x94\x95]|\d+ more \w+ \(--all)");
static TEXT_ENDS: Pattern = Pattern::fixed(
    r"^(?:\d+ causes?\b.*|No fault was .*|Nothing in the input was understood.*|.* shows too little to call .*)\.$",
);

/// What `compare`, `fleet`, `diff` and `summarize` print has no closing line. These are a line that shows it, and the lines after.
static UNCLOSED: [(Pattern, Pattern); 5] = [
    (
        Pattern::fixed(r"^Comparing \S+ \([a-z, -]+\) with "),
        Pattern::fixed(
            r"^(?:  |Labels$|Spec$|Steps, counted |Log lines, in |No leads: |\d+ leads?\. )|compared\.$|way\.$",
        ),
    ),
    (
        Pattern::fixed(
            r"^[\d,]+ clusters?: [\d,]+ [a-z ]+(?:, [\d,]+ [a-z ]+)*\.$|^The input describes no installation\.$",
        ),
        Pattern::fixed(
            r"^(?:  \S|    \S|(?:Funnel|Not done|Causes) \(|Install time over |Slowest: |What the failures share$|The input has |\xe2[\x94\x95])",
        ),
    ),
    (
        Pattern::fixed("^name,namespace,state,method,version,startedAt,completedAt,installSeconds,causes$"),
        Pattern::fixed(r"^[^ ,]+,[^ ,]*,(?:[^,]*,){6}[^,]*$"),
    ),
    (
        Pattern::fixed(
            r"^\d+ new, \d+ fixed, \d+ unchanged|^[-+=?] and \d+ more \(--all|^problem in the (?:old|new) input: ",
        ),
        Pattern::fixed(r"^\d+ more problems? \(--all"),
    ),
    (
        Pattern::fixed(r"^\d+ runs?: [a-z]+-[a-z]|^\d+ runs?, \d+ with findings"),
        Pattern::fixed(r"^  \S"),
    ),
];
const DIFF_HEADINGS: [&str; 4] = ["new", "fixed", "unchanged", "not checked again"];

/// How each other format begins and ends.
const MARKED: [(&str, &str); 4] = [
    ("## fleetdiag: ", "Written by fleetdiag "),
    ("h2. fleetdiag: ", "Written by fleetdiag "),
    ("<title>fleetdiag: ", "</html>"),
    (JUNIT_START, "</testsuites>"),
];
/// What stands before the line that shows a text to be ours.
const PREAMBLES: [&str; 9] = [
    "<?xml ",
    "<!DOCTYPE ",
    "<html ",
    "<head>",
    "<meta ",
    "<link ",
    "Narrowed by ",
    "old report: ",
    "new report: ",
];

#[derive(Default)]
pub enum OwnReport {
    #[default]
    Outside,
    Text,
    /// With the lines that go on with it.
    Unclosed(&'static Pattern),
    /// With the number of its first line, and how its last begins.
    Marked(u32, &'static str),
}

#[derive(PartialEq)]
pub enum Part {
    Foreign,
    Inside,
    Last,
}

impl OwnReport {
    pub fn take(&mut self, number: u32, line: &str) -> Part {
        match *self {
            Self::Marked(_, end) if line.starts_with(end) => self.end(),
            Self::Marked(..) => Part::Inside,
            Self::Text if TEXT_ENDS.is_match(line) => self.end(),
            Self::Text if line.is_empty() || line.starts_with("Narrowed by ") || TEXT_GOES_ON.is_match(line) => {
                Part::Inside
            }
            Self::Unclosed(goes_on) if line.is_empty() || goes_on.is_match(line) => Part::Last,
            Self::Text | Self::Unclosed(_) | Self::Outside => {
                *self = Self::beginning(number, line);
                match self {
                    Self::Outside => Part::Foreign,
                    Self::Unclosed(_) => Part::Last,
                    Self::Text | Self::Marked(..) => Part::Inside,
                }
            }
        }
    }

    fn beginning(number: u32, line: &str) -> Self {
        if let Some((_, end)) = MARKED.iter().find(|(begin, _)| line.starts_with(begin)) {
            return Self::Marked(number, end);
        }
        // Most lines of a log begin with a date, and have a dash or a slash where these have none.
        let may_be_unclosed = match line.as_bytes() {
            [b'0'..=b'9', _, _, _, b'-' | b'/', ..] => false,
            [first, ..] => first.is_ascii_digit() || b"CTnp-+=?".contains(first),
            [] => false,
        };
        if may_be_unclosed && let Some((_, goes_on)) = UNCLOSED.iter().find(|(shows, _)| shows.is_match(line)) {
            return Self::Unclosed(goes_on);
        }
        let may_be_text = line.starts_with(['e', 'w', 'i', 'g', 's', 'p', 'n', 'S', '-', '+', '=', '?']);
        if may_be_text && TEXT_BEGINS.is_match(line) {
            Self::Text
        } else {
            Self::Outside
        }
    }

    fn end(&mut self) -> Part {
        *self = Self::Outside;
        Part::Last
    }

    /// The first line of a report that took the rest of its file with it.
    pub fn unfinished(&self) -> Option<u32> {
        if let Self::Marked(number, _) = self {
            Some(*number)
        } else {
            None
        }
    }
}

pub fn may_be_preamble(line: &str) -> bool {
    PREAMBLES.iter().any(|start| line.starts_with(start)) || DIFF_HEADINGS.contains(&line)
}
