//! Puts a question to a program, and makes a report of its mistake: on the simplest input that
//! fails alike, and with the game under best play.

use std::time::{Duration, Instant};

use simple_games::quote_at_most;

use super::budget::{Budget, NoReply};
use super::{Method, Origin, Problem, Question};
use crate::judge::{fitted, judge, project_root, tidy, Case, Failure, Fault, Program, Verdict};
use crate::kit::registry::Input;
use crate::kit::Play;

/// A program that hangs makes every step slow.
const SHRINKING_TIME: Duration = Duration::from_secs(20);

pub struct Mistake {
    pub failure: Box<Failure>,
    /// The input and the way to answer its like, if the problem file has them.
    source: Option<(Input, Method)>,
    /// Such as a panic while it was asked about this input. The verdict stands without it.
    fault_of_the_file: Option<String>,
}

/// An error is no fault of the program's: it could not be run, or the sample is wrong.
pub fn ask(
    problem: &Problem,
    program: &Program,
    question: Question,
) -> Result<Option<Mistake>, String> {
    let failure = match judge(program, &question.case) {
        Ok(_) => return Ok(None),
        Err(Fault::NotRun(reason)) => return Err(reason),
        Err(Fault::Failed(failure)) => failure,
    };
    // With a sweep and no second method, the brute force is fast enough at any size.
    let answers_any_size = problem.offer.second_method.is_some() || problem.offer.sweep.is_some();
    let mut mistake = Mistake { failure, source: None, fault_of_the_file: None };
    match question.origin {
        Origin::Stress(input) => mistake.source = Some((input, Method::BruteForce)),
        Origin::Sizes(input) if answers_any_size => mistake.source = Some((input, Method::Fastest)),
        Origin::Sizes(_) => {}
        Origin::Sample { answer_path } => mistake.ask_the_rules(problem, &answer_path)?,
    }
    Ok(Some(mistake))
}

fn brief(answer: &str) -> String {
    quote_at_most(&tidy(answer), 60)
}

impl Mistake {
    /// About a sample. They know nothing of one beyond the bounds, or beyond their own reach.
    fn ask_the_rules(&mut self, problem: &Problem, answer_path: &str) -> Result<(), String> {
        if problem.offer.brute_force.is_none() && problem.offer.second_method.is_none() {
            return Ok(());
        }
        let Ok(input) = problem.parse(&String::from_utf8_lossy(&self.failure.case.input)) else {
            return Ok(());
        };
        let Some(answer) = self.note_a_fault(Budget::start(problem, &input).answer()) else {
            return Ok(());
        };
        let sample = &self.failure.case;
        let by_the_rules = problem.checked(Case::new(problem.text_of(&input), answer));
        if by_the_rules.check(&tidy(&sample.answer)).is_err() {
            let (stated, right) = (brief(&sample.answer), brief(&by_the_rules.answer));
            return Err(format!(
                "the rules contradict the sample: {answer_path} has {stated}, but they give {right}"
            ));
        }
        self.source = Some((input, Method::WithinBudget));
        Ok(())
    }

    /// The reply, if there is one.
    fn note_a_fault<T>(&mut self, reply: Result<T, NoReply>) -> Option<T> {
        if let Err(NoReply::Fault(fault)) = &reply {
            self.fault_of_the_file = Some(fault.clone());
        }
        reply.ok()
    }

    /// Outside stress, size itself is what breaks a limit, so a smaller input would explain less.
    pub fn can_shrink(&self, problem: &Problem) -> bool {
        let Some((_, method)) = self.source else {
            return false;
        };
        let is_about_size = method != Method::BruteForce && self.failure.verdict.is_a_limit();
        problem.offer.simpler.is_some() && !is_about_size
    }

    pub fn report(mut self, problem: &Problem, program: &Program) -> String {
        let first_case = self.failure.case.clone();
        if self.can_shrink(problem) {
            self.shrink(problem, program);
        }
        let is_shrunk = self.failure.case.input != first_case.input;
        let label = if is_shrunk { "shrunk from" } else { "case:" };
        let mut footer = format!("{label} {}", first_case.name);
        if self.failure.case.file.is_none() {
            let stem = format!("samples/{}/stress_{}", problem.name, first_case.file_stem());
            if let Ok(command) = self.failure.save_as(&project_root().join(stem)) {
                footer += &format!("\nsave as a sample: {command}");
            }
        }
        let play = self.best_play(problem);
        if let Some(fault) = &self.fault_of_the_file {
            footer += &format!("\nnote: {fault}");
        }
        fitted(&|end_lines| {
            let game = play.as_ref().map_or(String::new(), |play| play.shortened(end_lines));
            format!("{}\n{game}{footer}", self.failure.shortened(end_lines))
        })
    }

    fn shrink(&mut self, problem: &Problem, program: &Program) {
        let deadline = Instant::now() + SHRINKING_TIME;
        let name = format!("{}, shrunk", self.failure.case.name);
        while let Some(simpler) = self.simpler(problem, program, &name, deadline) {
            *self = simpler;
        }
    }

    /// The same verdict on an input one step simpler.
    fn simpler(
        &self,
        problem: &Problem,
        program: &Program,
        name: &str,
        deadline: Instant,
    ) -> Option<Self> {
        let (input, method) = self.source.as_ref()?;
        let simpler = problem.offer.simpler.as_ref()?;
        for candidate in simpler(input) {
            if Instant::now() > deadline {
                break;
            }
            let Ok(case) = problem.answered(*method, name, &candidate) else { continue };
            let Err(Fault::Failed(failure)) = judge(program, &case) else { continue };
            if failure.verdict == self.failure.verdict {
                let source = Some((candidate, *method));
                return Some(Self { failure, source, fault_of_the_file: None });
            }
        }
        None
    }

    fn best_play(&mut self, problem: &Problem) -> Option<Play> {
        if self.failure.verdict != Verdict::WrongAnswer || !problem.has_best_play() {
            return None;
        }
        match self.source.as_ref()? {
            (input, Method::BruteForce) => problem.best_play(input),
            (input, _) => {
                let reply = Budget::start(problem, input).best_play();
                self.note_a_fault(reply)
            }
        }
    }
}
