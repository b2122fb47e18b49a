//! Runs a program on a case, and says what the run comes to.

use std::fmt;

use super::decode::exact_text;
use super::process::OUTPUT_MEGABYTES;
use super::{java, tidy, Case, Cost, Ending, Objection, Program, Run};

/// What school judges have in place of stdin and stdout.
const SCHOOL_FILES: [&str; 2] = ["input.txt", "output.txt"];

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Verdict {
    WrongAnswer,
    RuntimeError,
    TimeLimit,
    MemoryLimit,
    OutputLimit,
}

/// A verdict other than a pass, with the run that got it. Its `Display` is the report.
pub struct Failure {
    pub verdict: Verdict,
    pub case: Case,
    /// False for a case that is only timed.
    pub(crate) has_an_answer: bool,
    pub(super) reason: Option<String>,
    pub(super) program: Program,
    pub(super) run: Run,
}

/// Why a case did not pass: a `Failure` of the program's, or no run at all.
pub enum Fault {
    Failed(Box<Failure>),
    /// The program could not be run, so there is no verdict.
    NotRun(String),
}

pub fn judge(program: &Program, case: &Case) -> Result<Run, Fault> {
    run_and_judge(program, case, true)
}

/// For a case that has no answer: any output will do, but no crash and no broken limit.
pub(crate) fn judge_ending(program: &Program, case: &Case) -> Result<Run, Fault> {
    run_and_judge(program, case, false)
}

fn run_and_judge(program: &Program, case: &Case, has_an_answer: bool) -> Result<Run, Fault> {
    let run = program.run(&case.input).map_err(Fault::NotRun)?;
    if let Some(cost) = run.cost {
        program.record(cost, &case.name);
    }
    let (verdict, mut reason) = match bad_ending(program, &run) {
        Some((verdict, reason)) => (verdict, Some(reason)),
        None if !has_an_answer => return Ok(run),
        None => match check_output(program, case, &run.stdout) {
            Ok(()) => return Ok(run),
            Err(reason) => (Verdict::WrongAnswer, reason),
        },
    };
    if let Some(hint) = hint_at_files(program, &run) {
        reason = Some(match reason {
            Some(reason) => format!("{reason}; {hint}"),
            None => hint,
        });
    }
    let (program, case) = (program.clone(), case.clone());
    Err(Fault::Failed(Box::new(Failure { verdict, case, has_an_answer, reason, program, run })))
}

/// For a run that has failed.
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
    let Cost { cpu_seconds, megabytes, .. } = run.cost.unwrap_or_default();
    let limits = program.limits;
    let at_least = if run.exit_code().is_none() { "at least " } else { "" };
    if megabytes > limits.megabytes {
        let reason = format!("{at_least}{megabytes:.1} MB, over {} MB", limits.megabytes);
        return Some((Verdict::MemoryLimit, reason));
    }
    if program.is_java && limits.megabytes.is_finite() && java::ran_out_of_heap(run) {
        let reason = format!("it needs more than a heap of {} MB", limits.megabytes);
        return Some((Verdict::MemoryLimit, reason));
    }
    if let Ending::Flooded(stream) = run.ending {
        return Some((Verdict::OutputLimit, format!("over {OUTPUT_MEGABYTES} MB on {stream}")));
    }
    if cpu_seconds > limits.cpu_seconds {
        let reason = format!("{at_least}{cpu_seconds:.3} s of CPU, over {} s", limits.cpu_seconds);
        return Some((Verdict::TimeLimit, reason));
    }
    match run.ending {
        Ending::Exited(status) if status.success() => None,
        Ending::Exited(status) => Some((Verdict::RuntimeError, status.to_string())),
        _ => Some((Verdict::TimeLimit, format!("still running after {:?}", limits.guard()))),
    }
}

fn check_output(program: &Program, case: &Case, stdout: &[u8]) -> Result<(), Objection> {
    let printed = exact_text(stdout);
    let output = tidy(&printed);
    case.check(&output)?;
    if program.strict && printed.strip_suffix('\n') != Some(&output) {
        let rule = "each line must end in LF, with no blank before it and no empty line at the end";
        return Err(Some(format!("the problem's file says `strict`, so {rule}")));
    }
    Ok(())
}

impl Verdict {
    pub fn is_a_limit(self) -> bool {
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

impl fmt::Display for Fault {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Failed(failure) => failure.fmt(f),
            Self::NotRun(reason) => f.write_str(reason),
        }
    }
}

impl From<Fault> for String {
    fn from(fault: Fault) -> Self {
        fault.to_string()
    }
}
