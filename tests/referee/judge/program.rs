//! What is judged: a command, and the terms on which it runs.

use std::ffi::OsString;
use std::path::{self, Path, PathBuf};
use std::process::Command;
use std::sync::{Arc, Mutex};
use std::time::SystemTime;
use std::{fmt, fs, mem};

use itertools::Itertools;
use tempfile::TempDir;

use super::places::modified;
use super::runner::{Runner, Terms};
use super::tuning::set_the_environment;
use super::{cargo_builds, java, kept_builds, shell_word, Cost, Limits, Records, Run};

#[derive(Clone)]
pub struct Program {
    executable: OsString,
    arguments: Vec<OsString>,
    variables: Vec<(&'static str, &'static str)>,
    pub(super) limits: Limits,
    stack_megabytes: u32,
    /// If not, it is a command, and runs in the user's folder with all the user's variables.
    is_a_file: bool,
    pub(super) must_print_exact_bytes: bool,
    /// If not, a run may report the peak memory of an earlier run that took more.
    is_measured_apart: bool,
    /// The user's file that it was made of, if any.
    pub(super) source: Option<PathBuf>,
    /// The standard of its language that it was compiled in, if the first choice refused it.
    pub(super) other_standard: Option<String>,
    /// A Java machine has to be told the memory limit.
    pub(super) is_java: bool,
    /// Where it was compiled. The folder is removed when the last clone of the program is dropped.
    pub(super) build_folder: Option<Arc<TempDir>>,
    /// The file that runs, and its time at the start. A verdict is about one version of it.
    watched: Option<(PathBuf, Option<SystemTime>)>,
    /// The program's clones share these, on any thread.
    records: Arc<Mutex<Option<Records>>>,
    /// The runners that are idle. The program's clones share these too.
    runners: Arc<Mutex<Vec<Runner>>>,
}

impl Program {
    /// What judges give a program.
    pub(super) const STACK_MEGABYTES: u32 = 256;

    /// A command, which runs in the current folder.
    pub fn new(executable: impl Into<OsString>) -> Self {
        Self {
            executable: executable.into(),
            arguments: Vec::new(),
            variables: Vec::new(),
            limits: Limits::default(),
            stack_megabytes: Self::STACK_MEGABYTES,
            is_a_file: false,
            must_print_exact_bytes: false,
            is_measured_apart: false,
            source: None,
            other_standard: None,
            is_java: false,
            build_folder: None,
            watched: None,
            records: Arc::default(),
            runners: Arc::default(),
        }
    }

    pub fn shell(script: impl Into<OsString>) -> Self {
        Self::new("sh").argument("-c").argument(script)
    }

    /// One of the project's binaries, as cargo built it for the tests.
    pub fn built(problem: &str) -> Self {
        Self::from_file(&cargo_builds::built_binary(problem))
    }

    /// An executable that someone else may build again. It runs in an empty folder.
    pub(crate) fn from_file(executable: &Path) -> Self {
        let executable = path::absolute(executable).unwrap_or(executable.into());
        Self::new(&executable).watching(&executable).run_as_a_file()
    }

    pub(super) fn watching(self, file: &Path) -> Self {
        Self { watched: Some((file.to_owned(), modified(file))), ..self }
    }

    pub fn argument(mut self, argument: impl Into<OsString>) -> Self {
        self.arguments.push(argument.into());
        self.on_new_terms()
    }

    pub(super) fn variable(mut self, name: &'static str, value: &'static str) -> Self {
        self.variables.push((name, value));
        self.on_new_terms()
    }

    pub fn within(self, limits: Limits) -> Self {
        Self { limits, ..self }.on_new_terms()
    }

    pub(crate) fn with_a_stack_of(self, stack_megabytes: u32) -> Self {
        Self { stack_megabytes, ..self }.on_new_terms()
    }

    /// Each case then finds no file beside it, and overwrites none. Nor do the shell's variables
    /// tune its runtime.
    pub(super) fn run_as_a_file(self) -> Self {
        Self { is_a_file: true, ..self }.on_new_terms()
    }

    /// No line end or trailing blank in the program's output is then forgiven.
    pub fn printing_exact_bytes(self) -> Self {
        Self { must_print_exact_bytes: true, ..self }
    }

    /// Each run then has a peak of memory of its own.
    pub(crate) fn measured_apart(self) -> Self {
        Self { is_measured_apart: true, ..self }.on_new_terms()
    }

    /// Drops the idle runners, since each still has the old command and the old limits.
    fn on_new_terms(self) -> Self {
        Self { runners: Arc::default(), ..self }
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
        let waiting = self.runners.lock().unwrap().pop();
        let mut runner = match waiting {
            Some(runner) => runner,
            None => Runner::start(self.command(), self.terms())?,
        };
        let run = runner.run(input, self.limits.guard())?;
        if !self.is_measured_apart && runner.can_go_on_after(&run) {
            self.runners.lock().unwrap().push(runner);
        }
        Ok(run)
    }

    fn terms(&self) -> Terms {
        let Self { limits, stack_megabytes, is_a_file, .. } = *self;
        Terms {
            limits,
            stack_megabytes,
            has_an_empty_folder: is_a_file,
            has_a_limit_on_files: true,
        }
    }

    pub fn command(&self) -> Command {
        let mut command = Command::new(&self.executable);
        if self.is_java {
            command.args(java::heap_flags(self.limits.megabytes));
        }
        if self.is_a_file {
            set_the_environment(&mut command);
        }
        command.args(&self.arguments).envs(self.variables.iter().copied());
        command
    }

    /// The records over the cases that it has been judged on. `None` if no run was measured.
    pub(crate) fn records(&self) -> Option<Records> {
        self.records.lock().unwrap().clone()
    }

    pub(super) fn record(&self, cost: Cost, case: &str) {
        self.records.lock().unwrap().get_or_insert_default().add(cost, case);
    }

    /// Keeps the compiled program, so that a report's command still works after the judge has ended.
    pub(super) fn keep_its_build(&self) {
        if let Some(folder) = &self.build_folder {
            kept_builds::keep(folder.path());
            mem::forget(Arc::clone(folder));
        }
    }

    /// Such as "compiled as C++17", unless it is in the first choice of its language's standards.
    pub fn note_on_its_standard(&self) -> Option<String> {
        self.other_standard.as_ref().map(|standard| format!("compiled as {standard}"))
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

/// As a command for `sh`.
impl fmt::Display for Program {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let command = self.command();
        let mut words = vec![command.get_program()];
        words.extend(command.get_args());
        f.write_str(&words.iter().map(shell_word).join(" "))
    }
}
