//! Any text at all.

#![no_main]

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| fleetdiag::fuzzing::file("paste.txt", bytes));
