fn main() {
    // The built-in rules are embedded by a macro, and Cargo does not watch what macros read.
    println!("cargo::rerun-if-changed=rules");
}
