//! A JUnit file, from its first tag on.

#![no_main]

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| fleetdiag::fuzzing::reader("junit.xml", &[b"<testsuite", bytes].concat()));
