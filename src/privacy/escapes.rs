//! Undoes one layer of escaping, and remembers where each byte came from, so that what is found in the plain text can
//! be masked in the original.

use std::ops::Range;

use crate::model::Pattern;

/// A percent code, an HTML entity, or a backslash with what it escapes. YAML may break a quoted line at a backslash.
static ESCAPE: Pattern =
    Pattern::fixed(r#"%[0-9A-Fa-f]{2}|&#?\w{2,6};|\\(?:u[0-9A-Fa-f]{4}|\n[ \t]*\\?|["'\\/nrt])|''"#);
/// A log record that quotes JSON which holds a URL is as deep as producers go.
const MOST_LAYERS: usize = 3;

pub struct Layer {
    pub text: String,
    /// For each byte and for the end, its offset in the original.
    origins: Vec<usize>,
}

impl Layer {
    pub fn in_original(&self, range: Range<usize>) -> Range<usize> {
        self.origins[range.start]..self.origins[range.end]
    }

    fn below(text: &str, origin: impl Fn(usize) -> usize) -> Option<Self> {
        let mut escapes = ESCAPE.ranges(text).peekable();
        escapes.peek()?;
        let mut layer = Self {
            text: String::new(),
            origins: Vec::new(),
        };
        let mut done = 0;
        for escape in escapes {
            let plain = unescaped(&text[escape.clone()]);
            layer.text.push_str(&text[done..escape.start]);
            layer.text.push_str(&plain);
            layer.origins.extend((done..escape.start).map(&origin));
            layer.origins.resize(layer.text.len(), origin(escape.start));
            done = escape.end;
        }
        layer.text.push_str(&text[done..]);
        layer.origins.extend((done..=text.len()).map(origin));
        (layer.text != text).then_some(layer)
    }
}

/// The text with one layer of escapes undone, then with two, for as long as it has any.
pub fn layers(text: &str) -> Vec<Layer> {
    let mut layers: Vec<Layer> = Vec::new();
    while layers.len() < MOST_LAYERS {
        let below = match layers.last() {
            Some(layer) => Layer::below(&layer.text, |offset| layer.origins[offset]),
            None => Layer::below(text, |offset| offset),
        };
        let Some(below) = below else { break };
        layers.push(below);
    }
    layers
}

fn unescaped(escape: &str) -> String {
    let coded = |digits| {
        u32::from_str_radix(digits, 16)
            .ok()
            .and_then(char::from_u32)
            .map(String::from)
    };
    match escape.as_bytes() {
        [b'%', ..] => coded(&escape[1..]).unwrap_or_default(),
        [b'&', ..] => html_escape::decode_html_entities(escape).into_owned(),
        [b'\\', b'u', ..] => coded(&escape[2..]).unwrap_or_default(),
        [b'\\', b'\n', ..] => String::new(),
        b"\\n" | b"\\r" => "\n".to_owned(),
        b"\\t" => " ".to_owned(),
        _ => escape[1..].to_owned(),
    }
}

#[cfg(test)]
mod tests {
    #[test]
    fn a_range_in_a_layer_leads_back_to_the_escaped_text() {
        let text = r"é \\u0026k%3Da&amp;b end";
        let layer = super::layers(text).pop().unwrap();
        assert_eq!(layer.text, "é &k=a&b end");
        let start = layer.text.find("a&b").unwrap();
        assert_eq!(&text[layer.in_original(start..start + 3)], "a&amp;b");
    }
}
