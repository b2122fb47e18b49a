//! Runs a compiler within a time limit, in one standard of its language after another.

use std::cmp::Reverse;
use std::env::consts::EXE_SUFFIX;
use std::path::PathBuf;
use std::process::Command;
use std::time::Duration;

use tempfile::TempDir;

use super::compile_error::{first_error, is_error};
use super::cost::NO_LIMIT;
use super::places::new_folder;
use super::runner::{Runner, Terms};
use super::{escaped, scratch, CompileError, Ending, Limits, NotBuilt, Program};

/// A compiler runs as it would in a shell.
const STACK_MEGABYTES: u32 = 8;

/// The compiling of a user's file, which may never end by itself.
pub struct Compilation {
    /// This folder is under `target`, and no other run shares it.
    pub(super) folder: TempDir,
    time: Duration,
    time_left: Duration,
}

impl Compilation {
    pub fn start(time: Duration) -> Result<Self, String> {
        Ok(Self { folder: new_folder(&scratch().join("judged"))?, time, time_left: time })
    }

    /// Tries the compilers in turn, and returns the index of the first that takes the file.
    pub fn first_to_succeed(&mut self, compilers: Vec<Command>) -> Result<usize, NotBuilt> {
        let limits = Limits { least_guard: self.time_left, ..Limits::new(None, Some(NO_LIMIT)) };
        let terms = Terms {
            limits,
            stack_megabytes: STACK_MEGABYTES,
            has_an_empty_folder: false,
            has_a_limit_on_files: false,
        };
        let mut refusals = Vec::new();
        for (index, mut compiler) in compilers.into_iter().enumerate() {
            // A compiler that we stop leaves its temporary files, so they go in a folder of ours.
            compiler.env("TMPDIR", self.folder.path());
            let run = Runner::start(compiler, terms)?.run(b"", self.time_left);
            let run =
                run.map_err(|reason| reason.replacen("cannot run", "cannot run the compiler", 1))?;
            self.time_left = self.time_left.saturating_sub(run.waited);
            let message = escaped(&[run.stderr, run.stdout].concat());
            match run.ending {
                Ending::Exited(status) if status.success() => return Ok(index),
                Ending::Exited(status) if message.is_empty() => refusals.push(status.to_string()),
                Ending::Hung => return Err(NotBuilt::Refused(CompileError::TooSlow(self.time))),
                _ => refusals.push(message),
            }
        }
        // Of equals, `min_by_key` takes the first, which is the newest standard.
        let likeliest =
            refusals.iter().min_by_key(|refusal| Reverse(agreement(refusal, &refusals)));
        Err(NotBuilt::refused(first_error(likeliest.expect("a language has a standard"))))
    }

    pub(super) fn binary(&self) -> PathBuf {
        self.folder.path().join(format!("main{EXE_SUFFIX}"))
    }

    /// The same as `first_to_succeed`, for compilers that take `-o`. Each comes with the name of
    /// its standard.
    pub(super) fn native_program(
        &mut self,
        compilers: Vec<(String, Command)>,
    ) -> Result<Program, NotBuilt> {
        let binary = self.binary();
        let (standards, mut compilers): (Vec<_>, Vec<_>) = compilers.into_iter().unzip();
        for compiler in &mut compilers {
            compiler.arg("-o").arg(&binary);
        }
        let taken_by = self.first_to_succeed(compilers)?;
        let mut program = Program::new(binary);
        if taken_by > 0 {
            program.other_standard = Some(standards[taken_by].clone());
        }
        Ok(program)
    }
}

/// How many of the refusals have this one's first error too. A mistake of the user's is one in any
/// standard, where a feature that is too new or too old is an error only in some.
fn agreement(refusal: &str, refusals: &[String]) -> usize {
    match refusal.lines().find(is_error) {
        Some(error) => refusals.iter().filter(|other| other.contains(error)).count(),
        None => 0,
    }
}
