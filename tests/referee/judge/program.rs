//! What is judged: a command, and the terms on which it runs.

use std::ffi::{OsStr, OsString};
use std::path::{Path, PathBuf};
use std::process::Command;
use std::sync::{Arc, Mutex};
use std::time::SystemTime;
use std::{fmt, fs, mem};

use itertools::Itertools;
use tempfile::TempDir;

use super::process::run_on;
use super::staleness::modified;
#[cfg(unix)]
use super::supervised::Supervised;
use super::{cargo, java, Cost, Limits, Records, Run};

#[derive(Clone)]
pub struct Program {
    executable: OsString,
    arguments: Vec<OsString>,
    /// Held to our own standard: exact bytes, and a shell's stack in place of a judge's.
    pub(super) strict: bool,
    pub(super) limits: Limits,
    measuring: Measuring,
    /// The user's file that it was made of, if any.
    pub(super) source: Option<PathBuf>,
    /// The standard of its language that it was compiled in, if the newest one refused it.
    pub(super) older_standard: Option<String>,
    /// A Java machine has to be told the memory limit.
    pub(super) is_java: bool,
    /// Where it was compiled. That folder goes with its last clone.
    pub(super) build_folder: Option<Arc<TempDir>>,
    /// The file that runs, and its time at the start. A verdict is about one version of it.
    watched: Option<(PathBuf, Option<SystemTime>)>,
    /// Its clones share them, on any thread.
    records: Arc<Mutex<Option<Records>>>,
    /// Those that wait for another run, which its clones share too.
    #[cfg(unix)]
    supervisors: Arc<Mutex<Vec<Supervised>>>,
}

#[derive(Clone, Copy, PartialEq)]
enum Measuring {
    /// A supervisor adds to the cost of a short run, and our own binaries start no children.
    IfNeeded,
    ForTheRecords,
    /// Each run has a new supervisor, and so a peak of its own.
    EachRunApart,
}

impl Program {
    pub fn new(executable: impl Into<OsString>) -> Self {
        Self {
            executable: executable.into(),
            arguments: Vec::new(),
            strict: false,
            limits: Limits::default(),
            measuring: Measuring::IfNeeded,
            source: None,
            older_standard: None,
            is_java: false,
            build_folder: None,
            watched: None,
            records: Arc::default(),
            #[cfg(unix)]
            supervisors: Arc::default(),
        }
    }

    pub fn shell(script: impl Into<OsString>) -> Self {
        Self::new("sh").argument("-c").argument(script)
    }

    /// One of our binaries, as cargo built it for the tests.
    pub fn built(problem: &str) -> Self {
        Self::from_file(&cargo::built_binary(problem)).strict(true)
    }

    /// An executable that someone else may build again.
    pub(crate) fn from_file(executable: &Path) -> Self {
        Self::new(executable).watching(executable)
    }

    pub(super) fn watching(self, file: &Path) -> Self {
        Self { watched: Some((file.to_owned(), modified(file))), ..self }
    }

    pub fn argument(mut self, argument: impl Into<OsString>) -> Self {
        self.arguments.push(argument.into());
        self.on_new_terms()
    }

    pub fn strict(self, strict: bool) -> Self {
        Self { strict, ..self }.on_new_terms()
    }

    pub fn within(self, limits: Limits) -> Self {
        Self { limits, ..self }.on_new_terms()
    }

    /// A supervisor keeps the command and the limits that it was started with.
    fn on_new_terms(self) -> Self {
        Self {
            #[cfg(unix)]
            supervisors: Arc::default(),
            ..self
        }
    }

    /// Its runs will have a cost, even if it is strict.
    pub fn measured(self) -> Self {
        Self { measuring: Measuring::EachRunApart, ..self }.on_new_terms()
    }

    /// It will have records, even if it is strict.
    pub(crate) fn with_records(self) -> Self {
        Self { measuring: Measuring::ForTheRecords, ..self }
    }

    /// Gives no verdict. The error says why it could not be run.
    pub fn run(&self, input: &[u8]) -> Result<Run, String> {
        let run = self.run_unwatched(input);
        match &self.watched {
            Some((file, time)) if modified(file) != *time => {
                Err(format!("{file:?} changed while it was judged; run the command again"))
            }
            _ => run,
        }
    }

    fn run_unwatched(&self, input: &[u8]) -> Result<Run, String> {
        if self.measuring != Measuring::IfNeeded || !self.strict || self.limits != Limits::default()
        {
            #[cfg(unix)]
            return self.supervised(input);
        }
        run_on(self.command(), input, self.limits.guard())
    }

    #[cfg(unix)]
    fn supervised(&self, input: &[u8]) -> Result<Run, String> {
        let waiting = self.supervisors.lock().unwrap().pop();
        let mut supervised = match waiting {
            Some(supervised) => supervised,
            None => Supervised::start(&self.command(), self.limits, self.strict)?,
        };
        let run = supervised.run(input, self.limits.guard())?;
        if self.measuring != Measuring::EachRunApart && supervised.can_go_on_after(&run) {
            self.supervisors.lock().unwrap().push(supervised);
        }
        Ok(run)
    }

    pub fn command(&self) -> Command {
        let mut command = Command::new(&self.executable);
        if self.is_java {
            command.args(java::heap_flags(self.limits.megabytes));
        }
        command.args(&self.arguments);
        command
    }

    /// Of the cases that it has been judged on. `None` if no run was measured.
    pub fn records(&self) -> Option<Records> {
        self.records.lock().unwrap().clone()
    }

    pub(super) fn record(&self, cost: Cost, case: &str) {
        self.records.lock().unwrap().get_or_insert_default().add(cost, case);
    }

    /// For a report whose command must still work after the judge has ended.
    pub(super) fn keep_its_build(&self) {
        mem::forget(self.build_folder.clone());
    }

    /// Such as "compiled as C++17", unless it is in the newest standard of its language.
    pub fn note_on_its_standard(&self) -> Option<String> {
        self.older_standard.as_ref().map(|standard| format!("compiled as {standard}"))
    }

    /// All that we can read of it: its source, or else the words of its command and their files.
    pub(super) fn text(&self) -> String {
        if let Some(source) = &self.source {
            return text_of_file(source);
        }
        let mut text = self.to_string();
        for argument in &self.arguments {
            text += &text_of_file(Path::new(argument));
        }
        text
    }
}

/// Empty if there is no such file.
fn text_of_file(path: &Path) -> String {
    if !path.is_file() {
        return String::new();
    }
    String::from_utf8_lossy(&fs::read(path).unwrap_or_default()).into_owned()
}

/// As a shell command.
impl fmt::Display for Program {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let command = self.command();
        let mut words = vec![command.get_program()];
        words.extend(command.get_args());
        f.write_str(&words.iter().map(shell_word).join(" "))
    }
}

/// One word of a shell command.
pub fn shell_word(word: impl AsRef<OsStr>) -> String {
    shlex::try_quote(&word.as_ref().to_string_lossy()).expect("no NUL in a command").into_owned()
}
