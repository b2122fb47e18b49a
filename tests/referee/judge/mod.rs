//! Compiles a program, runs it on an input, compares and reports. Every front judges through here.

pub mod cargo;
mod case;
pub(crate) mod comparison;
mod compiler;
mod cost;
mod decode;
#[cfg(unix)]
mod descendants;
mod helper;
mod java;
pub mod languages;
mod pascal;
mod places;
mod process;
mod program;
mod report;
pub mod rustc;
pub mod staleness;
#[cfg(unix)]
mod supervised;
#[cfg(unix)]
mod supervisor;
mod toolchain;
mod verdict;

pub use case::{tidy, Case, Checker, Objection};
pub use compiler::Compilation;
pub use compiler::NotBuilt;
pub use compiler::TOO_SLOW;
#[allow(deprecated)]
pub use cost::take_records;
pub use cost::{parse_limit, Cost, Limits, Records, GUARD};
pub(crate) use decode::{decode, decode_exactly};
pub(crate) use helper::helper;
pub use helper::Helper;
pub use places::ROOT_VARIABLE;
pub use places::{profile_folder, project_root, read, scratch, temporary_folder, write};
pub use process::{run, Ending, Run};
pub use program::{shell_word, Program};
pub use report::fitted;
#[cfg(unix)]
pub use supervisor::supervise_if_asked;
pub(crate) use toolchain::restore_the_library_path;
pub(crate) use verdict::judge_ending;
pub use verdict::{judge, Failure, Fault, Verdict};
