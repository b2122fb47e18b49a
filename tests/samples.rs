//! `cargo test`.

use problems as _;

pub fn main() -> std::process::ExitCode {
    referee::suites::main()
}
