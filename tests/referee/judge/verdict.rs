//! Runs a program on a case, and says what the run comes to.

use std::fmt;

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

/// Its `Display` is the report.
pub struct Failure {
    pub verdict: Verdict,
    pub case: Case,
    pub(super) reason: Option<String>,
    pub(super) program: Program,
    pub(super) run: Run,
}

/// Why a case did not pass.
pub enum Fault {
    Failed(Box<Failure>),
    /// The program could not be run, so there is no verdict.
    NotRun(String),
}

pub fn judge(program: &Program, case: &Case) -> Result<Run, Fault> {
    let run = program.run(&case.input).map_err(Fault::NotRun)?;
    if let Some(cost) = run.cost {
        program.record(cost, &case.name);
    }
    let (verdict, mut reason) = match bad_ending(program, &run) {
        Some((verdict, reason)) => (verdict, Some(reason)),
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
    let failure = Failure { verdict, reason, program: program.clone(), case: case.clone(), run };
    Err(Fault::Failed(Box::new(failure)))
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
    let output = tidy(&String::from_utf8_lossy(stdout));
    case.check(&output)?;
    if program.strict && stdout.strip_suffix(b"\n") != Some(output.as_bytes()) {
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
