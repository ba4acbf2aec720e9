//! Records on a line each, as an audit log or a structured logger has them, from the first key on.

#![no_main]

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| fleetdiag::fuzzing::reader("records.log", &[b"{\"", bytes].concat()));
