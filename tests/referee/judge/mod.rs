//! Compiles a program, runs it on an input, compares its output with the answer, and reports.

pub mod cargo;
mod case;
pub(crate) mod comparison;
mod cost;
mod kept_builds;
mod languages;
pub(crate) mod panics;
pub mod paste;
mod places;
mod process;
mod program;
mod report;
mod runner;
pub mod rustc;
mod second_process;
mod shell;
pub mod staleness;
mod stopwatch;
mod text;
mod toolchain;
mod verdict;

pub use case::{Case, Checker, Origin, Output};
pub(crate) use cost::{parse_megabytes, parse_seconds, Records};
pub use cost::{Cost, Limits, GUARD};
use languages::java;
pub(crate) use languages::program_of_a_paste;
pub use languages::{program_of, Compilation, CompileError, NotBuilt};
pub use panics::{guarded, PartError};
pub use places::ROOT_VARIABLE;
pub use places::{profile_folder, project_root, read, scratch, temporary_folder, write};
pub(crate) use process::spawn;
pub use process::{run, Ending, Run};
pub use program::Program;
pub(crate) use report::fitted;
#[cfg(unix)]
pub(crate) use runner::supervise_if_asked;
pub(crate) use second_process::second_process;
pub use second_process::SecondProcess;
pub use shell::{shell_word, Shell};
pub(crate) use stopwatch::Stopwatch;
pub(crate) use text::{decode, escaped, escaped_name, tidy, with_lf};
pub(crate) use toolchain::restore_the_library_path;
pub use toolchain::TARGET;
pub use verdict::{expect_pass, judge, judge_run, Failure, Verdict};
