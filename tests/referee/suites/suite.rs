//! Collects the tests of one problem, each named `<problem>::<name>`.

use std::sync::{Arc, Mutex};

use libtest_mimic::{Completion, Trial};

use super::solution::Replayed;
use super::{Solution, TestRun};
use crate::catalog::{files::binary_names, samples::Sample, Coverage, Problem};
use crate::judge::panics::on_a_deep_stack;
use crate::judge::{project_root, Program};
use crate::kit::parts::Depth::{self, Deep, Quick};

/// The error is what the test prints.
pub type Tested = Result<(), String>;

/// How a test that has not failed came out.
#[derive(Debug)]
pub enum Outcome {
    Passed,
    /// With the reason. The test is reported as ignored.
    NothingToRun(String),
}

pub struct Suite<'a> {
    pub(super) problem: &'a Problem,
    test_run: &'a mut TestRun,
    /// The problem's binary, or the command in `SOLUTION`. A problem may have neither yet.
    program: Option<Program>,
    one_at_a_time: bool,
    replayed: Arc<Replayed>,
    coverage: Arc<Mutex<Coverage>>,
}

impl<'a> Suite<'a> {
    pub(super) fn new(test_run: &'a mut TestRun, problem: &'a Problem) -> Self {
        let settings = &test_run.settings;
        let mut program = settings.solution.clone();
        let may_run_side_by_side = program.is_none() && problem.may_run_side_by_side();
        if program.is_none() && binary_names(project_root()).contains(&problem.name) {
            program = Some(problem.binary());
        }
        let program = program.map(|program| program.within(settings.limits));
        let one_at_a_time = !may_run_side_by_side && !test_run.arguments.asks_for_threads();
        let (replayed, coverage) = Default::default();
        Self { problem, test_run, program, one_at_a_time, replayed, coverage }
    }

    /// After the tests, the run will say what the stages did not try.
    pub(super) fn tell_how_far_the_pass_came(&mut self) {
        self.test_run.coverages.push((self.problem.name.clone(), self.coverage.clone()));
    }

    pub(super) fn judges_another_program(&self) -> bool {
        self.test_run.settings.solution.is_some()
    }

    pub fn add_sample(&mut self, sample: Sample, replay: fn(&Solution, &Sample) -> Tested) {
        let name = format!("samples::{}", sample.name);
        if self.picks(&name, Quick) {
            self.replayed.names.lock().unwrap().push(sample.name.clone());
        }
        self.add(&name, Quick, move |solution| replay(solution, &sample));
    }

    /// A test of the solution. A deep one runs only on request.
    pub(super) fn add(
        &mut self,
        name: &str,
        depth: Depth,
        body: impl FnOnce(&Solution) -> Tested + Send + 'static,
    ) {
        self.add_ignorable(name, depth, |solution| body(solution).map(|()| Outcome::Passed));
    }

    /// The same for a test that may find that it has nothing to run.
    pub(super) fn add_ignorable(
        &mut self,
        name: &str,
        depth: Depth,
        body: impl FnOnce(&Solution) -> Result<Outcome, String> + Send + 'static,
    ) {
        let Some(program) = self.program.clone() else {
            return self.push(self.waiting(name).with_ignored_flag(depth == Deep));
        };
        let (replayed, coverage) = (self.replayed.clone(), self.coverage.clone());
        self.add_a_trial(name, depth, move |problem| {
            body(&Solution { problem, program: &program, replayed: Some(&replayed), coverage })
        });
    }

    /// A test of the problem file, which needs no solution.
    pub(super) fn add_for_the_file(
        &mut self,
        name: &str,
        depth: Depth,
        body: impl FnOnce(&Problem) -> Tested + Send + 'static,
    ) {
        self.add_a_trial(name, depth, |problem| body(problem).map(|()| Outcome::Passed));
    }

    fn add_a_trial(
        &mut self,
        name: &str,
        depth: Depth,
        body: impl FnOnce(&Problem) -> Result<Outcome, String> + Send + 'static,
    ) {
        static TURN: Mutex<()> = Mutex::new(());
        let (problem, one_at_a_time) = (self.problem.name.clone(), self.one_at_a_time);
        let trial = Trial::ignorable_test(self.full_name(name), move || {
            // A lock that a panic has poisoned still holds.
            let _turn = one_at_a_time.then(|| TURN.lock());
            Ok(match on_a_deep_stack(|| body(&Problem::named(&problem)))? {
                Outcome::Passed => Completion::Completed,
                Outcome::NothingToRun(reason) => Completion::ignored_with(reason),
            })
        });
        self.push(trial.with_ignored_flag(depth == Deep));
    }

    pub fn fail(&mut self, name: &str, message: String) {
        self.add_for_the_file(name, Quick, |_| Err(message));
    }

    /// A test that is reported as ignored, even on request. With a `SOLUTION` and no stress it fails,
    /// or else a run that judged nothing could pass.
    pub fn wait_for_a_solution(&mut self, name: &str) {
        if self.program.is_some() && !self.problem.has_stress() {
            return self
                .fail(name, format!("there are no samples in samples/{}", self.problem.name));
        }
        self.push(self.waiting(name));
    }

    /// A test that is reported as ignored for this reason, even on request.
    pub(super) fn ignore(&mut self, name: &str, reason: String) {
        self.push(self.ignored(name, reason));
    }

    fn waiting(&self, name: &str) -> Trial {
        self.ignored(name, format!("there is no src/bin/{}.rs yet", self.problem.name))
    }

    fn ignored(&self, name: &str, reason: String) -> Trial {
        Trial::ignorable_test(self.full_name(name), || Ok(Completion::ignored_with(reason)))
    }

    /// Whether the arguments would pick a test of this name.
    pub(super) fn picks(&self, name: &str, depth: Depth) -> bool {
        let trial = Trial::test(self.full_name(name), || Ok(())).with_ignored_flag(depth == Deep);
        self.test_run.arguments.picks(&self.problem.name, &trial)
    }

    fn push(&mut self, trial: Trial) {
        if self.test_run.arguments.picks(&self.problem.name, &trial) {
            self.test_run.trials.push(trial);
            self.test_run.problems.insert(self.problem.name.clone());
        }
    }

    fn full_name(&self, name: &str) -> String {
        format!("{}::{name}", self.problem.name)
    }
}
