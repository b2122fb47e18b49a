//! The referee: it judges a program by a problem's samples and rules. `../README.md` has a map.

// `.clippy.toml` holds the pasted files to an old compiler. The referee is not pasted.
#![allow(clippy::incompatible_msrv)]
// `inventory::submit!` names a system that not every compiler knows.
#![allow(unexpected_cfgs)]

pub mod bench;
mod catalog;
pub mod commands;
pub mod judge;
pub mod kit;
#[cfg(unix)]
mod selftest;
pub mod suites;

// The fixtures are written as problem files are, and so import from `crate::problems`.
#[cfg(unix)]
use selftest::problems;

/// `cargo test`: the suites, and with them the tests of the referee itself.
pub fn run_all_tests() -> std::process::ExitCode {
    #[cfg(unix)]
    return suites::main(selftest::trials);
    #[cfg(not(unix))]
    return suites::main(Vec::new);
}

// Never called from here: this line puts the file in front of rustfmt and clippy.
#[path = "../../src/no_crates.rs"]
#[warn(clippy::incompatible_msrv)]
mod no_crates;
