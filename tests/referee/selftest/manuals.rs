//! Runs the starter in the README and the walk-through in the manual.

#[path = "fixtures/take_stones.rs"]
mod take_stones;
#[path = "fixtures/tolerance.rs"]
mod tolerance;

use libtest_mimic::Trial;

use super::{assert_has, stress};
use crate::catalog::Problem;
use crate::judge::rustc::Build;
use crate::judge::{judge, read, Case, Program};
use crate::kit::{parts::Depth::Quick, registry::offers};
use crate::suites::trial::{group, Tested, Tests};
use crate::suites::{input, paste::fixture, sizes::sizes};

const TESTS: Tests =
    &[("starter", starter), ("walk_through", walk_through), ("float_answer", float_answer)];

pub fn trials() -> Vec<Trial> {
    group("docs", TESTS, &[])
}

fn rust_blocks(path: &str) -> Result<Vec<String>, String> {
    let text = read(path)?;
    Ok(text
        .split("```")
        .filter_map(|block| block.strip_prefix("rust\n"))
        .map(String::from)
        .collect())
}

fn starter() -> Tested {
    let source = &rust_blocks("README.md")?[0];
    for build in [Build::Local, Build::WithCrates, Build::NoCrates("2015")] {
        let program = fixture("starter", source, build)?;
        judge(&program, &Case::new("8", "Second"))?;
        judge(&program, &Case::new("7", "First"))?;
        if build == Build::Local {
            assert_has(&input::refusal(&program.run(b"7 8")?)?, "an extra \"8\"");
        }
    }
    Ok(())
}

/// The problem as it stands after this step of the manual.
fn after_step(step: usize) -> Problem {
    Problem { name: "x".into(), offer: offers("fixtures", "take_stones").remove(step - 2) }
}

fn short_stress(problem: &Problem, program: &Program) -> Tested {
    stress(problem, program, problem.random(Quick).into_iter().take(30).collect())
}

/// The manual's first block is the solution. The others make up the two modules above.
fn walk_through() -> Tested {
    let blocks = rust_blocks("tests/README.md")?;
    let take_stones = read("tests/referee/selftest/fixtures/take_stones.rs")?;
    let tolerance = read("tests/referee/selftest/fixtures/tolerance.rs")?;
    assert_eq!(blocks[1..].join("\n"), format!("{take_stones}\n{tolerance}"));

    let solution = &blocks[0];
    let right = fixture("walk_through", solution, Build::Local)?;
    let buggy = fixture("planted_bug", &solution.replace("0 | 2", "0"), Build::Local)?;
    let other = fixture("other_moves", &solution.replace("[1, 3, 4]", "[4, 3, 1]"), Build::Local)?;
    for (step, has_checker) in [(2, false), (3, true)] {
        let problem = after_step(step);
        short_stress(&problem, &right)?;
        assert!(short_stress(&problem, &buggy).is_err());
        assert_eq!(short_stress(&problem, &other).is_ok(), has_checker);
    }
    let last = after_step(5);
    let play = last.best_play(&last.parse(" 4")?).unwrap();
    assert_eq!(
        play.to_string(),
        "best play:\n  1. First takes 4\n  Second has no move and loses\n"
    );
    let problem = after_step(4);
    sizes(&problem, &right)?;
    input::refused(&problem, &right)?;
    input::damaged(&problem, &right, Quick)
}

fn float_answer() -> Tested {
    let checker = offers("fixtures", "tolerance").remove(0).checker.unwrap();
    for (output, passes) in [("0.3333338", true), ("0.33334", false), ("NaN", false), ("", false)] {
        assert_eq!(checker("", "0.3333333", output).is_ok(), passes, "{output}");
    }
    Ok(())
}
