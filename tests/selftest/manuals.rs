//! Runs the examples in the README and the manuals.

use referee::catalog::Problem;
use referee::judge::rustc::Build;
use referee::judge::{expect_pass, read, Case, Program};
use referee::kit::parts::Depth::Quick;
use referee::kit::registry::offers;
use referee::suites::input::{damaged, refusal, refused};
use referee::suites::sizes::sizes;
use referee::suites::why::reasons_hold;
use selftest::{assert_has, blocks, fixture, solution_of, stress, Project, Tested};

/// Each row of the manual's table of test sets is a sample.
#[test]
fn sample_names() -> Tested {
    let manual = read("tests/README.md")?;
    let rows = manual.lines().skip_while(|line| !line.starts_with("| From |")).skip(2);
    let (project, mut count) = (Project::bare("x")?, 0);
    for row in rows.take_while(|row| !row.is_empty()) {
        for cell in row.split('|').skip(2).take(2) {
            project.add(&format!("samples/x/{}", cell.trim().trim_matches('`')), "1")?;
        }
        count += 1;
    }
    assert_has(&project.run("judge x -- cat")?.1, &format!("passed {count} cases"));
    Ok(())
}

#[test]
fn starter() -> Tested {
    let source = &blocks("README.md", "rust")?[0];
    for build in [Build::Local, Build::WithCrates, Build::NoCrates("2015")] {
        let program = fixture("starter", source, build)?;
        expect_pass(&program, &Case::new("8", "Second"))?;
        expect_pass(&program, &Case::new("7", "First"))?;
        if build == Build::Local {
            assert_has(&refusal(&program.run(b"7 8")?)?, "an extra \"8\"");
        }
    }
    Ok(())
}

/// The problem as it stands after this step of the manual.
fn after_step(step: usize) -> Problem {
    Problem { name: "x".into(), offer: offers("manual", "take_stones").remove(step - 2) }
}

fn short_stress(problem: &Problem, program: &Program) -> Result<(), String> {
    stress(problem, program, problem.random(Quick)?.into_iter().take(30).collect())
}

/// The walk-through's first block is the solution. The others make up the modules above.
#[test]
fn walk_through() -> Tested {
    let blocks = blocks("tests/problems/README.md", "rust")?;
    let mut modules = Vec::new();
    for name in
        ["take_stones", "../problems/selftest_token", "tolerance", "own_tolerance", "mixed_lines"]
    {
        modules.push(read(&format!("tests/selftest/fixtures/manual/{name}.rs"))?);
    }
    assert_eq!(blocks[1..].join("\n"), modules.join("\n"));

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
    let play = last.game_after(&last.parse(" 4")?, &[])?.best_play();
    assert_eq!(
        play.to_string(),
        "best play:\n  1. First takes 4\n  Second has no move and loses\n"
    );
    let with_reasons = after_step(6);
    reasons_hold(&with_reasons, Quick)?;
    assert_has(&with_reasons.why(&with_reasons.parse("10")?).unwrap(), "First takes 1, and");
    let problem = after_step(4);
    sizes(&solution_of(&problem, &right))?;
    refused(&solution_of(&problem, &right))?;
    Ok(damaged(&solution_of(&problem, &right), Quick)?)
}

#[test]
fn draws() -> Tested {
    let transcript = &blocks("tests/problems/README.md", "console")?[0];
    let (typed, shown) = transcript.split_once('\n').unwrap();
    let words = typed.replace("$ cargo ", "").replace("token", "selftest_token");
    assert_eq!(Project::bare("selftest_token")?.run(&words)?, (0, shown.into()));
    Ok(())
}

#[test]
fn float_answer() -> Tested {
    let checker = offers("manual", "tolerance").remove(0).checker.unwrap();
    for (output, passes) in [("0.3333338", true), ("0.33334", false), ("NaN", false), ("", false)] {
        assert_eq!(checker("", "0.3333333", output).is_ok(), passes, "{output}");
    }
    let checker = offers("manual", "own_tolerance").remove(0).checker.unwrap();
    assert!(checker("", "0.5", "0.500000001").is_ok() && checker("", "0.5", "0.50000001").is_err());
    Ok(())
}

#[test]
fn mixed_lines() -> Tested {
    let problem = Problem { name: "x".into(), offer: offers("manual", "mixed_lines").remove(0) };
    problem.validate(b"2\n-7 5\nscale 0.25\n")?;
    assert!(problem.validate(b"2\n-7 5\nscale 1.25\n").is_err());
    Ok(())
}
