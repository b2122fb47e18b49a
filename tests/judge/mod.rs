//! Compiles a program, runs it on an input, compares and reports. Every front judges through here.

pub mod cargo;
mod case;
mod compiler;
mod cost;
#[cfg(unix)]
mod descendants;
pub mod languages;
mod places;
mod process;
mod program;
mod report;
pub mod rustc;
#[cfg(unix)]
mod supervisor;
mod verdict;

pub use case::{tidy, Case, Checker};
pub use compiler::NotBuilt;
pub use cost::{parse_limit, take_records, Cost, Limits, GUARD};
pub use places::{profile_folder, project_root, read, scratch, temporary_folder, write};
pub use process::{run, Ending, Run};
pub use program::{shell_word, Program};
pub use report::fitted;
#[cfg(unix)]
pub use supervisor::supervise_if_asked;
pub use verdict::{judge, Failure, Fault, Verdict};
