//! Looks after what cargo builds of this project: asks for a build, finds the builds that are there,
//! and has those made again that no longer fit their sources.

mod ask_cargo;
mod find;
mod noted_build;
pub mod staleness;
pub mod statics;

pub(super) use ask_cargo::built_binary;
pub(crate) use ask_cargo::rustc_on_one_problem;
pub use ask_cargo::{executable, libraries, Library, Profile};
pub(crate) use find::builds_of;
pub(super) use noted_build::listed_sources;
pub(crate) use noted_build::Build;
