//! Gives the verdict on one run of a program on one case.

use std::fmt;

use super::cost::DEFAULT_MEGABYTES;
use super::process::{OUTPUT_MEGABYTES, STREAMS};
use super::{escaped, java, languages, tidy, Case, Ending, Output, Program, Run};

/// The files that school judges use in place of stdin and stdout.
const SCHOOL_FILES: [&str; 2] = ["input.txt", "output.txt"];

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Verdict {
    WrongAnswer,
    RuntimeError,
    TimeLimit,
    MemoryLimit,
    OutputLimit,
}

/// A verdict other than a pass, with the run that got it.
pub struct Failure {
    pub verdict: Verdict,
    pub case: Case,
    pub(crate) program: Program,
    /// Such as a panic while the problem file was asked about this case. The verdict stands.
    pub(crate) note: Option<String>,
    pub(super) reason: Option<String>,
    pub(super) run: Run,
}

/// Runs the case, and gives `None` for a pass. An error says why there is no verdict.
pub fn judge(program: &Program, case: &Case) -> Result<Option<Failure>, String> {
    judge_run(program, case, &program.run(&case.input)?)
}

/// For a case that has to pass. A failure is an error too, and the message is its report.
pub fn expect_pass(program: &Program, case: &Case) -> Result<Run, String> {
    let run = program.run(&case.input)?;
    match judge_run(program, case, &run)? {
        None => Ok(run),
        Some(failure) => Err(failure.to_string()),
    }
}

/// Checks a run against the limits, and then compares its output with the case's answer.
pub fn judge_run(program: &Program, case: &Case, run: &Run) -> Result<Option<Failure>, String> {
    judge_run_by(program, case, run, &mut |output| Ok(case.check(output)?))
}

/// The same with another way to check the output.
pub(crate) fn judge_run_by(
    program: &Program,
    case: &Case,
    run: &Run,
    check: &mut dyn FnMut(&[u8]) -> Result<Output, String>,
) -> Result<Option<Failure>, String> {
    if let Some(cost) = run.cost {
        program.record(cost, &case.name);
    }
    let (verdict, reason) = match bad_ending(program, run) {
        Some((verdict, reason)) => (verdict, Some(reason)),
        None if !case.has_an_answer() => return Ok(None),
        None => match with_exact_bytes(program, check(&run.stdout)?, &run.stdout) {
            Output::Right => return Ok(None),
            Output::Wrong(reason) => (Verdict::WrongAnswer, reason),
        },
    };
    if verdict == Verdict::RuntimeError && program.is_java {
        languages::check_that_java_runs()?;
    }
    let reason = match (reason, hint_at_files(program, run)) {
        (Some(reason), Some(hint)) => Some(format!("{reason}; {hint}")),
        (reason, hint) => reason.or(hint),
    };
    let (program, case, run) = (program.clone(), case.clone(), run.clone());
    Ok(Some(Failure { verdict, case, program, note: None, reason, run }))
}

/// A likely cause of a failed run: the program uses files in place of stdin and stdout.
fn hint_at_files(program: &Program, run: &Run) -> Option<String> {
    if !run.stdout.trim_ascii().is_empty() {
        return None;
    }
    let text = (program.text() + &run.stderr_text()).to_ascii_lowercase();
    let text = text.replace("< input.txt", ""); // That is advice on how to give it stdin.
    let file = SCHOOL_FILES.iter().find(|&file| text.contains(file))?;
    Some(format!("it prints nothing and names {file}, but we judge stdin and stdout"))
}

/// A broken limit comes first, since a run that is stopped for one also dies of a signal.
fn bad_ending(program: &Program, run: &Run) -> Option<(Verdict, String)> {
    let limits = program.limits;
    let at_least = if run.exit_code().is_none() { "at least " } else { "" };
    let way_out = if limits.megabytes == DEFAULT_MEGABYTES {
        "; raise the limit with --memory-limit, or MEMORY_LIMIT in `cargo test`"
    } else {
        ""
    };
    let megabytes = run.cost.unwrap_or_default().megabytes;
    if megabytes > limits.megabytes {
        let reason = format!("{at_least}{megabytes:.1} MB, over {} MB{way_out}", limits.megabytes);
        return Some((Verdict::MemoryLimit, reason));
    }
    if program.is_java && java::ran_out_of_heap(run) {
        let reason = format!("it needs more than a heap of {} MB{way_out}", limits.megabytes);
        return Some((Verdict::MemoryLimit, reason));
    }
    if let Ending::Flooded(place) = run.ending {
        return Some((Verdict::OutputLimit, format!("over {OUTPUT_MEGABYTES} MB {place}")));
    }
    let (seconds, of_what) = match run.cost {
        Some(cost) => (cost.cpu_seconds, "of CPU"),
        None => (run.waited.as_secs_f64(), "on the clock"),
    };
    if seconds > limits.seconds {
        let reason = format!("{at_least}{seconds:.3} s {of_what}, over {} s", limits.seconds);
        return Some((Verdict::TimeLimit, reason));
    }
    match run.ending {
        Ending::Exited(status) if status.success() => None,
        Ending::Exited(status) => Some((Verdict::RuntimeError, status.to_string())),
        _ => Some((Verdict::TimeLimit, format!("still running after {:?}", limits.guard()))),
    }
}

/// A strict solution must print a right output in just one way.
fn with_exact_bytes(program: &Program, output: Output, stdout: &[u8]) -> Output {
    if output != Output::Right || !program.must_print_exact_bytes {
        return output;
    }
    if stdout.strip_suffix(b"\n") == Some(&tidy(stdout)) {
        return Output::Right;
    }
    let rule = "each line must end in LF, with no blank before it and no empty line at the end";
    Output::Wrong(Some(format!("the problem's file says `strict`, so {rule}")))
}

impl Failure {
    pub(crate) fn has_flooded_stdout(&self) -> bool {
        matches!(self.run.ending, Ending::Flooded(place) if place == STREAMS[0])
    }

    /// How many lines at the start of the output are those of the answer. Empty ones do not count.
    pub(crate) fn right_lines(&self) -> usize {
        let (expected, output) = (self.case.answer_text(), escaped(&tidy(&self.run.stdout)));
        let is_filled = |line: &&str| !line.is_empty();
        let pairs = expected.lines().filter(is_filled).zip(output.lines().filter(is_filled));
        pairs.take_while(|(expected, found)| expected == found).count()
    }
}

impl Verdict {
    pub(crate) fn is_a_limit(self) -> bool {
        matches!(self, Self::TimeLimit | Self::MemoryLimit)
    }
}

impl fmt::Display for Verdict {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(match self {
            Self::WrongAnswer => "wrong answer",
            Self::RuntimeError => "runtime error",
            Self::TimeLimit => "time limit",
            Self::MemoryLimit => "memory limit",
            Self::OutputLimit => "output limit",
        })
    }
}
