//! Keeps text as text whether the page is decoded once, as a file is, or twice. Prow's viewer puts the page into a
//! `srcdoc` attribute with its ampersands as they are, so there `&lt;` has become `<` before the page is parsed.

use std::fmt;

/// Every value in a template goes through this, as `askama.toml` says.
///
/// An empty comment after `<` or `&` keeps it from beginning a tag or an entity. No attribute can hold one, so text
/// from the input stands in an attribute only as an [`anchor`].
#[derive(Clone, Copy)]
pub struct TextEscaper;

impl askama::filters::Escaper for TextEscaper {
    fn write_escaped_str<W: fmt::Write>(&self, mut page: W, text: &str) -> fmt::Result {
        for character in text.chars() {
            match character {
                '&' => page.write_str("&amp;<!---->")?,
                '<' => page.write_str("&lt;<!---->")?,
                '>' => page.write_str("&gt;")?,
                '\0' => page.write_str("<!---->")?,
                other => page.write_char(other)?,
            }
        }
        Ok(())
    }
}

/// A finding's id for an attribute. One from a saved report could be any text.
pub fn anchor(id: &str) -> String {
    id.replace(|c: char| !c.is_alphanumeric() && !"-_.".contains(c), "_")
}
