//! What the tests of this package share: tiny problems, and projects to run the commands in.

mod executables;
#[path = "../fixtures/problems/mod.rs"]
pub mod problems;
mod programs;
mod project;
pub mod sources;
#[cfg(unix)]
pub mod terminal;
pub mod validators;

// The fixtures are written as problem files are, and so import these from `crate`.
use referee::{judge, kit};

// Nothing calls this module: the line puts the file in front of rustfmt and clippy.
#[path = "../../../src/no_crates.rs"]
#[warn(clippy::incompatible_msrv)]
mod no_crates;

use std::fmt;
use std::sync::LazyLock;

use itertools::Itertools;
use referee::catalog::{Problem, Single, Stage, TestSet};
use referee::judge::{project_root, read, Program, Run};
use referee::kit::parts::Depth::Quick;
use referee::suites::Solution;

pub use executables::{alias, launcher, outcome, script_in, suites};
pub use programs::{compile, compile_as_a_member, fixture, Reader};
pub use project::{wrong_if, Project, RIGHT};
pub use referee::suites::assert_has;

pub type Tested<T = ()> = Result<T, Message>;

/// Any error. A test that fails with it prints its lines as they are.
pub struct Message(pub String);

impl<T: fmt::Display> From<T> for Message {
    fn from(error: T) -> Self {
        Self(error.to_string())
    }
}

impl fmt::Debug for Message {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(&self.0)
    }
}

/// With its byte-order mark.
pub fn utf16(text: &str, unit: fn(u16) -> [u8; 2]) -> Vec<u8> {
    format!("\u{feff}{text}").encode_utf16().flat_map(unit).collect()
}

/// As a test gets it in a run that has no other tests.
pub fn solution_of<'a>(problem: &'a Problem, program: &'a Program) -> Solution<'a> {
    Solution { problem, program, replayed: None, coverage: Default::default() }
}

/// Compares a program with the brute force on these inputs.
pub fn stress(problem: &Problem, program: &Program, inputs: Vec<Single>) -> Result<(), String> {
    for generated in inputs {
        solution_of(problem, program).check(&problem.stress_case(generated)?)?;
    }
    Ok(())
}

/// The code blocks of one language in a manual.
pub fn blocks(path: &str, language: &str) -> Result<Vec<String>, String> {
    let (text, opening) = (read(path)?, format!("{language}\n"));
    let blocks = text.split("```").filter_map(|block| block.strip_prefix(&opening));
    Ok(blocks.map(String::from).collect())
}

/// The pages that show problem files. Their commands are run on fixtures, and not on `nim`.
pub const ON_PROBLEM_FILES: [&str; 7] = [
    "tests/problems/README.md",
    "tests/manual/checkers.md",
    "tests/manual/games.md",
    "tests/manual/generators.md",
    "tests/manual/problem-files.md",
    "tests/manual/rules.md",
    "tests/manual/validators.md",
];

/// The paths of the manual's pages, from the root.
pub fn manual_pages() -> Tested<Vec<String>> {
    let mut pages = Vec::new();
    for page in std::fs::read_dir(project_root().join("tests/manual"))? {
        pages.push(format!("tests/manual/{}", page?.file_name().to_string_lossy()));
    }
    pages.retain(|page| page.ends_with(".md"));
    Ok(pages)
}

const NIM_SOURCE: &str = include_str!("../fixtures/programs/nim.rs");

/// A solution of Nim on the local reader.
pub fn nim() -> Result<Program, String> {
    static NIM: LazyLock<Result<Program, String>> =
        LazyLock::new(|| fixture("nim", NIM_SOURCE, Reader::Local));
    NIM.clone()
}

/// Runs `cargo <command> selftest_nim <words>`.
pub fn run_on_nim(command: &str, words: &str, stdin: impl Into<Vec<u8>>) -> Tested<Run> {
    let project = Project::bare("selftest_nim")?;
    project.add("src/bin/selftest_nim.rs", NIM_SOURCE)?;
    project.run_on(&format!("{command} selftest_nim {words}"), stdin)
}

/// All the cells of a table, with single spaces between them.
pub fn cells_of(table: &str) -> String {
    let rows = table.lines().filter_map(|line| line.split_once(" |"));
    rows.flat_map(|(_, cells)| cells.split_whitespace()).join(" ")
}

pub fn case_names(problem: &Problem, stage: Stage) -> Result<Vec<String>, String> {
    TestSet::new(problem, stage, Quick)?.cases().map(|case| Ok(case?.name.clone())).collect()
}
