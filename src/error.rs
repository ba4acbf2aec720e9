//! The failures that end a run. Damage to one input file is not among them: that is a problem in the report.

use std::fmt;

use rayon::iter::ParallelIterator;

/// Why fleetdiag could not do what it was asked: bad usage, a bad rule, or refused input.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Error {
    message: String,
}

impl Error {
    pub(crate) fn new(message: impl Into<String>) -> Self {
        Self {
            message: message.into(),
        }
    }

    pub(crate) fn at(file: &str, line: u64, message: impl fmt::Display) -> Self {
        Self::new(format!("{file}:{line}: {message}"))
    }

    pub(crate) fn io(path: impl AsRef<std::path::Path>, error: impl fmt::Display) -> Self {
        Self::new(format!("{}: {error}", path.as_ref().display()))
    }
}

impl fmt::Display for Error {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.write_str(&self.message)
    }
}

impl std::error::Error for Error {}

/// Collects in parallel. The error is that of the first item, whichever thread met it.
pub(crate) fn in_order<T: Send>(results: impl ParallelIterator<Item = Result<T, Error>>) -> Result<Vec<T>, Error> {
    results.collect::<Vec<_>>().into_iter().collect()
}

/// Says that a name is unknown, and which of the known ones are nearest to it.
pub(crate) fn unknown<S: AsRef<str>>(what: &str, name: &str, known: impl IntoIterator<Item = S>) -> String {
    let wanted = name.to_lowercase();
    let mut near: Vec<(usize, String)> = known
        .into_iter()
        .filter_map(|candidate| {
            let lower = candidate.as_ref().to_lowercase();
            let distance = strsim::damerau_levenshtein(&wanted, &lower);
            let is_near = distance <= (wanted.len() / 3).max(1) || (wanted.len() > 2 && lower.contains(&wanted));
            is_near.then(|| (distance, format!("`{}`", candidate.as_ref())))
        })
        .collect();
    near.sort();
    near.dedup();
    let nearest: Vec<String> = near.into_iter().take(3).map(|(_, name)| name).collect();
    if nearest.is_empty() {
        format!("unknown {what} `{name}`")
    } else {
        format!("unknown {what} `{name}`; did you mean {}?", nearest.join(" or "))
    }
}
