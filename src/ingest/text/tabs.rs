//! Turns the tabs that an editor or a tracker put at the start of lines back into spaces.

use std::borrow::Cow;

use super::line::indent_of;

#[derive(Default)]
pub struct Tabs {
    deepest_spaces: usize,
    width: Option<usize>,
}

impl Tabs {
    /// Indentation deepens a step at a time, so the spaces before the first tab show how wide a tab was.
    pub fn expand<'t>(&mut self, line: &'t str) -> Cow<'t, str> {
        let rest = line.trim_start_matches('\t');
        if rest.len() == line.len() {
            self.deepest_spaces = self.deepest_spaces.max(indent_of(line));
            return line.into();
        }
        let width = *self.width.get_or_insert(match self.deepest_spaces {
            0 => 2,
            1..4 => 4,
            _ => 8,
        });
        format!("{}{rest}", " ".repeat(width * (line.len() - rest.len()).min(1024))).into()
    }
}
