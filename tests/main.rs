//! `cargo test`. Cargo builds this anew whenever a binary comes or goes, so it only hands over.

use problems as _;

fn main() -> std::process::ExitCode {
    referee::run_all_tests()
}
