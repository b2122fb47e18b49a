//! The three things that `cargo judge` can be given, and how each becomes a program.

use std::ffi::OsString;
use std::fs;
use std::path::{Path, PathBuf};

use itertools::Itertools;

use super::Arguments;
use crate::catalog::{files::binary_names, Problem};
use crate::judge::cargo_builds::{staleness::fresh_binary, Profile};
use crate::judge::{escaped_name, program_of, project_root, shell_word, NotBuilt, Program};

pub enum Submission {
    /// The problem's own binary.
    Own(Profile),
    Command(Vec<OsString>),
    File(PathBuf),
}

impl Submission {
    /// The list is never empty.
    pub fn all_in(arguments: &Arguments) -> Vec<Self> {
        if !arguments.files.is_empty() {
            return arguments
                .files
                .iter()
                .flat_map(|file| expanded(file))
                .map(Self::File)
                .collect();
        }
        if !arguments.command.is_empty() {
            return vec![Self::Command(arguments.command.clone())];
        }
        vec![Self::Own(if arguments.release { Profile::Release } else { Profile::Own })]
    }

    pub fn name(&self, problem: &Problem) -> String {
        match self {
            Self::Own(_) => format!("src/bin/{}.rs", problem.name),
            Self::Command(words) => words.iter().map(shell_word).join(" "),
            Self::File(file) => escaped_name(file),
        }
    }

    pub fn build(&self, problem: &Problem) -> Result<Program, NotBuilt> {
        match self {
            Self::Own(profile) => {
                let name = &problem.name;
                if !binary_names(project_root()).contains(name) {
                    return Err(
                        format!("there is no src/bin/{name}.rs; name a file to judge").into()
                    );
                }
                Ok(problem.on_its_terms(Program::from_file(&fresh_binary(name, *profile)?)))
            }
            Self::Command(words) => {
                let mut program = Program::new(&words[0]);
                for word in &words[1..] {
                    program = program.argument(word);
                }
                Ok(program)
            }
            Self::File(file) => {
                check_file(file)?;
                program_of(file, Profile::Release)
            }
        }
    }
}

fn check_file(file: &Path) -> Result<(), String> {
    match fs::metadata(file) {
        Ok(metadata) if metadata.is_dir() => Err(format!("{file:?} is a folder; name a file")),
        Ok(_) => Ok(()),
        Err(error) => Err(format!("cannot read {file:?}: {error}; a command goes after `--`")),
    }
}

/// The shells of Windows leave `*.py` to the program. A pattern that matches nothing stays as it is.
#[cfg(windows)]
fn expanded(pattern: &Path) -> Vec<PathBuf> {
    let options = glob::MatchOptions { case_sensitive: false, ..Default::default() };
    // On Windows a bracket is only a letter of a name.
    let matches = glob::glob_with(&pattern.to_string_lossy().replace('[', "[[]"), options);
    let files = matches.into_iter().flatten().flatten().collect_vec();
    if files.is_empty() || pattern.exists() {
        return vec![pattern.into()];
    }
    files
}

#[cfg(not(windows))]
fn expanded(file: &Path) -> Vec<PathBuf> {
    vec![file.into()]
}
