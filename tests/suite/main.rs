//! The integration tests, built as one program so that they link once.

mod archives;
mod damage;
mod forms;
mod layouts;
mod pastes;
mod rules;
mod support;
