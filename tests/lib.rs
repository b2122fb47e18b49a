//! The package `problems`: a file for each problem, apart from the referee so that an edit to one
//! compiles none of that again. The referee finds what they offer when the two are linked.

// `.clippy.toml` limits the pasted files to what an old compiler has. These are not pasted.
#![allow(clippy::incompatible_msrv)]
// `inventory::submit!` names a system that not every compiler knows.
#![allow(unexpected_cfgs)]

// A part takes a reference to the very type of its input, such as `&Vec<u64>`.
#[allow(clippy::ptr_arg)]
#[cfg(feature = "list")]
pub mod problems;

pub use referee::{judge, kit};
