//! Runs the examples in `--help` and the starter in the README.

use std::io;

use itertools::Itertools;
use libtest_mimic::Trial;

use super::{for_each_problem, test, Problem};
use crate::compile::{compile, read, Build};
use crate::judge::{judge, run, Case, Program, TIME_LIMIT};

pub fn trials() -> Vec<Trial> {
    for_each_problem("help", help).into_iter().chain([test("docs::starter", starter)]).collect()
}

fn help(problem: Problem) {
    let program = Program::built(problem.name);
    let mut command = program.command();
    command.arg("--help");
    let run = run(command, io::empty(), TIME_LIMIT);
    assert!(run.exit_code() == Some(0) && run.stderr.is_empty());
    let help = String::from_utf8(run.stdout).unwrap();
    let section = |title| help.split("\n\n").find(|part| part.starts_with(title));
    assert!(section("Input: ").is_some() && section("Output: ").is_some(), "{help}");
    assert!(!help.contains("Why it works"), "{help}");

    // In backquotes, the example has the input and then each line of the answer.
    let mut quoted = section("Example: ").expect("an example").split('`').skip(1).step_by(2);
    let input = quoted.next().unwrap().replace("seq 100 | row_ends", &(1..=100).join("\n"));
    judge(&program, &Case::new(input, quoted.join("\n"))).unwrap();
}

fn starter() {
    let readme = read("README.md");
    let source =
        readme.split("```").find_map(|block| block.strip_prefix("rust")).expect("a starter");
    for build in [Build::Local, Build::WithCrates, Build::NoCrates("2015")] {
        let program = compile("starter", source.trim_start(), build);
        judge(&program, &Case::new("8", "Second")).unwrap();
        judge(&program, &Case::new("7", "First")).unwrap();
    }
}
