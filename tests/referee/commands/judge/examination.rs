//! Builds one program, and takes it through the stages.

use std::env;
use std::path::Path;

use super::{Arguments, Progress};
use crate::catalog::{ask, files::binary_names, Mistake, Problem, Stage};
use crate::judge::cargo::{self, Profile};
use crate::judge::languages::program_of;
use crate::judge::staleness::discard_stale_release_builds;
use crate::judge::{project_root, Limits, NotBuilt, Program};
use crate::kit::{parts::Depth::Quick, several};

pub enum Outcome {
    Passed { program: Program, cases: usize },
    CompileError(String),
    Failed { program: Program, mistake: Mistake },
}

/// An error says why there is no verdict.
pub fn examine(
    problem: &Problem,
    arguments: &Arguments,
    file: Option<&Path>,
    progress: &Progress,
) -> Result<Outcome, String> {
    progress.wait_for("compiling");
    let program = match build(problem, arguments, file) {
        Ok(program) => program,
        Err(NotBuilt::CompileError(error)) => return Ok(Outcome::CompileError(error)),
        Err(NotBuilt::NotRun(reason)) => return Err(reason),
    };
    let limits = Limits::new(arguments.time_limit, arguments.memory_limit);
    let program = program.within(limits).measured();
    let mut cases = 0;
    for stage in Stage::IN_ORDER.into_iter().filter(|stage| stage.applies_to(problem)) {
        // Or else a slow brute force would look like a hang of the user's program.
        let own_work = own_work(stage, problem);
        progress.wait_for(&format!("{:9} {own_work}", stage.name()));
        let questions = stage.questions(problem, Quick)?;
        progress.begin_stage(stage.name(), questions.len());
        for question in questions {
            let question = question?;
            progress.show(&question.case.name);
            if let Some(mistake) = ask(problem, &program, &question)? {
                return Ok(Outcome::Failed { program, mistake });
            }
            progress.end_case();
            progress.show(own_work);
            cases += 1;
        }
    }
    if cases == 0 {
        return Err(format!("there are no samples in samples/{}", problem.name));
    }
    Ok(Outcome::Passed { program, cases })
}

/// What the referee is doing while the program is not running.
fn own_work(stage: Stage, problem: &Problem) -> &'static str {
    match stage {
        Stage::Samples => "reading the samples",
        Stage::Sizes if problem.offer.second_method.is_some() => {
            "the second method is working out the answers"
        }
        _ => "the brute force is working out the answers",
    }
}

fn build(
    problem: &Problem,
    arguments: &Arguments,
    file: Option<&Path>,
) -> Result<Program, NotBuilt> {
    if let Some(file) = file {
        env::set_var("ONLINE_JUDGE", "1"); // For Rust's `option_env!`, and for scripts.
        return program_of(file, Profile::Release);
    }
    if let [executable, words @ ..] = &arguments.command[..] {
        let mut program = Program::new(executable);
        for word in words {
            program = program.argument(word);
        }
        return Ok(program);
    }
    let name = &problem.name;
    if !binary_names(project_root()).contains(name) {
        return Err(format!("there is no src/bin/{name}.rs; name a file to judge").into());
    }
    let mut profile = Profile::Own;
    if arguments.release {
        profile = Profile::Release;
        discard_stale_release_builds()?;
    }
    let executable = cargo::executable("--bin", name, profile)?;
    Ok(Program::from_file(&executable).strict(problem.offer.strict))
}

impl Outcome {
    pub fn is_a_pass(&self) -> bool {
        matches!(self, Self::Passed { .. })
    }

    pub fn in_one_line(&self) -> String {
        match self {
            Self::CompileError(_) => "compile error".into(),
            Self::Passed { program, cases } => {
                with_its_standard(pass_line(program, *cases), program)
            }
            Self::Failed { program, mistake: Mistake { failure, .. } } => {
                let line = format!("{} on {}", failure.headline(), failure.case.name);
                with_its_standard(line, program)
            }
        }
    }
}

fn with_its_standard(line: String, program: &Program) -> String {
    match program.note_on_its_standard() {
        Some(note) => format!("{line}; {note}"),
        None => line,
    }
}

fn pass_line(program: &Program, cases: usize) -> String {
    let passed = format!("passed {}", several(cases, "case"));
    match program.records() {
        Some(records) => format!("{passed}: {records}"),
        None => passed,
    }
}
