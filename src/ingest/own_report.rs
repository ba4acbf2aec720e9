//! Passes over reports that fleetdiag wrote. They quote their input, so they would be read as more of it.
//!
//! A report is known by its content, wherever it stands, so that what a ticket has before and after one is still read.

use crate::model::Pattern;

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

/// How each other format begins and ends.
const MARKED: [(&str, &str); 4] = [
    ("## fleetdiag: ", "Written by fleetdiag "),
    ("h2. fleetdiag: ", "Written by fleetdiag "),
    ("<title>fleetdiag: ", "</html>"),
    ("<testsuites name=\"fleetdiag\"", "</testsuites>"),
];
/// What stands before the line that shows a page or an XML file to be ours.
const PREAMBLES: [&str; 6] = ["<?xml ", "<!DOCTYPE ", "<html ", "<head>", "<meta ", "<link "];

#[derive(Default)]
pub enum OwnReport {
    #[default]
    Outside,
    Text,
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
    pub fn is_open(&self) -> bool {
        !matches!(self, Self::Outside)
    }

    pub fn take(&mut self, number: u32, line: &str) -> Part {
        match *self {
            Self::Marked(_, end) if line.starts_with(end) => self.end(),
            Self::Marked(..) => Part::Inside,
            Self::Text if TEXT_ENDS.is_match(line) => self.end(),
            Self::Text if line.is_empty() || line.starts_with("Narrowed by ") || TEXT_GOES_ON.is_match(line) => {
                Part::Inside
            }
            Self::Text | Self::Outside => {
                *self = Self::beginning(number, line);
                if self.is_open() { Part::Inside } else { Part::Foreign }
            }
        }
    }

    fn beginning(number: u32, line: &str) -> Self {
        if let Some((_, end)) = MARKED.iter().find(|(begin, _)| line.starts_with(begin)) {
            return Self::Marked(number, end);
        }
        let may_be_text = line.starts_with(['e', 'w', 'i', 'g', 's', 'p', 'n', 'S', '-', '+', '=', '?']);
        if may_be_text && TEXT_BEGINS.is_match(line) { Self::Text } else { Self::Outside }
    }

    fn end(&mut self) -> Part {
        *self = Self::Outside;
        Part::Last
    }

    /// The first line of a report that took the rest of its file with it.
    pub fn unfinished(&self) -> Option<u32> {
        if let Self::Marked(number, _) = self { Some(*number) } else { None }
    }
}

pub fn may_be_preamble(line: &str) -> bool {
    PREAMBLES.iter().any(|start| line.starts_with(start))
}
