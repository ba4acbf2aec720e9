//! A log, as a loose file and as a pod's.

#![no_main]

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    fleetdiag::fuzzing::file("a.log", bytes);
    fleetdiag::fuzzing::file("namespaces/a/pods/b/c/c/logs/current.log", bytes);
});
