//! Finds quoted strings in text that may be cut anywhere, which a JSON parser would refuse.

/// The brackets and the strings of some JSON, each with its offset. A string runs to the end of the text if it is cut.
pub fn json_tokens(text: &str) -> impl Iterator<Item = (usize, &str)> {
    let bytes = text.as_bytes();
    let mut position = 0;
    std::iter::from_fn(move || {
        let start = position
            + bytes
                .get(position..)?
                .iter()
                .position(|byte| matches!(byte, b'{' | b'}' | b'[' | b']' | b'"'))?;
        position = start + 1;
        while bytes[start] == b'"' && position < bytes.len() {
            position += memchr::memchr2(b'"', b'\\', &bytes[position..]).map_or(bytes.len(), |found| found + 1);
            if bytes.get(position - 1) == Some(&b'"') {
                break;
            }
            position += 1;
        }
        Some((start, &text[start..position.min(text.len())]))
    })
}

/// Undoes Go's and JSON's quoting, and returns the rest. A string that was cut runs to the end.
pub fn unquote(text: &str) -> (String, &str) {
    let mut value = String::new();
    let mut rest = &text[1..];
    while let Some(stop) = memchr::memchr2(b'"', b'\\', rest.as_bytes()) {
        value.push_str(&rest[..stop]);
        let mut after = rest[stop + 1..].chars();
        if rest.as_bytes()[stop] == b'"' {
            return (value, after.as_str());
        }
        let escape = after.next();
        rest = after.as_str();
        let digits = match escape {
            Some('u') => 4,
            Some('x') => 2,
            _ => 0,
        };
        let coded = rest
            .get(..digits)
            .and_then(|code| char::from_u32(u32::from_str_radix(code, 16).ok()?));
        rest = &rest[if coded.is_some() { digits } else { 0 }..];
        value.extend(coded.or(match escape {
            Some('n') => Some('\n'),
            Some('t') => Some('\t'),
            Some('r') => None,
            other => other,
        }));
    }
    (value + rest, "")
}
