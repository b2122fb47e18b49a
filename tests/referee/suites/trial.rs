//! The three kinds of test: of one problem, of the workspace, and of the workspace by way of `nim`.

use std::sync::Mutex;

use libtest_mimic::{Failed, Trial};

use crate::catalog::{ask, files, Problem, Question};
use crate::judge::{project_root, Program};

pub type Tested = Result<(), Failed>;

/// The tests of one problem, each named `<problem>::<name>`.
pub struct Suite<'a> {
    pub problem: &'a Problem,
    pub trials: Vec<Trial>,
    /// A user's program may keep a scratch file, which two runs at once would share.
    one_at_a_time: bool,
}

impl<'a> Suite<'a> {
    pub fn new(problem: &'a Problem, one_at_a_time: bool) -> Self {
        Self { problem, trials: Vec::new(), one_at_a_time }
    }

    pub fn add(&mut self, name: &str, body: impl FnOnce(&Problem) -> Tested + Send + 'static) {
        self.push(name, false, Box::new(body));
    }

    /// A test that runs only on request.
    pub fn add_deep(&mut self, name: &str, body: impl FnOnce(&Problem) -> Tested + Send + 'static) {
        self.push(name, true, Box::new(body));
    }

    fn push(
        &mut self,
        name: &str,
        is_deep: bool,
        body: Box<dyn FnOnce(&Problem) -> Tested + Send>,
    ) {
        static TURN: Mutex<()> = Mutex::new(());
        let (problem, one_at_a_time) = (self.problem.name.clone(), self.one_at_a_time);
        let trial = Trial::test(format!("{problem}::{name}"), move || {
            // A lock that a panic has poisoned still holds.
            let _turn = one_at_a_time.then(|| TURN.lock());
            body(&Problem::named(&problem))
        });
        self.trials.push(trial.with_ignored_flag(is_deep));
    }
}

pub fn belongs_to(trial: &Trial, problem: &str) -> bool {
    trial.name().split("::").next() == Some(problem)
}

pub type Tests = &'static [(&'static str, fn() -> Tested)];

/// Tests named `<group>::<name>`. Those that need the problem `nim` are ignored if it is gone,
/// or is no longer ours.
pub fn group(group: &str, independent: Tests, needing_nim: Tests) -> Vec<Trial> {
    let mut trials = Vec::new();
    for (tests, can_run) in [(independent, true), (needing_nim, has_our_nim())] {
        for &(name, body) in tests {
            trials.push(Trial::test(format!("{group}::{name}"), body).with_ignored_flag(!can_run));
        }
    }
    trials
}

pub fn has_our_nim() -> bool {
    files::binary_names(project_root()).contains("nim") && Problem::named("nim").offer.strict
}

/// The same tests, to run only on request.
pub fn deep(trials: Vec<Trial>) -> Vec<Trial> {
    trials.into_iter().map(|trial| trial.with_ignored_flag(true)).collect()
}

/// Fails with the report, unless the program's answer is right.
pub fn examine(problem: &Problem, program: &Program, question: Question) -> Tested {
    match ask(problem, program, &question)? {
        Some(mistake) => Err(mistake.report(problem, program).into()),
        None => Ok(()),
    }
}

#[track_caller]
pub fn assert_has(text: &str, part: &str) {
    assert!(text.contains(part), "no {part:?} in:\n{text}");
}
