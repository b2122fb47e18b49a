//! A binary's flags, and the example in its `--help`.

use itertools::Itertools;

use super::{Solution, Suite, Tested};
use crate::catalog::Problem;
use crate::judge::Case;
use crate::kit::parts::Depth::Quick;

pub(super) fn add(suite: &mut Suite) {
    if suite.problem.is_a_model() {
        suite.add("help", Quick, help);
    }
}

fn help(solution: &Solution) -> Tested {
    let problem = solution.problem;
    let help = printed(problem, "--help")?;
    assert_eq!(printed(problem, "-h")?, help);
    let version = format!("{} {}\n", problem.name, env!("CARGO_PKG_VERSION"));
    assert_eq!(printed(problem, "--version")?, version);
    assert!(section(&help, "Input: ")?.contains(" <= "), "{help}");
    section(&help, "Output: ")?;
    section(&help, "Submit: ")?;
    assert!(!help.contains("Why it works"), "{help}");
    solution.check(&example(section(&help, "Example: ")?)?.into())
}

fn printed(problem: &Problem, flag: &str) -> Result<String, String> {
    let run = problem.binary().argument(flag).run(b"")?;
    assert!(run.exit_code() == Some(0) && run.stderr.is_empty(), "{}", run.stderr_text());
    Ok(run.stdout_text())
}

fn section<'a>(help: &'a str, title: &str) -> Result<&'a str, String> {
    let section = help.split("\n\n").find(|paragraph| paragraph.starts_with(title));
    section.ok_or(format!("no paragraph starts with {title:?}:\n{help}"))
}

/// In backquotes it has the input, or `seq N | binary`, and then each line of the answer.
fn example(section: &str) -> Result<Case, String> {
    let mut quoted = section.split('`').skip(1).step_by(2);
    let input = quoted.next().ok_or("the example has no input")?;
    let input = match input.split(' ').collect_vec()[..] {
        ["seq", last, "|", _] => (1..=last.parse().unwrap_or(0)).join("\n"),
        _ => input.to_owned(),
    };
    Ok(Case { name: "the example in --help".into(), ..Case::new(input, quoted.join("\n")) })
}
