//! Runs one command on one input after another, each time on the same terms.
//!
//! On Unix a supervisor does that, and measures each run. On Windows there is only the clock.

#[cfg(unix)]
mod descendants;
mod files;
#[cfg(unix)]
mod supervisor;
#[cfg(unix)]
mod unix;
#[cfg(not(unix))]
mod windows;

#[cfg(not(unix))]
pub(super) use windows::Runner;
#[cfg(unix)]
pub(crate) use {supervisor::supervise_if_asked, unix::Runner};

use serde::{Deserialize, Serialize};

use super::Limits;

#[derive(Clone, Copy, Serialize, Deserialize)]
pub(crate) struct Terms {
    pub limits: Limits,
    /// On Windows it is the linker that gives a program its stack.
    #[cfg_attr(not(unix), allow(dead_code))]
    pub stack_megabytes: u32,
    pub has_an_empty_folder: bool,
    /// The limit on output holds for each file that it writes. A compiler has no such limit.
    pub has_a_limit_on_files: bool,
}

/// The folder under `target/tmp` in which the empty folders are made.
const EMPTY_FOLDERS: &str = "runs";

/// Where a run has flooded, if that is not on a stream.
const A_FILE: &str = "in a file";
