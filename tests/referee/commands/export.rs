//! `cargo export`.

use std::path::PathBuf;
use std::process::ExitCode;

use super::say;
use crate::catalog::{export::export, Problem};

/// Writes a problem's test set as .in and .out pairs
///
/// There are up to 100 cases, from small to large. They are the same on every run, but under the flag
/// `generate` a few may differ, for want of time. Each has only one right answer, so a judge can
/// simply compare. If a file in the folder would change, nothing is written.
#[derive(clap::Args)]
pub struct Arguments {
    /// The problem's name, such as `nim`
    pub problem: String,
    /// The folder to write to, which is made if it is not there
    folder: PathBuf,
}

pub fn run(arguments: Arguments) -> Result<ExitCode, String> {
    say(export(&Problem::find_whole(&arguments.problem)?, &arguments.folder)?);
    Ok(ExitCode::SUCCESS)
}
