//! The `fleetdiag` command.

fn main() -> std::process::ExitCode {
    fleetdiag::run(std::env::args_os())
}
