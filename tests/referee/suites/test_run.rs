//! One run of `cargo test`, from its arguments and its settings to its exit status.

use std::collections::BTreeSet;
use std::process::ExitCode;
use std::sync::{Arc, Mutex};

use libtest_mimic::Trial;
use simple_games::refuse;

use super::arguments::Arguments;
use super::settings::Settings;
use super::Suite;
use crate::catalog::samples::check_that_none_is_too_high;
use crate::catalog::unused::check_no_offer_is_astray;
use crate::catalog::{self, export::export, Coverage, Problem};
use crate::judge::cargo_builds::staleness::{restart_if_stale, EntryPoint};
use crate::judge::cargo_builds::statics;
use crate::judge::panics::on_a_deep_stack;
use crate::judge::{project_root, Program};

pub struct TestRun {
    pub(super) arguments: Arguments,
    pub(super) settings: Settings,
    /// Only the tests that the arguments pick.
    pub(super) trials: Vec<Trial>,
    /// The problems that have any of those tests.
    pub(super) problems: BTreeSet<String>,
    /// Each with the name of its problem. The tests fill them.
    pub(super) coverages: Vec<(String, Arc<Mutex<Coverage>>)>,
}

impl TestRun {
    /// The first call in `main`. After a mistake in the settings it says so and exits.
    pub fn start() -> Self {
        catalog::serve_if_asked();
        Self::try_to_start().unwrap_or_else(|message| refuse(message))
    }

    fn try_to_start() -> Result<Self, String> {
        restart_if_stale(EntryPoint::Tests)?;
        statics::look_in_the_listed_files()?;
        let arguments = Arguments::from_command_line();
        let settings = Settings::from_environment()?;
        check_no_offer_is_astray()?;
        check_that_none_is_too_high(project_root(), "")?;
        let (trials, problems, coverages) = Default::default();
        Ok(Self { arguments, settings, trials, problems, coverages })
    }

    pub fn suite_of<'a>(&'a mut self, problem: &'a Problem) -> Suite<'a> {
        Suite::new(self, problem)
    }

    /// Runs the tests that have been added.
    pub fn finish(self) -> ExitCode {
        self.try_to_finish().unwrap_or_else(|message| refuse(message))
    }

    fn try_to_finish(self) -> Result<ExitCode, String> {
        let Settings { solution, export: export_folder, .. } = &self.settings;
        if !self.arguments.only_lists() {
            if solution.is_some() {
                self.the_one_problem("SOLUTION")?;
            }
            if let Some(folder) = export_folder {
                let name = self.the_one_problem("EXPORT")?;
                let exported = on_a_deep_stack(|| {
                    Problem::named(name).check_listed()?;
                    export(&Problem::find_whole(name)?, folder)
                });
                println!("{}", exported.map_err(|fault| format!("EXPORT: {fault}"))?);
                if solution.is_none() {
                    return Ok(ExitCode::SUCCESS);
                }
            }
        }
        let conclusion = libtest_mimic::run(&self.arguments.for_the_runner(), self.trials);
        if let Some(records) = solution.as_ref().and_then(Program::records) {
            println!("{records}\n");
        }
        if !conclusion.has_failed() {
            for (name, coverage) in self.coverages {
                let caveats = coverage.lock().unwrap().caveats(&Problem::named(&name));
                if !caveats.is_empty() {
                    println!("{name}: {}\n", caveats.join("; "));
                }
            }
        }
        Ok(conclusion.exit_code())
    }

    fn the_one_problem(&self, setting: &str) -> Result<&str, String> {
        match Vec::from_iter(&self.problems)[..] {
            [name] => Ok(name),
            _ => Err(format!(
                "{setting} needs a filter that picks one problem, as in `cargo test nim::`; \
                 this run picks {}",
                self.problems.len()
            )),
        }
    }
}
