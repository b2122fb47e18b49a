//! Takes programs through the stages of one problem, on test sets that are made once for them all.

use std::cell::OnceCell;
use std::sync::Mutex;

use crate::catalog::{time_for_checks, Checking, Confirmed, Coverage, Problem};
use crate::catalog::{Stage, TestSet, HOW_TO_USE_THE_RULES};
use crate::commands::progress::Progress;
use crate::judge::Program;
use crate::kit::{parts::Depth, several};

pub struct Stages<'a> {
    problem: &'a Problem,
    /// One for each stage that the problem has, from when a program first reaches it.
    test_sets: Vec<(Stage, OnceCell<Result<TestSet<'a>, String>>)>,
    /// If not, a failure ends the whole judging, and not only its stage.
    runs_every_stage: bool,
    depth: Depth,
}

/// What the runs of one program have come to.
pub struct Runs {
    pub program: Program,
    pub first_failure: Option<Confirmed>,
    /// The stages in which every case passed.
    pub passed_stages: Vec<Stage>,
    /// The clauses that tell of a pass, and of what it does not cover. A failure has none.
    pass: Vec<String>,
}

impl<'a> Stages<'a> {
    pub fn new(problem: &'a Problem, depth: Depth, runs_every_stage: bool) -> Self {
        let stages = Stage::IN_ORDER.into_iter().filter(|stage| stage.applies_to(problem));
        let test_sets = stages.map(|stage| (stage, OnceCell::new())).collect();
        Self { problem, test_sets, runs_every_stage, depth }
    }

    /// The stages that have any cases, or that no program has reached yet and may have some.
    pub fn with_cases(&self) -> Vec<Stage> {
        let mut stages = Vec::new();
        for (stage, test_set) in &self.test_sets {
            if !matches!(test_set.get(), Some(Ok(made)) if made.cases().len() == 0) {
                stages.push(*stage);
            }
        }
        stages
    }

    /// An error says why there is no verdict.
    pub fn run(&self, program: Program, progress: &Progress) -> Result<Runs, String> {
        let mut runs = Runs { program, first_failure: None, passed_stages: vec![], pass: vec![] };
        let coverage = Mutex::default();
        for (stage, test_set) in &self.test_sets {
            // The bar names our own work, so that a slow generator does not look like a hung program.
            progress.wait_for(&format!("{:9} {}", stage.name(), self.own_work(*stage)));
            let test_set = test_set.get_or_init(|| TestSet::new(self.problem, *stage, self.depth));
            self.run_stage(*stage, test_set.as_ref()?, &mut runs, &coverage, progress)?;
            if runs.first_failure.is_some() && !self.runs_every_stage {
                break;
            }
        }
        if runs.first_failure.is_none() {
            runs.pass = self.pass_of(&runs.program, &coverage.lock().unwrap())?;
        }
        Ok(runs)
    }

    fn pass_of(&self, program: &Program, coverage: &Coverage) -> Result<Vec<String>, String> {
        let (cases, only_timed) = (coverage.cases(), coverage.only_timed());
        if cases == only_timed {
            return Err(format!("there are no samples in samples/{}", self.problem.name));
        }
        let mut line = format!("passed {}", several(cases, "case"));
        if only_timed > 0 {
            line += &format!(" ({only_timed} only timed)");
        }
        if let Some(records) = program.records() {
            line += &format!(": {records}");
        }
        let mut clauses = [vec![line], coverage.caveats(self.problem)].concat();
        if !self.with_cases().contains(&Stage::Sizes) && !self.problem.invents(Stage::Sizes) {
            clauses.push("no large input ran".into());
        }
        if self.problem.leaves_its_rules_unused() {
            let verb = if only_timed == 0 { "ran" } else { "had answers" };
            clauses.push(format!("only the samples {verb}, and {HOW_TO_USE_THE_RULES}"));
        }
        Ok(clauses)
    }

    /// Runs the cases of one stage, until one fails.
    fn run_stage(
        &self,
        stage: Stage,
        test_set: &TestSet,
        runs: &mut Runs,
        coverage: &Mutex<Coverage>,
        progress: &Progress,
    ) -> Result<(), String> {
        progress.begin(stage.name(), test_set.cases().len());
        progress.show(self.own_work(stage));
        let mut checking = Checking::new(self.problem, time_for_checks(self.depth));
        for case in test_set.cases() {
            let case = case?;
            progress.show(&case.name);
            if let Some((failure, case)) = checking.run(&runs.program, case, coverage)? {
                runs.first_failure.get_or_insert(self.problem.confirm(failure, &case)?);
                return Ok(());
            }
            progress.advance();
            progress.show(self.own_work(stage));
        }
        coverage.lock().unwrap().shortfalls.extend(test_set.shortfall.clone());
        runs.passed_stages.push(stage);
        Ok(())
    }

    /// What the referee is doing while the program is not running.
    fn own_work(&self, stage: Stage) -> &'static str {
        match stage {
            Stage::Samples => "reading the samples",
            Stage::Sizes if self.problem.offer.second_method.is_some() => {
                "the second method is working out the answers"
            }
            Stage::Sizes if self.problem.offer.brute_force.is_none() => "making the inputs",
            _ => "the brute force is working out the answers",
        }
    }
}

impl Runs {
    pub fn in_one_line(&self) -> String {
        let mut clauses = self.pass.clone();
        if let Some(confirmed) = &self.first_failure {
            let failure = &confirmed.failure;
            let maker = if confirmed.is_invented() { ", which the validator made" } else { "" };
            clauses.push(format!("{} on {}{maker}", failure.headline(), failure.case.name));
        }
        clauses.extend(self.program.note_on_its_standard());
        clauses.join("; ")
    }
}
