//! The integration tests, built as one program so that they link once.

mod accounting;
mod archives;
mod catalogue;
mod commands;
mod compare;
mod damage;
mod diffs;
mod docs;
mod files;
mod fleet;
mod forms;
mod fragments;
#[path = "../../benches/hub/mod.rs"]
mod hub;
mod imports;
mod jobs;
mod layouts;
mod listing;
mod log_lines;
mod logs;
mod open_world;
mod pastes;
mod properties;
mod reasons;
mod remedies;
mod reports;
mod round_trips;
mod rules;
mod secrets;
mod shortcuts;
mod support;
mod tickets;
