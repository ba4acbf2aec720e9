//! One log of any size, which is handed on in batches as it is read.

use std::collections::VecDeque;
use std::sync::{Mutex, PoisonError};

use super::sought::Sought;
use crate::catalog::Catalog;
use crate::error::Error;
use crate::ingest::{LogFile, LogReader, read_logs, time_in};
use crate::model::{File, Problem};
use crate::source::{Input, Limits};

/// A batch is masked as one text, so a secret that is named anywhere in it is masked all through it.
const BATCH: usize = 4 << 20;

/// Takes whole lines, and returns whether it wants more.
type Sink<'s> = &'s mut (dyn FnMut(&str) -> bool + Send);

struct Streamer<'s> {
    file: &'s File,
    sought: &'s Sought,
    now: Option<i64>,
    sink: Mutex<Sink<'s>>,
}

#[derive(Default)]
struct Batch {
    lines: VecDeque<String>,
    bytes: usize,
    /// Whether the log has got to the time that was asked for.
    has_begun: bool,
    /// A private key is not parted from the line that announces it.
    is_in_key: bool,
}

impl Streamer<'_> {
    fn hand_on(&self, batch: &mut Batch) -> bool {
        batch.bytes = 0;
        let text: String = batch.lines.drain(..).map(|line| line + "\n").collect();
        self.sink.lock().unwrap_or_else(PoisonError::into_inner)(&text)
    }
}

impl LogReader for Streamer<'_> {
    type State = Batch;

    fn begin(&self, log: &LogFile) -> Option<Batch> {
        (log.file.order() == self.file.order()).then(Batch::default)
    }

    fn lines(&self, log: &LogFile, batch: &mut Batch, first_number: u32, text: &[u8]) -> bool {
        for line in self
            .sought
            .lines_in(first_number, text)
            .into_iter()
            .filter_map(|(_, bytes)| log.shown(bytes))
        {
            batch.has_begun = batch.has_begun
                || self
                    .sought
                    .since
                    .is_none_or(|since| time_in(&line, self.now).is_some_and(|time| time >= since));
            if !batch.has_begun {
                continue;
            }
            batch.is_in_key = (batch.is_in_key || line.contains("-----BEGIN")) && !line.contains("-----END");
            batch.bytes += line.len() + 1;
            batch.lines.push_back(line);
            if self.sought.tail.is_some_and(|most| batch.lines.len() > most) {
                batch.lines.pop_front();
            }
        }
        let room = if batch.is_in_key { 2 * BATCH } else { BATCH };
        self.sought.tail.is_some() || batch.bytes < room || self.hand_on(batch)
    }
}

/// `now` gives a year to the times that have none.
pub fn stream<'s>(
    inputs: &[Input],
    catalog: &Catalog,
    limits: &Limits,
    (file, now): (&'s File, Option<i64>),
    sought: &'s Sought,
    sink: Sink<'s>,
) -> Result<Vec<Problem>, Error> {
    let streamer = Streamer {
        file,
        sought,
        now,
        sink: Mutex::new(sink),
    };
    let mut logs = read_logs(inputs, catalog, limits, &streamer)?;
    for (_, batch) in &mut logs.read {
        streamer.hand_on(batch);
    }
    logs.problems.retain(|problem| file.path.starts_with(&problem.file));
    Ok(logs.problems)
}
