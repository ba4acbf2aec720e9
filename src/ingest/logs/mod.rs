//! Finds the catalogue's events in logs and among Kubernetes Events. A line is parsed only if it holds a literal that
//! some event needs, and kept only if it is that event. Beside those, a log leaves a digest and its last words.

pub mod continuation;
pub mod digest;
pub mod entry;
pub mod kubernetes;
pub mod last_words;
pub mod lines;
pub mod loose;
pub mod neighbours;
pub mod recognise;
pub mod remarks;
pub mod runs;
pub mod scanner;
mod sieve;
mod subjects;
pub mod tail;
pub mod trace;
pub mod yearless;
