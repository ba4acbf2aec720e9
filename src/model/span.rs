//! Where a value came from. Archives and standard input cannot be read twice, so the text that may be cited is kept.

use std::sync::{Arc, OnceLock};

/// One named stream of text.
#[derive(Debug)]
pub struct File {
    /// As the report cites it: the path as given, with `!` after each archive.
    pub path: String,
    /// The part of `path` below the argument that led to it, with `/` in place of `!`.
    pub inner: String,
    /// The position of that argument on the command line.
    pub input: usize,
    /// Whether the file is that argument itself, rather than something found in it.
    pub is_argument: bool,
    /// The capture that the file belongs to, which is known only once all of its neighbours were seen.
    pub capture: OnceLock<usize>,
}

impl File {
    pub fn new(path: String, inner: String, input: usize) -> Arc<Self> {
        Arc::new(Self {
            path,
            inner,
            input,
            is_argument: false,
            capture: OnceLock::new(),
        })
    }

    pub fn argument(path: String, name: String, input: usize) -> Arc<Self> {
        Arc::new(Self {
            path,
            inner: name,
            input,
            is_argument: true,
            capture: OnceLock::new(),
        })
    }

    pub fn name(&self) -> &str {
        &self.inner[memchr::memrchr(b'/', self.inner.as_bytes()).map_or(0, |slash| slash + 1)..]
    }

    pub fn capture(&self) -> usize {
        self.capture.get().copied().unwrap_or_default()
    }

    /// An order that does not depend on how the files were packed or which thread read them.
    pub fn order(&self) -> (usize, &str) {
        (self.input, &self.inner)
    }
}

/// Lines of one file, cleaned of what a paste wrapped them in, with their original numbers.
#[derive(Debug)]
pub struct Excerpt {
    pub file: Arc<File>,
    pub text: Box<str>,
    /// Where the numbering jumps: the byte offset of a line, and its number.
    jumps: Box<[(u32, u32)]>,
    /// Why the text was attributed to a resource that it does not name.
    pub inference: OnceLock<String>,
    /// The offsets of the lines before which something was cut out.
    pub holes: OnceLock<Vec<u32>>,
    /// How to parse it again, if it is an object and not a row or a log record.
    pub syntax: OnceLock<Syntax>,
    /// For a log's line, the few records on each side of it, by number.
    pub neighbours: OnceLock<Vec<(u32, Box<str>)>>,
}

#[derive(Clone, Copy, Debug)]
pub enum Syntax {
    YamlOrJson,
    Description,
}

impl Excerpt {
    pub fn line(file: &Arc<File>, number: u32, text: &str) -> Arc<Self> {
        let mut builder = ExcerptBuilder::default();
        builder.push(number, text);
        builder.finish(file)
    }

    pub fn span(self: &Arc<Self>, start: usize, end: usize) -> Span {
        let end = self.text.floor_char_boundary(end);
        let start = self.text.floor_char_boundary(start.min(end));
        Span {
            excerpt: Arc::clone(self),
            start: start as u32,
            end: end as u32,
        }
    }

    pub fn whole(self: &Arc<Self>) -> Span {
        self.span(0, self.text.trim_end().len())
    }

    /// Each line with its byte offset.
    pub fn lines(&self) -> impl Iterator<Item = (usize, &str)> {
        self.text.split_terminator('\n').scan(0, |offset, line| {
            let start = std::mem::replace(offset, *offset + line.len() + 1);
            Some((start, line))
        })
    }

    pub fn number_at(&self, offset: usize) -> u32 {
        let jump = self
            .jumps
            .partition_point(|&(start, _)| start as usize <= offset)
            .saturating_sub(1);
        let (start, number) = self.jumps.get(jump).copied().unwrap_or((0, 1));
        let offset = offset.min(self.text.len().saturating_sub(1)).max(start as usize);
        number + memchr::memchr_iter(b'\n', &self.text.as_bytes()[start as usize..offset]).count() as u32
    }
}

#[derive(Debug, Default)]
pub struct ExcerptBuilder {
    text: String,
    jumps: Vec<(u32, u32)>,
    last_number: u32,
}

impl ExcerptBuilder {
    pub fn push(&mut self, number: u32, line: &str) {
        self.push_lines(number..=number, line);
    }

    pub fn push_lines(&mut self, numbers: std::ops::RangeInclusive<u32>, lines: &str) {
        if self.jumps.is_empty() || *numbers.start() != self.last_number.wrapping_add(1) {
            self.jumps.push((self.text.len() as u32, *numbers.start()));
        }
        self.last_number = *numbers.end();
        self.text.push_str(lines);
        self.text.push('\n');
    }

    pub fn text(&self) -> &str {
        &self.text
    }

    pub fn first_number(&self) -> u32 {
        self.jumps.first().map_or(1, |&(_, number)| number)
    }

    pub fn drop_last_line(&mut self) {
        let length = self.text.trim_end_matches('\n').rfind('\n').map_or(0, |end| end + 1);
        self.text.truncate(length);
        self.jumps.retain(|&(start, _)| (start as usize) < length);
    }

    pub fn clear(&mut self) {
        self.text.clear();
        self.jumps.clear();
    }

    /// Leaves the builder empty and ready for the next excerpt.
    pub fn finish(&mut self, file: &Arc<File>) -> Arc<Excerpt> {
        let (text, jumps) = (self.text.as_str().into(), self.jumps.as_slice().into());
        self.clear();
        Arc::new(Excerpt {
            file: Arc::clone(file),
            text,
            jumps,
            inference: OnceLock::new(),
            holes: OnceLock::new(),
            syntax: OnceLock::new(),
            neighbours: OnceLock::new(),
        })
    }
}

/// A range of bytes in an excerpt.
#[derive(Clone, Debug)]
pub struct Span {
    pub excerpt: Arc<Excerpt>,
    pub start: u32,
    pub end: u32,
}

impl Span {
    pub fn file(&self) -> &File {
        &self.excerpt.file
    }

    pub fn text(&self) -> &str {
        &self.excerpt.text[self.start as usize..self.end as usize]
    }

    pub fn line(&self) -> u32 {
        self.excerpt.number_at(self.start as usize)
    }

    pub fn end_line(&self) -> u32 {
        self.excerpt
            .number_at(self.end.saturating_sub(1).max(self.start) as usize)
    }

    /// The same for two spans of the same bytes, however often their excerpt is parsed.
    pub fn key(&self) -> (usize, u32, u32) {
        (Arc::as_ptr(&self.excerpt).addr(), self.start, self.end)
    }

    /// The same lines in an excerpt of their own, which does not keep the rest of the text in memory.
    pub fn copied(&self) -> Span {
        let mut copy = ExcerptBuilder::default();
        let mut offset = self.start as usize;
        for line in self.text().split('\n') {
            copy.push(self.excerpt.number_at(offset), line);
            offset += line.len() + 1;
        }
        copy.finish(&self.excerpt.file).whole()
    }

    pub fn overlaps(&self, other: &Span) -> bool {
        Arc::ptr_eq(&self.excerpt, &other.excerpt) && self.start < other.end && other.start < self.end
    }

    pub fn in_same_file(&self, other: &Span) -> bool {
        Arc::ptr_eq(&self.excerpt.file, &other.excerpt.file)
    }
}
