//! Builds one program, and takes it through the stages.

use std::path::Path;
use std::{env, fs};

use super::{Arguments, Paper, Progress};
use crate::catalog::{ask, files::binary_names, Mistake, Origin, Problem, Stage};
use crate::judge::cargo::{self, Profile};
use crate::judge::languages::program_of;
use crate::judge::staleness::discard_stale_release_builds;
use crate::judge::{project_root, Limits, NotBuilt, Program};
use crate::kit::several;

/// It takes any number of programs through one problem's cases.
pub struct Examiner<'a> {
    pub problem: &'a Problem,
    arguments: &'a Arguments,
    papers: Vec<Paper<'a>>,
}

pub enum Outcome {
    CompileError(String),
    Ran(Box<Examination>),
}

pub struct Examination {
    pub program: Program,
    pub first_mistake: Option<Mistake>,
    /// Those in which every case passed.
    pub passed_stages: Vec<Stage>,
    passed_cases: usize,
    only_timed: usize,
}

impl<'a> Examiner<'a> {
    pub fn new(problem: &'a Problem, arguments: &'a Arguments) -> Self {
        Self { problem, arguments, papers: Paper::all_of(problem) }
    }

    /// An error says why there is no verdict.
    pub fn examine(&mut self, file: Option<&Path>, progress: &Progress) -> Result<Outcome, String> {
        progress.wait_for("compiling");
        let program = match build(self.problem, self.arguments, file) {
            Ok(program) => program,
            Err(NotBuilt::CompileError(error)) => return Ok(Outcome::CompileError(error)),
            Err(NotBuilt::NotRun(reason)) => return Err(reason),
        };
        let limits = Limits::new(self.arguments.time_limit, self.arguments.memory_limit);
        let mut examination = Examination {
            program: program.within(limits).with_records(),
            first_mistake: None,
            passed_stages: Vec::new(),
            passed_cases: 0,
            only_timed: 0,
        };
        for paper in &mut self.papers {
            examination.sit(self.problem, paper, progress)?;
            let needs_every_mark = self.arguments.csv.is_some();
            if examination.first_mistake.is_some() && !needs_every_mark {
                break;
            }
        }
        if examination.first_mistake.is_none() && examination.passed_cases == examination.only_timed
        {
            return Err(format!("there are no samples in samples/{}", self.problem.name));
        }
        Ok(Outcome::Ran(examination.into()))
    }

    /// Those that have any cases, or that no program has reached yet and may have some.
    pub fn stages(&self) -> Vec<Stage> {
        let papers = self.papers.iter().filter(|paper| !paper.is_known_to_be_empty());
        papers.map(|paper| paper.stage).collect()
    }
}

impl Examination {
    /// Runs the cases of one stage, until one fails.
    fn sit(
        &mut self,
        problem: &Problem,
        paper: &mut Paper,
        progress: &Progress,
    ) -> Result<(), String> {
        // Or else a slow brute force would look like a hang of the user's program.
        let own_work = own_work(paper.stage, problem);
        progress.wait_for(&format!("{:9} {own_work}", paper.stage.name()));
        let length = paper.length()?;
        progress.begin_stage(paper.stage.name(), length);
        for index in 0..length {
            let question = paper.question(index)?;
            progress.show(&question.case.name);
            if let Some(mistake) = ask(problem, &self.program, &question)? {
                self.first_mistake.get_or_insert(mistake);
                return Ok(());
            }
            progress.end_case();
            progress.show(own_work);
            self.passed_cases += 1;
            self.only_timed += usize::from(matches!(question.origin, Origin::Heavy));
        }
        self.passed_stages.push(paper.stage);
        Ok(())
    }

    pub fn in_one_line(&self) -> String {
        let line = match &self.first_mistake {
            Some(Mistake { failure, .. }) => {
                format!("{} on {}", failure.headline(), failure.case.name)
            }
            None => self.pass_line(),
        };
        match self.program.note_on_its_standard() {
            Some(note) => format!("{line}; {note}"),
            None => line,
        }
    }

    fn pass_line(&self) -> String {
        let mut line = format!("passed {}", several(self.passed_cases, "case"));
        if self.only_timed > 0 {
            line += &format!(" ({} only timed)", self.only_timed);
        }
        if let Some(records) = self.program.records() {
            line += &format!(": {records}");
        }
        line
    }
}

impl Outcome {
    pub fn is_a_pass(&self) -> bool {
        matches!(self, Self::Ran(examination) if examination.first_mistake.is_none())
    }
}

/// What the referee is doing while the program is not running.
fn own_work(stage: Stage, problem: &Problem) -> &'static str {
    match stage {
        Stage::Samples => "reading the samples",
        Stage::Sizes if problem.offer.second_method.is_some() => {
            "the second method is working out the answers"
        }
        Stage::Sizes if problem.offer.brute_force.is_none() => "making the inputs",
        _ => "the brute force is working out the answers",
    }
}

fn build(
    problem: &Problem,
    arguments: &Arguments,
    file: Option<&Path>,
) -> Result<Program, NotBuilt> {
    if let Some(file) = file {
        check_file(file)?;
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
    let executable = cargo::executable(&["--bin"], name, profile)?;
    Ok(Program::from_file(&executable).strict(problem.offer.strict))
}

fn check_file(file: &Path) -> Result<(), String> {
    match fs::metadata(file) {
        Ok(metadata) if metadata.is_dir() => Err(format!("{file:?} is a folder; name a file")),
        Ok(_) => Ok(()),
        Err(error) => Err(format!("cannot read {file:?}: {error}; a command goes after `--`")),
    }
}
