//! Runs the examples in `--help`, the starter in the README and the walk-through in the manual.

#[path = "../programs/take_stones.rs"]
mod take_stones;
#[path = "../programs/tolerance.rs"]
mod tolerance;

use std::io;

use itertools::Itertools;
use libtest_mimic::Trial;

use super::{input, sizes, stress::stress, test, Tested};
use crate::catalog::cases::Problem;
use crate::catalog::registry::offers;
use crate::judge::compile::{fixture, read, Build};
use crate::judge::{judge, run, Case, GUARD};
use crate::problems::Depth::Quick;

pub fn trials() -> Vec<Trial> {
    vec![test("docs::starter", starter), Trial::test("docs::walk_through", walk_through)]
}

pub fn help(problem: &Problem) -> Tested {
    let printed = |flag| {
        let mut command = problem.binary().command();
        command.arg(flag);
        let run = run(command, io::empty(), GUARD);
        assert!(run.exit_code() == Some(0) && run.stderr.is_empty());
        String::from_utf8(run.stdout).unwrap()
    };
    let help = printed("--help");
    assert_eq!(printed("-h"), help);
    assert_eq!(printed("--version"), format!("{} {}\n", problem.name, env!("CARGO_PKG_VERSION")));
    let section = |title| help.split("\n\n").find(|part| part.starts_with(title));
    assert!(section("Input: ").is_some_and(|input| input.contains(" <= ")), "{help}");
    assert!(section("Output: ").is_some() && section("Submit: ").is_some(), "{help}");
    assert!(!help.contains("Why it works"), "{help}");

    // In backquotes, the example has the input, or `seq N | binary`, and each line of the answer.
    let mut quoted = section("Example: ").expect("an example").split('`').skip(1).step_by(2);
    let input = quoted.next().unwrap();
    let input = match input.split(' ').collect_vec()[..] {
        ["seq", last, "|", _] => (1..=last.parse::<u32>()?).join("\n"),
        _ => input.to_owned(),
    };
    judge(&problem.binary(), &Case::new(input, quoted.join("\n")))?;
    Ok(())
}

fn rust_blocks(path: &str) -> Vec<String> {
    read(path).split("```").filter_map(|it| it.strip_prefix("rust\n")).map(String::from).collect()
}

fn starter() {
    let source = &rust_blocks("README.md")[0];
    for build in [Build::Local, Build::WithCrates, Build::NoCrates("2015")] {
        let program = fixture("starter", source, build);
        judge(&program, &Case::new("8", "Second")).unwrap();
        judge(&program, &Case::new("7", "First")).unwrap();
        if build == Build::Local {
            assert!(input::refusal(&program.run(b"7 8")).unwrap().ends_with("an extra \"8\""));
        }
    }
}

/// The manual's first block is the solution. The others make up the two modules above.
fn walk_through() -> Tested {
    let blocks = rust_blocks("tests/README.md");
    let modules =
        ["take_stones", "tolerance"].map(|name| read(&format!("tests/programs/{name}.rs")));
    assert_eq!(blocks[1..].join("\n"), modules.join("\n"));

    let right = fixture("walk_through", &blocks[0], Build::Local);
    let changed = |name, from, to| fixture(name, &blocks[0].replace(from, to), Build::Local);
    let buggy = changed("planted_bug", "0 | 2", "0");
    let other_moves = changed("other_moves", "[1, 3, 4]", "[4, 3, 1]");
    let steps = offers("programs", "take_stones").map(|offer| Problem { name: "x".into(), offer });
    let steps = steps.collect_vec();
    for (problem, has_checker) in steps.iter().zip_eq([false, true, true]) {
        let stress = |program| stress(problem, program, problem.random(Quick).take(40).collect());
        stress(&right)?;
        assert!(stress(&buggy).is_err());
        assert_eq!(stress(&other_moves).is_ok(), has_checker);
    }
    sizes::sizes(&steps[2], &right)?;
    input::refused(&steps[2], &right)?;
    input::damaged(&steps[2], &right, Quick)?;

    let checker = offers("programs", "tolerance").next().unwrap().checker.unwrap();
    for (output, passes) in [("0.3333338", true), ("0.33334", false), ("NaN", false), ("", false)] {
        assert_eq!(checker("", "0.3333333", output).is_ok(), passes, "{output}");
    }
    Ok(())
}
