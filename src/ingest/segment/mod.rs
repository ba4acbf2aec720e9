//! Finds what divides a paste: fences, prompts, and the commands that say what the output below them is.

pub mod command;
pub mod marks;
pub mod projection;
pub mod session;
