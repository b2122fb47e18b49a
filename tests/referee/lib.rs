//! The referee: it judges a program by a problem's samples and rules. `../README.md` has a map.

// `.clippy.toml` limits the pasted files to what an old compiler has. The referee is not pasted.
#![allow(clippy::incompatible_msrv)]
// `inventory::submit!` names a system that not every compiler knows.
#![allow(unexpected_cfgs)]

pub mod bench;
pub mod catalog;
pub mod commands;
pub mod judge;
pub mod kit;
pub mod paste;
pub mod suites;
