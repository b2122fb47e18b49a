//! The tests of a problem besides the replay of its samples, which is in `tests/samples.rs`. Each is
//! written once, and runs for the problems that offer what it needs.

mod alias;
mod arguments;
mod credits;
mod explain;
mod help;
pub mod input;
pub mod paste;
mod play;
pub mod problem_file;
mod settings;
#[cfg(unix)]
pub mod shell;
pub mod sizes;
mod solution;
pub mod stages;
mod suite;
mod test_run;
pub mod why;

pub use solution::Solution;
pub use suite::{Outcome, Suite, Tested};
pub use test_run::TestRun;

use crate::catalog::files::module_names;
use crate::judge::project_root;
use crate::kit::parts::Depth::Quick;

pub fn add_what_the_file_offers(suite: &mut Suite) {
    if module_names(project_root()).contains(&suite.problem.name) {
        suite.add_for_the_file("listed", Quick, |problem| {
            problem.check_listed()?;
            problem.check_every_part_runs()
        });
    }
    stages::add(suite);
    // The stages keep to the statement, and so can judge any program. The rest is about our files.
    if suite.judges_another_program() {
        return;
    }
    paste::add(suite);
    problem_file::add(suite);
    why::add(suite);
    explain::add(suite);
    play::add(suite);
    credits::add(suite);
    sizes::add_tests_past_the_bounds(suite);
    if simple_games::IS_LOCAL {
        input::add(suite);
        help::add(suite);
        #[cfg(unix)]
        shell::add(suite);
    }
}

#[track_caller]
pub fn assert_has(text: &str, part: &str) {
    assert!(text.contains(part), "no {part:?} in:\n{text}");
}
