//! Runs a command with no supervisor, so that only the clock limits it.

use std::fs::File;
use std::io::{self, Seek, Write};
use std::process::Command;
use std::time::Duration;

use super::{files::has_a_flooded_file, Terms, A_FILE, EMPTY_FOLDERS};
use crate::judge::places::new_folder;
use crate::judge::process::{collect, spawn};
use crate::judge::{scratch, Run};

pub(crate) struct Runner {
    command: Command,
    terms: Terms,
}

impl Runner {
    pub fn start(command: Command, terms: Terms) -> Result<Self, String> {
        Ok(Self { command, terms })
    }

    pub fn run(&mut self, input: &[u8], guard: Duration) -> Result<Run, String> {
        let input = file_holding(input)
            .map_err(|error| format!("cannot make a temporary file: {error}"))?;
        let mut folder = None;
        if self.terms.has_an_empty_folder {
            self.command.current_dir(folder.insert(new_folder(&scratch().join(EMPTY_FOLDERS))?));
        }
        let seconds = self.terms.limits.stop_seconds().min(guard.as_secs_f64());
        // In the user's own folder, a large file may be anyone's.
        let watched = folder.as_ref().filter(|_| self.terms.has_a_limit_on_files);
        let flooded_file = || has_a_flooded_file(watched?.path()).then_some(A_FILE);
        let child = spawn(self.command.stdin(input))?;
        Ok(collect(child, Duration::from_secs_f64(seconds), flooded_file))
    }

    pub fn can_go_on_after(&self, _: &Run) -> bool {
        true
    }
}

/// The input is a file, as on judges: some programs map it, or ask for its size.
fn file_holding(input: &[u8]) -> io::Result<File> {
    let mut file = tempfile::tempfile()?;
    file.write_all(input)?;
    file.rewind()?;
    Ok(file)
}
