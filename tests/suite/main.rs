//! The integration tests, built as one program so that they link once.

mod archives;
mod commands;
mod damage;
mod docs;
mod fleet;
mod forms;
mod fragments;
#[path = "../../benches/hub/mod.rs"]
mod hub;
mod layouts;
mod pastes;
mod properties;
mod reports;
mod round_trips;
mod rules;
mod shortcuts;
mod support;
