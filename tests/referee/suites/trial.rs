//! The three kinds of test: of one problem, of the workspace, and of the workspace by way of `nim`.

use std::sync::Mutex;

use libtest_mimic::Trial;

use crate::catalog::{ask, Problem, Question};
use crate::judge::Program;

pub type Tested = Result<(), String>;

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
            Ok(body(&Problem::named(&problem))?)
        });
        self.trials.push(trial.with_ignored_flag(is_deep));
    }
}

pub fn belongs_to(trial: &Trial, problem: &str) -> bool {
    trial.name().split("::").next() == Some(problem)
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
