//! The few blocks of a ticket comment, in Markdown and in Jira's wiki markup. Whatever text goes in stays text.

#[derive(Clone, Copy, PartialEq)]
pub enum Markup {
    Markdown,
    Jira,
}

impl Markup {
    pub fn text(self, text: &str) -> String {
        let word = |(position, word): (usize, &str)| match self {
            Markup::Markdown => markdown_word(word, position == 0),
            Markup::Jira => jira_word(word),
        };
        text.split_whitespace()
            .enumerate()
            .map(word)
            .collect::<Vec<_>>()
            .join(" ")
    }

    pub fn heading(self, level: usize, text: &str) -> String {
        match self {
            Markup::Markdown => format!("{} {}\n\n", "#".repeat(level), self.text(text)),
            Markup::Jira => format!("h{level}. {}\n\n", self.text(text)),
        }
    }

    /// A paragraph, with a label of our own in bold before it unless that is empty.
    pub fn paragraph(self, label: &str, text: &str) -> String {
        let mark = if self == Markup::Markdown { "**" } else { "*" };
        let label = if label.is_empty() {
            String::new()
        } else {
            format!("{mark}{label}{mark} ")
        };
        format!("{}\n\n", (label + &self.text(text)).trim_end())
    }

    /// `markup` has been through [`Markup::text`] or [`Markup::link`]. A list ends with a blank line.
    pub fn item(self, depth: usize, markup: &str) -> String {
        match self {
            Markup::Markdown => format!("{}- {markup}\n", "  ".repeat(depth - 1)),
            Markup::Jira => format!("{} {markup}\n", "*".repeat(depth)),
        }
    }

    pub fn link(self, text: &str, url: &str) -> String {
        match self {
            _ if !is_plain_url(url) => self.text(&format!("{text}: {url}")),
            Markup::Markdown => format!("[{}]({url})", self.text(text)),
            Markup::Jira => format!("[{}|{url}]", self.text(text)),
        }
    }

    pub fn code(self, text: &str) -> String {
        match self {
            Markup::Markdown => {
                let fence = "`".repeat(longest_backticks(text).max(2) + 1);
                format!("{fence}text\n{text}\n{fence}\n\n")
            }
            // Nothing escapes inside this macro, and only its own name can end it.
            Markup::Jira => {
                let lower = text.to_ascii_lowercase();
                let parted = text
                    .char_indices()
                    .flat_map(|(offset, c)| [Some(c), (lower[offset..].starts_with("{noformat")).then_some(' ')]);
                format!(
                    "{{noformat}}\n{}\n{{noformat}}\n\n",
                    parted.flatten().collect::<String>()
                )
            }
        }
    }

    pub fn table<const N: usize>(self, header: [&str; N], rows: impl IntoIterator<Item = [String; N]>) -> String {
        let cell = |text: &String| match self {
            _ if text.trim().is_empty() => " ".to_owned(),
            Markup::Markdown => self.text(&text.replace('|', "¦")),
            Markup::Jira => self.text(text),
        };
        let rows: String = rows
            .into_iter()
            .map(|row| format!("| {} |\n", row.iter().map(cell).collect::<Vec<_>>().join(" | ")))
            .collect();
        match self {
            Markup::Markdown => format!("| {} |\n{}|\n{rows}\n", header.join(" | "), "|---".repeat(N)),
            Markup::Jira => format!("|| {} ||\n{rows}\n", header.join(" || ")),
        }
    }
}

/// A reference's address comes from a rule or a stored report, and becomes a link only if it can be nothing else.
pub fn is_plain_url(url: &str) -> bool {
    url.starts_with("https://")
        && url
            .bytes()
            .all(|byte| byte.is_ascii_alphanumeric() || b"-._~:/?#=&%+@".contains(&byte))
}

fn longest_backticks(text: &str) -> usize {
    text.split(|c| c != '`').map(str::len).max().unwrap_or_default()
}

/// GitHub makes links of URLs, mentions, issue numbers and emoji names however they are escaped, but not inside code.
fn markdown_word(word: &str, is_first: bool) -> String {
    let is_linked = word.contains(['@', '#'])
        || word.contains("://")
        || word.contains("www.")
        || (word.starts_with(':') && word.len() > 1);
    if is_linked || word.contains(['\\', '`', '*', '[', ']', '<', '>', '&', '~', '|', '$']) {
        let (fence, pad) = (
            "`".repeat(longest_backticks(word) + 1),
            if word.contains('`') { " " } else { "" },
        );
        return format!("{fence}{pad}{word}{pad}{fence}");
    }
    let begins_block = is_first
        && word
            .trim_start_matches(|c: char| c.is_ascii_digit())
            .chars()
            .all(|c| "-+=.)".contains(c));
    word.chars()
        .flat_map(|c| {
            [
                (c == '_' || (begins_block && c.is_ascii_punctuation())).then_some('\\'),
                Some(c),
            ]
        })
        .flatten()
        .collect()
}

/// A backslash does not escape everything in Jira, but an entity is never markup.
fn jira_word(word: &str) -> String {
    let characters: Vec<char> = word.chars().collect();
    let is_inside = |index: usize| {
        index > 0
            && characters[index - 1].is_alphanumeric()
            && characters.get(index + 1).is_some_and(|c| c.is_alphanumeric())
    };
    let is_block_mark = matches!(word.as_bytes(), [b'h', b'1'..=b'6', b'.'] | [b'b', b'q', b'.']);
    let escaped = |(index, &c): (usize, &char)| match c {
        '-' | '_' if is_inside(index) => c.to_string(),
        ':' if !word[word.char_indices().nth(index).map_or(0, |(offset, _)| offset + 1)..]
            .starts_with(['/', ')', '(', 'P', 'D']) =>
        {
            c.to_string()
        }
        '.' if !is_block_mark => c.to_string(),
        '(' if characters.len() > index + 5 && !word.contains("(flag") => c.to_string(),
        _ if "{}[]*_-+^~?|!#\\&<>@:.(".contains(c) => format!("&#{};", c as u32),
        _ => c.to_string(),
    };
    characters.iter().enumerate().map(escaped).collect()
}
