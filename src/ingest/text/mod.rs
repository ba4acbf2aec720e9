//! Turns bytes into numbered lines of plain text. It knows nothing of Kubernetes.

pub mod characters;
pub mod line;
pub mod lines;
pub mod own_report;
pub mod quoted;
pub mod tabs;
