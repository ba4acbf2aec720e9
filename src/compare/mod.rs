//! Compares finished reports: two of them for `diff`, and many for `summarize`. It never sees their inputs.

pub mod difference;
pub mod leads;
pub mod summary;
