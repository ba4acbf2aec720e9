//! The integration tests, built as one program so that they link once.

mod archives;
mod commands;
mod damage;
mod docs;
mod fleet;
mod forms;
#[path = "../../benches/hub/mod.rs"]
mod hub;
mod layouts;
mod pastes;
mod properties;
mod reports;
mod rules;
mod support;
