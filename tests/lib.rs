//! The package `problems`: a file for each problem, apart from the referee so that an edit to one
//! compiles none of that again. The referee finds what they offer when the two are linked.

#[cfg(feature = "list")]
pub mod problems;

pub use referee::{judge, kit};
