//! The suites, and the list of the problems that have rules.

mod docs;
mod grundy;
#[cfg(unix)]
mod harness;
mod input;
mod limits;
mod paste;
pub mod samples;
#[cfg(unix)]
mod shell;
mod stress;

use libtest_mimic::Trial;

use crate::judge::{project_root, Case, Program};
use crate::rules::{self, Game};

/// A game with its type erased.
#[derive(Clone, Copy)]
struct Problem {
    name: &'static str,
    stress: fn(&Program) -> Vec<Trial>,
    coverage: fn() -> Trial,
    /// A valid input for each seed, answered by the rules.
    case: fn(u64) -> Case,
}

const fn problem<G: Game>() -> Problem {
    Problem {
        name: G::PROBLEM,
        stress: stress::trials::<G>,
        coverage: stress::coverage::<G>,
        case: stress::any_case::<G>,
    }
}

const PROBLEMS: [Problem; 14] = [
    problem::<rules::rush_and_remove::Grid>(),
    problem::<rules::anti_prime_game::Piles>(),
    problem::<rules::pawn_diagonal::Diagonal>(),
    problem::<rules::snark::Hunt>(),
    problem::<rules::chocolate_break::Bar>(),
    problem::<rules::chocolate_tree::Tree>(),
    problem::<rules::nim::Nim>(),
    problem::<rules::nim::NimMoves>(),
    problem::<rules::stones_mod3::Pile>(),
    problem::<rules::row_ends::Row>(),
    problem::<rules::card_layout::Deal>(),
    problem::<rules::cards_for_three::Decks>(),
    problem::<rules::string_removal::Word>(),
    problem::<rules::one_card_poker::Showdown>(),
];

/// The tests that keep to the statements, and so can judge the command in `SOLUTION`.
pub fn of_any_solution(program: &dyn Fn(&str) -> Program) -> Vec<Trial> {
    let mut trials = samples::trials(project_root(), program);
    for problem in PROBLEMS {
        trials.extend((problem.stress)(&program(problem.name)));
        trials.push(limits::at_the_bounds(problem.name, program(problem.name)));
    }
    trials
}

/// The tests of our own files, and of the tests themselves.
pub fn of_this_project() -> Vec<Trial> {
    let mut trials = vec![grundy::trial()];
    trials.extend(PROBLEMS.map(|problem| (problem.coverage)()));
    trials.extend(limits::past_the_bounds());
    trials.extend(paste::trials());
    #[cfg(unix)]
    trials.extend(harness::trials());
    if cfg!(feature = "local") {
        trials.extend(docs::trials());
        trials.extend(input::trials());
        #[cfg(unix)]
        trials.extend(shell::trials());
    }
    trials
}

/// A test that fails by panicking.
fn test(name: impl Into<String>, body: impl FnOnce() + Send + 'static) -> Trial {
    Trial::test(name, move || {
        body();
        Ok(())
    })
}

/// For each problem, a test named `<problem>::<name>`.
fn for_each_problem(name: &str, body: fn(Problem)) -> [Trial; PROBLEMS.len()] {
    PROBLEMS.map(|problem| test(format!("{}::{name}", problem.name), move || body(problem)))
}
