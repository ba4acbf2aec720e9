//! Undoes what terminals, web pages and editors do to characters.

use std::borrow::Cow;

use crate::model::Pattern;

/// Colour and cursor codes, and the title that a prompt sets. A browser shows the escape itself as `␛` or `^[`.
static TERMINAL_CODE: Pattern = Pattern::fixed(
    r"(?:\x1b|\^\[|\xe2\x90\x9b)\[[0-9;?]*[ -/]*[@-~]|\x1b\][^\x07\x1b]*(?:\x07|\x1b\\)?|\x1b[()=>][A-Z0-9]?",
);
static ENTITY: Pattern = Pattern::fixed(r"&(?:quot|amp|lt|gt|apos|nbsp|#\d{2,4}|#x[0-9a-fA-F]{2,4});");
/// What a viewer of logs puts around their lines.
static TAG: Pattern = Pattern::fixed(r"</?(?:span|div|p|br|td|tr|li|pre|code)(?: [^<>]*)?/?>");

/// Whether [`plain_characters`] has nothing to do. It does not stop early, which lets it be vectorised.
pub fn is_plain(text: &str) -> bool {
    text.bytes().fold(true, |so_far, byte| so_far & is_plain_byte(byte))
}

pub fn is_plain_byte(byte: u8) -> bool {
    (b' '..0x7f).contains(&byte) & (byte != b'^') & (byte != b'&') | (byte == b'\t') | (byte == b'\n')
}

/// Makes the characters plain: no terminal codes, no HTML entities, no no-break spaces, no quotes that an editor curled.
pub fn plain_characters(line: &str) -> Cow<'_, str> {
    if is_plain(line) {
        return Cow::Borrowed(line);
    }
    let mut line = TERMINAL_CODE.replace(line, |_| String::new());
    // A page's source has no straight quotes but in its tags. Beside them, an entity is content.
    if line.contains('&')
        && ENTITY.is_match(&line)
        && (!line.contains('"') || line.contains("=&") || TAG.is_match(&line))
    {
        line = ENTITY.replace(&TAG.replace(&line, |_| String::new()), |entity| {
            html_escape::decode_html_entities(entity).into_owned()
        });
    }
    if line.bytes().all(|byte| matches!(byte, b' '..=b'~' | b'\t')) {
        return Cow::Owned(line);
    }
    // Beside straight quotes, curly ones are content.
    let is_curled = !line.contains('"') && line.contains(['“', '‘']);
    let plain = |character| match character {
        '\u{a0}' | '\u{2007}' | '\u{202f}' | '\u{2002}' | '\u{2003}' => Some(' '),
        '“' | '”' if is_curled => Some('"'),
        '‘' | '’' if is_curled => Some('\''),
        '\u{feff}' | '\u{200b}' => None,
        '\t' => Some('\t'),
        other => (!other.is_control()).then_some(other),
    };
    Cow::Owned(line.chars().filter_map(plain).collect())
}

pub fn without_terminal_codes(text: &str) -> Cow<'_, str> {
    if text.contains('\x1b') {
        TERMINAL_CODE.replace(text, |_| String::new()).into()
    } else {
        text.into()
    }
}
