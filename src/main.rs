//! The `fleetdiag` command.

/// Reading a dump is mostly allocating small nodes, which this does about twice as fast as the system's allocator.
#[global_allocator]
static ALLOCATOR: mimalloc::MiMalloc = mimalloc::MiMalloc;

fn main() -> std::process::ExitCode {
    fleetdiag::run(std::env::args_os())
}
