//! Messages and remedies: text with `{{ expressions }}`, `[[ optional parts ]]` and `$ commands`.

use super::{Evaluator, Expr, Member, Names, Val};
use crate::model::error_text::on_one_line;
use crate::model::wording::COMMAND_INDENT;

#[derive(Clone, Debug)]
pub struct Template {
    lines: Vec<Line>,
}

#[derive(Clone, Debug)]
struct Line {
    is_command: bool,
    parts: Vec<Part>,
    /// It is left out unless this is true.
    test: Option<Expr>,
}

#[derive(Clone, Debug)]
enum Part {
    Literal(String),
    /// An expression, and the word that a command shows in its place when its value is not known.
    Hole(Expr, String),
    /// Left out whole unless each of its holes has a value.
    Optional(Vec<Part>),
}

impl Template {
    pub fn compile(source: &str, names: &Names<'_>) -> Result<Self, String> {
        let line = |line: &str| {
            let command = line.strip_prefix("$ ");
            let mut rest = command.unwrap_or(line);
            let parts = parse(&mut rest, names, 0)?;
            if command.is_some() && has_quoted_hole(&parts, &mut None) {
                return Err(format!(
                    "`{line}` has an expression inside quotes; values are quoted for the shell already"
                ));
            }
            Ok(Line {
                is_command: command.is_some(),
                parts,
                test: None,
            })
        };
        Ok(Self {
            lines: source.trim().lines().map(line).collect::<Result<_, _>>()?,
        })
    }

    /// Compiles a command that is written without its `$`.
    pub fn compile_command(source: &str, names: &Names<'_>) -> Result<Self, String> {
        Self::compile(&format!("$ {}", source.trim()), names)
    }

    /// The lines of all the templates, each only where its test is true.
    pub fn of_steps(steps: Vec<(Option<Expr>, Self)>) -> Self {
        let mut lines = Vec::new();
        for (test, step) in steps {
            lines.extend(step.lines.into_iter().map(|line| Line {
                test: test.clone(),
                ..line
            }));
        }
        Self { lines }
    }

    /// Those of the values that are known and present, with a space between them.
    pub fn of_values(values: Vec<Expr>) -> Self {
        let part = |value| Part::Optional(vec![Part::Literal(" ".to_owned()), Part::Hole(value, String::new())]);
        let parts = values.into_iter().map(part).collect();
        Self {
            lines: vec![Line {
                is_command: false,
                parts,
                test: None,
            }],
        }
    }

    /// The text with a placeholder in each hole, and each command after a `$`.
    pub fn with_placeholders(&self) -> String {
        fn text_of(parts: &[Part]) -> String {
            let part = |(index, part): (usize, &Part)| match part {
                Part::Hole(..) if stands_as_test(parts, index) => String::new(),
                Part::Literal(text) => text.clone(),
                Part::Hole(Expr::Field(..) | Expr::Variable(_) | Expr::Index(..), placeholder) => placeholder.clone(),
                Part::Hole(expr, _) if expr.is_test() => String::new(),
                Part::Hole(_, placeholder) if placeholder.starts_with("NAME") => placeholder.clone(),
                Part::Hole(..) => "VALUE".to_owned(),
                Part::Optional(parts) => text_of(parts),
            };
            parts.iter().enumerate().map(part).collect()
        }
        let line = |line: &Line| {
            format!(
                "{}{}",
                if line.is_command { "$ " } else { "" },
                text_of(&line.parts).trim()
            )
        };
        self.lines.iter().map(line).collect::<Vec<_>>().join("\n")
    }

    pub fn render<'a>(&'a self, evaluator: &mut Evaluator<'a>) -> String {
        self.render_quoting(evaluator).0
    }

    /// Also returns each text of several words that it put in, as it stood in the input.
    pub fn render_quoting<'a>(&'a self, evaluator: &mut Evaluator<'a>) -> (String, Vec<String>) {
        let mut filler = Filler {
            evaluator,
            is_command: false,
            quotes: Vec::new(),
        };
        let mut lines = Vec::new();
        for line in &self.lines {
            if line.test.as_ref().is_some_and(|test| !filler.evaluator.is_sure(test)) {
                continue;
            }
            filler.is_command = line.is_command;
            let text = filler.fill(&line.parts, false).unwrap_or_default();
            if !text.trim().is_empty() {
                lines.push(format!(
                    "{}{}",
                    if line.is_command { COMMAND_INDENT } else { "" },
                    text.trim()
                ));
            }
        }
        (lines.join("\n"), filler.quotes)
    }
}

/// A derived field has no type to tell that it is a test, but no value would be glued to a word or end a sentence.
fn stands_as_test(parts: &[Part], hole: usize) -> bool {
    match &parts[hole.saturating_sub(1)..] {
        [Part::Literal(before), _, Part::Literal(after), rest @ ..] => match rest.first() {
            None if after.is_empty() => before.ends_with(['.', ':']),
            Some(Part::Hole(..)) if after.is_empty() => before.is_empty(),
            _ => before.is_empty() && after.starts_with(char::is_alphabetic),
        },
        _ => false,
    }
}

fn parse(rest: &mut &str, names: &Names<'_>, depth: usize) -> Result<Vec<Part>, String> {
    let mut parts = Vec::new();
    loop {
        let markers = if depth == 0 {
            &["{{", "[["][..]
        } else {
            &["{{", "[[", "]]"]
        };
        let Some((start, marker)) = markers
            .iter()
            .filter_map(|marker| Some((rest.find(marker)?, *marker)))
            .min()
        else {
            parts.push(Part::Literal(std::mem::take(rest).to_owned()));
            return if depth == 0 {
                Ok(parts)
            } else {
                Err("`[[` is never closed on its line".to_owned())
            };
        };
        parts.push(Part::Literal(rest[..start].to_owned()));
        *rest = &rest[start + 2..];
        match marker {
            "{{" => {
                let (source, after) = rest.split_once("}}").ok_or("`{{` is never closed on its line")?;
                parts.push(Part::Hole(names.compile(source)?, placeholder(source.trim())));
                *rest = after;
            }
            "[[" if depth == 3 => return Err("optional parts may nest at most three deep".to_owned()),
            "[[" => parts.push(Part::Optional(parse(rest, names, depth + 1)?)),
            _ => return Ok(parts),
        }
    }
}

/// What a command shows for a value that the input lacks: the name of the field or label that was asked for.
fn placeholder(source: &str) -> String {
    if let Some((_, key)) = source.strip_suffix("']").and_then(|open| open.rsplit_once("['")) {
        let name = key
            .split_once('/')
            .map_or_else(|| key.split('.').next().unwrap_or(key), |(_, name)| name);
        return name.replace(|c: char| !c.is_ascii_alphanumeric(), "_").to_uppercase();
    }
    let code: String = source.split(['\'', '"']).step_by(2).collect();
    let words = code
        .split_inclusive(|c: char| !c.is_ascii_alphabetic())
        .filter(|word| !word.ends_with('('));
    let last = words
        .map(|word| word.trim_end_matches(|c: char| !c.is_ascii_alphabetic()))
        .rfind(|word| word.len() > 1);
    last.filter(|_| !code.contains(".extract("))
        .unwrap_or("value")
        .to_uppercase()
}

/// A quoted value inside the author's quotes would end them and let its text run as shell.
fn has_quoted_hole(parts: &[Part], open_quote: &mut Option<char>) -> bool {
    parts.iter().any(|part| match part {
        Part::Literal(text) => {
            for quote in text.chars().filter(|c| matches!(c, '\'' | '"')) {
                *open_quote = if *open_quote == Some(quote) {
                    None
                } else {
                    open_quote.or(Some(quote))
                };
            }
            false
        }
        Part::Hole(..) => open_quote.is_some(),
        Part::Optional(parts) => has_quoted_hole(parts, open_quote),
    })
}

fn has_as_choice(expr: &Expr, words: &str) -> bool {
    match expr {
        Expr::Constant(Val::Text(own)) => own == words,
        Expr::If(parts) => parts[1..].iter().any(|branch| has_as_choice(branch, words)),
        _ => false,
    }
}

struct Filler<'e, 'a> {
    evaluator: &'e mut Evaluator<'a>,
    is_command: bool,
    quotes: Vec<String>,
}

impl<'a> Filler<'_, 'a> {
    /// `None` if the parts are optional and one of their holes has no value.
    fn fill(&mut self, parts: &'a [Part], is_optional: bool) -> Option<String> {
        let mut text = String::new();
        for part in parts {
            match part {
                Part::Literal(literal) => text.push_str(literal),
                Part::Optional(parts) => {
                    let (mark, quotes) = (self.evaluator.mark(), self.quotes.len());
                    if let Some(filled) = self.fill(parts, true) {
                        text.push_str(&filled);
                    } else {
                        self.evaluator.unread_since(mark);
                        self.quotes.truncate(quotes);
                    }
                }
                Part::Hole(expr, placeholder) => match self.evaluator.eval(expr) {
                    // A test shows nothing itself: it only decides whether its optional part is kept.
                    Val::Bool(true) if is_optional => {}
                    Val::Bool(false) if is_optional => return None,
                    Val::Text(words) if !self.is_command && !words.is_empty() && self.is_written_in(expr, &words) => {
                        text.push_str(&words)
                    }
                    value => match self.show(&value) {
                        None if is_optional => return None,
                        Some(shown) if self.is_command && !shown.starts_with('-') => text.push_str(&shell_word(&shown)),
                        _ if self.is_command => text.push_str(placeholder),
                        None if value.is_unknown() => text.push_str("unknown"),
                        None if matches!(value, Val::Duration(_)) => text.push_str("an unknown time"),
                        shown => text.push_str(&shown.unwrap_or_default()),
                    },
                },
            }
        }
        Some(text)
    }

    /// The words of a rule or a derived field, which a test chose between, are no quote from the input.
    fn is_written_in(&mut self, expr: &'a Expr, words: &str) -> bool {
        let Expr::Field(operand, name) = expr else {
            return has_as_choice(expr, words);
        };
        let world = self.evaluator.world;
        let Val::Resource(id) = self.evaluator.quietly(|evaluator| evaluator.eval(operand)) else {
            return false;
        };
        matches!(world.member(id, name), Some(Member::Derived(derived)) if has_as_choice(derived, words))
    }

    fn show(&mut self, value: &Val<'a>) -> Option<String> {
        let shown = self.evaluator.show(value)?;
        let quote = match value {
            // Of a condition, only the message is a program's own words.
            Val::Node(node) if node.text().is_none() => node.field("message").text(),
            Val::Node(_) | Val::Text(_) | Val::Event(_) | Val::Complaint(_) | Val::List(..) => Some(shown.as_str()),
            _ => None,
        };
        self.quotes
            .extend(quote.filter(|quote| quote.trim().contains(' ')).map(str::to_owned));
        Some(on_one_line(&shown))
    }
}

/// Quotes a value from the input so that a shell reads it as one word and runs none of it.
pub fn shell_word(word: &str) -> String {
    if !word.is_empty()
        && word
            .bytes()
            .all(|byte| byte.is_ascii_alphanumeric() || b"-_./:=@,+".contains(&byte))
    {
        return word.to_owned();
    }
    format!("'{}'", word.replace('\'', r"'\''"))
}

#[cfg(test)]
mod tests {
    #[test]
    fn a_placeholder_names_what_is_missing() {
        for (source, expected) in [
            ("host.namespace", "NAMESPACE"),
            (
                "agent.metadata.labels['infraenvs.agent-install.openshift.io']",
                "INFRAENVS",
            ),
            ("pool.metadata.labels['hive.openshift.io/machine-pool']", "MACHINE_POOL"),
            ("cluster.spec.platform.type.lowerAscii()", "TYPE"),
            ("error.extract(r'lookup (\\w+)')", "VALUE"),
        ] {
            assert_eq!(super::placeholder(source), expected);
        }
    }
}
