//! Output of `oc get`. The input begins with the rest of the command line.

#![no_main]

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| fleetdiag::fuzzing::file("paste.txt", &[b"$ oc get ", bytes].concat()));
