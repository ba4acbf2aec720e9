//! Expressions and templates.

#![no_main]

libfuzzer_sys::fuzz_target!(|source: &str| fleetdiag::fuzzing::expression(source));
