//! Output of `oc describe`, from its first value on.

#![no_main]

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| fleetdiag::fuzzing::reader("paste.txt", &[b"Name: ", bytes].concat()));
