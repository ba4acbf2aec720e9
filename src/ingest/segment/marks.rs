//! The marks in a line that are no part of any output: fences and prompts.

use super::command::CLIENTS;
use crate::ingest::text::characters::is_plain;
use crate::model::Pattern;

static FENCE: Pattern = Pattern::fixed(
    r"```+(?:[a-z]+$)?|^\s*~~~+[a-z]*$|\{(?:code|noformat|quote|panel)(?::[^}]*)?\}|</?(?:pre|code|details)>",
);
/// `$ `, `[user@hub ~]$ `, `user@laptop dir % `, `➜  ~ `, `PS C:\> `, or the `+ ` of `set -x`.
static PROMPT: Pattern = Pattern::fixed(
    r"^(?:\([\w.-]+\) )?(?:[$%#]|\++|\xe2\x9d\xaf|\[[^\]]{1,80}\] ?[$#]|[\w.-]+@[\w.-]+(?:[: ][^$#%]{0,80})?[$#%]|[\w~/.-]{1,60} ?\$|(?:ba|z)?sh-[\d.]+#|PS [^>]{1,80}>|\xe2\x9e\x9c +\S+(?: git:\S+)?(?: \xe2\x9c\x97)?)(?: +|$)",
);
/// Output with no final newline, as a JSONPath's is, has the next prompt on its last line.
static GLUED_PROMPT: Pattern = Pattern::fixed(r"\[[\w.-]+@[^\]]{1,80}\][$#](?: |$)|\$ (?:oc|kubectl) ");

/// Splits a line at its first Markdown, Jira or HTML fence, which may be glued to text on either side.
pub fn split_at_fence(line: &str) -> Option<(&str, &str)> {
    let content = line.trim().trim_start_matches([' ', '>']);
    // Most lines that end in a brace end in JSON.
    let ends_in_tag = || {
        content.ends_with('}')
            && memchr::memrchr(b'{', content.as_bytes())
                .is_some_and(|brace| content[brace + 1..].starts_with(char::is_lowercase))
    };
    let is_at_edge = content.starts_with(['`', '~', '{', '<']) || content.ends_with(['`', '>']) || ends_in_tag();
    if !is_at_edge || content.starts_with("{\"") {
        return None;
    }
    let is_outermost = |fence: &std::ops::Range<usize>| {
        line[..fence.start].trim_matches([' ', '>']).is_empty() || line[fence.end..].trim().is_empty()
    };
    FENCE
        .ranges(line)
        .find(is_outermost)
        .map(|fence| (&line[..fence.start], &line[fence.end..]))
}

/// What was typed on the line, if it begins with a prompt or is a bare `oc` command.
pub fn typed(content: &str) -> Option<&str> {
    let head = &content.as_bytes()[..content.len().min(120)];
    let may_have_prompt =
        content.starts_with(['+', '➜', '❯', 'P']) || memchr::memchr3(b'$', b'#', b'%', head).is_some();
    match may_have_prompt.then(|| PROMPT.groups(content)).flatten() {
        // `# ` also opens a comment or a heading, and `+ ` a line of a diff.
        Some([prompt]) if prompt.starts_with(['#', '+']) => {
            Some(&content[prompt.len()..]).filter(|rest| is_client(rest) || rest.starts_with(['.', '/']))
        }
        Some([prompt]) => Some(&content[prompt.len()..]),
        None => is_client(content).then_some(content),
    }
}

pub fn is_client(line: &str) -> bool {
    // This is asked of every line, and few begin as a client's name or a variable before one does.
    if !line.starts_with(['o', 'k', 'K', 'e']) {
        return false;
    }
    let mut words = line
        .split(' ')
        .skip_while(|word| word.starts_with("KUBECONFIG=") || *word == "export");
    line.starts_with("export KUBECONFIG=")
        || words.next().is_some_and(|word| CLIENTS.contains(&word))
            && words.any(|word| ["get", "describe", "logs", "project", "login", "use-context"].contains(&word))
}

/// Where a prompt begins after output on the same line.
pub fn glued_prompt(content: &str) -> Option<usize> {
    memchr::memchr2(b'$', b'#', content.as_bytes())?;
    let start = GLUED_PROMPT.ranges(content).next()?.start;
    let is_json = content.contains("\\n") || (content.starts_with("{\"") && content.ends_with('}'));
    (start > 0 && typed(content).is_none() && !is_json).then_some(start)
}

/// Whether the text of a line is output as it stands: it has no odd character, fence or prompt.
pub fn is_all_output(text: &str) -> bool {
    is_plain(text) && split_at_fence(text).is_none() && glued_prompt(text).is_none() && typed(text).is_none()
}
