//! A unit's journal in an installer's log bundle, in any of the forms that `journalctl` prints.

#![no_main]

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| fleetdiag::fuzzing::reader("bootstrap/journals/bootkube.log", bytes));
