//! `cargo test`, with the fixture problems linked in.

use selftest as _;

#[path = "../../samples.rs"]
mod samples;

fn main() -> std::process::ExitCode {
    samples::main()
}
