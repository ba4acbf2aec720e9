//! Keeps text as text whether the page is decoded once, as a file is, or twice. Prow's viewer puts the page into a
//! `srcdoc` attribute with its ampersands as they are, so there `&lt;` has become `<` before the page is parsed.

/// An empty comment after `<` or `&` keeps it from beginning a tag or an entity. No attribute can hold one, so text
/// from the input never stands in an attribute.
pub fn escape(text: &str) -> String {
    text.replace('&', "&amp;\0").replace('<', "&lt;\0").replace('>', "&gt;").replace('\0', "<!---->")
}

/// A finding's id for an attribute. One from a saved report could be any text.
pub fn anchor(id: &str) -> String {
    id.replace(|c: char| !c.is_alphanumeric() && !"-_.".contains(c), "_")
}
