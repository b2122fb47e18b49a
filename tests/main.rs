//! The one test binary. A test of a problem is named `<problem>::<suite>`.

// `.clippy.toml` holds the pasted files to an old compiler. The tests are not pasted.
#![allow(clippy::incompatible_msrv)]
// `inventory::submit!` names a system that not every compiler knows.
#![allow(unexpected_cfgs)]

mod catalog;
mod compile;
mod files;
mod inputs;
mod judge;
mod problems;
mod search;
mod suites;

// Never called from here: this line puts the file in front of rustfmt and clippy.
#[path = "../src/no_crates.rs"]
#[warn(clippy::incompatible_msrv)]
mod no_crates;

use std::env;
use std::process::ExitCode;

use itertools::Itertools;
use libtest_mimic::{Arguments, Trial};

use judge::project_root;

fn problem_of(trial: &Trial) -> &str {
    trial.name().split("::").next().unwrap()
}

fn main() -> ExitCode {
    let mut arguments = Arguments::from_args();
    arguments.quiet |= arguments.filter.is_none() && arguments.format.is_none();

    let solution = env::var("SOLUTION").ok().filter(|command| !command.trim().is_empty());
    let mut trials = suites::trials(solution.as_deref());

    // A filter matches anywhere in a name, but `nim::` must not pick a `misere_nim` as well.
    if let Some((problem, _)) = arguments.filter.as_ref().and_then(|filter| filter.split_once("::"))
    {
        if files::problems(project_root()).contains(problem) {
            trials.retain(|trial| problem_of(trial) == problem);
        }
    }

    if solution.is_some() && !arguments.list {
        let picked = trials.iter().filter(|trial| !arguments.is_filtered_out(trial));
        let count = picked.map(problem_of).unique().count();
        if count != 1 {
            let needed = "a filter that picks one problem, as in `cargo test nim::`";
            eprintln!("error: SOLUTION needs {needed}; this run picks {count}");
            return ExitCode::from(2);
        }
    }
    libtest_mimic::run(&arguments, trials).exit_code()
}
