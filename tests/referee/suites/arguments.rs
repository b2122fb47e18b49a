//! What follows `cargo test --`: libtest's arguments, of which libtest-mimic lacks two.

use std::collections::BTreeSet;
use std::{env, thread};

use clap::Parser;
use libtest_mimic::Trial;

use crate::catalog::files::problem_names;
use crate::judge::project_root;

#[derive(Parser)]
#[group(skip)]
pub struct Arguments {
    #[command(flatten)]
    libtest: Libtest,
    /// The same as --nocapture
    #[arg(long)]
    no_capture: bool,
    /// A test runs if it matches any filter
    #[arg(value_name = "FILTERS")]
    more_filters: Vec<String>,
    #[arg(skip = problem_names(project_root()))]
    problems: BTreeSet<String>,
}

type Libtest = libtest_mimic::Arguments;

impl Arguments {
    pub fn from_command_line() -> Self {
        let mut arguments = Self::parse();
        if let (None, Ok(threads)) = (arguments.libtest.test_threads, env::var("RUST_TEST_THREADS"))
        {
            arguments.libtest.test_threads = threads.parse().ok().filter(|&threads| threads > 0);
        }
        arguments
    }

    pub fn only_lists(&self) -> bool {
        self.libtest.list
    }

    pub fn asks_for_threads(&self) -> bool {
        self.libtest.test_threads.is_some()
    }

    /// `problem` is the one that the test belongs to.
    pub fn picks(&self, problem: &str, trial: &Trial) -> bool {
        self.matches(self.libtest.filter.as_deref(), problem, trial)
            || self.more_filters.iter().any(|filter| self.matches(Some(filter), problem, trial))
    }

    fn matches(&self, filter: Option<&str>, problem: &str, trial: &Trial) -> bool {
        // A filter matches anywhere in a name, but `nim::` must not pick a `misere_nim` as well.
        if let Some((named, _)) = filter.unwrap_or("").split_once("::") {
            if self.problems.contains(named) && named != problem {
                return false;
            }
        }
        !Libtest { filter: filter.map(String::from), ..self.libtest.clone() }.is_filtered_out(trial)
    }

    /// The arguments for running tests that have been picked already, so with no filter.
    pub fn for_the_runner(self) -> Libtest {
        let mut libtest = self.libtest;
        let is_whole_run = libtest.filter.take().is_none();
        libtest.quiet |= is_whole_run && libtest.format.is_none();
        if let (None, Ok(cores)) = (libtest.test_threads, thread::available_parallelism()) {
            // Spare threads keep the cores busy while some tests wait.
            libtest.test_threads = Some(cores.get() + 2);
        }
        libtest
    }
}
