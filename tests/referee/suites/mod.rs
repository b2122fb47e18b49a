//! `cargo test`. Each suite is written once, and runs for the problems that offer what it needs.

mod alias;
mod arguments;
mod explain;
mod help;
pub mod input;
pub mod paste;
mod play;
pub mod problem_file;
mod samples;
mod settings;
#[cfg(unix)]
pub mod shell;
pub mod sizes;
pub mod stages;
pub mod trial;
pub mod why;

use std::process::ExitCode;

use libtest_mimic::Trial;
use simple_games::refuse;

use crate::catalog::{self, export::export, files, Problem};
use crate::judge::{project_root, staleness::restart_if_stale, Program};
use arguments::Arguments;
use settings::Settings;
use trial::Suite;

pub fn main() -> ExitCode {
    catalog::serve_if_asked();
    match run() {
        Ok(status) => status,
        Err(message) => refuse(message),
    }
}

fn run() -> Result<ExitCode, String> {
    restart_if_stale("--test", "samples")?;
    let arguments = Arguments::from_command_line();
    let settings = Settings::from_environment()?;
    catalog::unused::check_no_offer_is_astray()?;
    let trials = tests_of_the_problems(&settings, arguments.asks_for_threads());
    let trials = arguments.pick(trials);
    if !arguments.only_lists() {
        if settings.solution.is_some() {
            the_one_problem(&trials, "SOLUTION")?;
        }
        if let Some(folder) = &settings.export {
            let problem = Problem::find_whole(&the_one_problem(&trials, "EXPORT")?);
            let exported = problem.and_then(|problem| export(&problem, folder));
            println!("{}", exported.map_err(|fault| format!("EXPORT: {fault}"))?);
            if settings.solution.is_none() {
                return Ok(ExitCode::SUCCESS);
            }
        }
    }
    let conclusion = libtest_mimic::run(&arguments.for_the_runner(), trials);
    if let Some(records) = settings.solution.as_ref().and_then(Program::records) {
        println!("{records}\n");
    }
    Ok(conclusion.exit_code())
}

fn the_one_problem(trials: &[Trial], setting: &str) -> Result<String, String> {
    let mut picked = Vec::from_iter(files::problem_names(project_root()));
    picked.retain(|name| trials.iter().any(|trial| trial::belongs_to(trial, name)));
    match &picked[..] {
        [name] => Ok(name.clone()),
        _ => Err(format!(
            "{setting} needs a filter that picks one problem, as in `cargo test nim::`; \
             this run picks {}",
            picked.len()
        )),
    }
}

/// With a `SOLUTION`, only the tests that keep to the statements, and so can judge any program.
fn tests_of_the_problems(settings: &Settings, asks_for_threads: bool) -> Vec<Trial> {
    let root = project_root();
    let (binaries, problem_files) = (files::binary_names(root), files::problem_file_names(root));
    let mut trials = Vec::new();
    for name in files::problem_names(root) {
        let problem = Problem::named(&name);
        let is_a_users_program = settings.solution.is_some() || !problem.offer.strict;
        let mut suite = Suite::new(&problem, is_a_users_program && !asks_for_threads);
        if problem_files.contains(&name) {
            suite.add("listed", |problem| {
                problem.check_listed()?;
                Ok(problem.check_every_part_runs()?)
            });
        }
        if binaries.contains(&name) {
            stages::add(&mut suite, &settings.program(&problem));
            if settings.solution.is_none() {
                add_tests_of_our_files(&mut suite);
            }
        } else {
            let fault = format!("{name} has no src/bin/{name}.rs");
            suite.add("samples::no_binary", |_| Err(fault.into()));
        }
        trials.extend(suite.trials);
    }
    trials
}

fn add_tests_of_our_files(suite: &mut Suite) {
    let problem = suite.problem;
    paste::add(suite);
    problem_file::add(suite);
    why::add(suite);
    explain::add(suite);
    play::add(suite);
    samples::add_test_of_the_credited(suite);
    sizes::add_tests_past_the_bounds(suite);
    if let Some(theorems) = &problem.offer.theorems {
        for (name, theorem) in theorems() {
            suite.trials.push(Trial::test(format!("{}::{name}", problem.name), move || {
                theorem();
                Ok(())
            }));
        }
    }
    if simple_games::IS_LOCAL {
        input::add(suite);
        if problem.offer.strict {
            suite.add("help", help::help);
            #[cfg(unix)]
            shell::add(suite);
        }
    }
}
