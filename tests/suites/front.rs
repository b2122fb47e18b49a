//! Reads the arguments and the settings of `cargo test`, and runs the tests that they pick.

use std::process::ExitCode;
use std::thread;

use itertools::Itertools;
use libtest_mimic::{Arguments, Trial};

use super::settings::Settings;
use crate::catalog::{cases::Problem, export, files};
use crate::judge::{self, project_root};

fn problem_of(trial: &Trial) -> &str {
    trial.name().split("::").next().unwrap()
}

pub fn main() -> ExitCode {
    #[cfg(unix)]
    judge::supervise_if_asked();
    run().unwrap_or_else(|message| {
        eprintln!("error: {message}");
        ExitCode::from(2)
    })
}

fn run() -> Result<ExitCode, String> {
    let mut arguments = Arguments::from_args();
    arguments.quiet |= arguments.filter.is_none() && arguments.format.is_none();
    let settings = Settings::from_environment()?;
    if settings.solution.is_none() && arguments.test_threads.is_none() {
        // A spare thread keeps the cores busy while a test waits.
        arguments.test_threads = thread::available_parallelism().ok().map(|cores| cores.get() + 1);
    }
    let mut trials = super::trials(&settings);

    let problems = files::problems(project_root());
    // A filter matches anywhere in a name, but `nim::` must not pick a `misere_nim` as well.
    if let Some((problem, _)) = arguments.filter.as_ref().and_then(|filter| filter.split_once("::"))
    {
        if problems.contains(problem) {
            trials.retain(|trial| problem_of(trial) == problem);
        }
    }

    let picked = trials.iter().filter(|trial| !arguments.is_filtered_out(trial)).map(problem_of);
    let picked = picked.filter(|&name| problems.contains(name)).unique().collect_vec();
    let needed = "a filter that picks one problem, as in `cargo test nim::`";
    let the_problem = |setting| match picked[..] {
        [name] => Ok(Problem::named(name)),
        _ => Err(format!("{setting} needs {needed}; this run picks {}", picked.len())),
    };
    if settings.solution.is_some() && !arguments.list {
        the_problem("SOLUTION")?;
    }
    if let Some(folder) = settings.export.as_ref().filter(|_| !arguments.list) {
        let exported = export::export(&the_problem("EXPORT")?, folder);
        println!("{}", exported.map_err(|fault| format!("EXPORT: {fault}"))?);
        if settings.solution.is_none() {
            return Ok(ExitCode::SUCCESS);
        }
    }

    let conclusion = libtest_mimic::run(&arguments, trials);
    if let Some(records) = judge::records().filter(|_| settings.solution.is_some()) {
        println!("{records}\n");
    }
    Ok(conclusion.exit_code())
}
