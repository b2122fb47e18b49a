//! Puts a question to a program, and makes a report of its mistake: on the simplest input that
//! fails alike, and with the game under best play.

use std::rc::Rc;
use std::time::{Duration, Instant};

use super::budget::{Budget, NoReply};
use super::contradiction::check_sample;
use super::panics::guarded;
use super::{Method, Origin, Problem, Question};
use crate::judge::{fitted, judge, judge_ending, project_root, Case};
use crate::judge::{Failure, Fault, Program, Verdict};
use crate::kit::registry::Input;
use crate::kit::Play;

/// A program that hangs makes every step slow.
const SHRINKING_TIME: Duration = Duration::from_secs(20);

/// A `Failure`, with what the problem's file can add to its report.
pub struct Mistake {
    pub failure: Box<Failure>,
    /// The input and the way to answer its like, if the problem file has them.
    source: Option<(Rc<Input>, Method)>,
    /// How it was shrunk: for each step, an index into what `simpler` gave.
    steps: Vec<usize>,
    /// Such as a panic while the file was asked about this input. The verdict stands without it.
    trouble_in_the_file: Option<String>,
}

/// An error is no fault of the program's: it could not be run, or the sample is wrong.
pub fn ask(
    problem: &Problem,
    program: &Program,
    question: &Question,
) -> Result<Option<Mistake>, String> {
    let judged = match question.origin {
        Origin::Heavy => judge_ending(program, &question.case),
        _ => judge(program, &question.case),
    };
    let failure = match judged {
        Ok(_) => return Ok(None),
        Err(Fault::NotRun(reason)) => return Err(reason),
        Err(Fault::Failed(failure)) => failure,
    };
    // With a sweep and no second method, the brute force is fast enough at any size.
    let answers_any_size = problem.offer.second_method.is_some() || problem.offer.sweep.is_some();
    let mut mistake =
        Mistake { failure, source: None, steps: Vec::new(), trouble_in_the_file: None };
    match &question.origin {
        Origin::Stress(input) => mistake.source = Some((input.clone(), Method::BruteForce)),
        Origin::Sizes(input) if answers_any_size => {
            mistake.source = Some((input.clone(), Method::Fastest));
        }
        Origin::Sizes(_) | Origin::Heavy => {}
        Origin::Sample { answer_path } => match problem.by_the_rules(&question.case) {
            Ok(Some((input, right))) => {
                check_sample(&question.case, answer_path, &right)?;
                mistake.source = Some((input.into(), Method::WithinBudget));
            }
            Ok(None) => {}
            Err(trouble) => mistake.trouble_in_the_file = Some(trouble),
        },
    }
    Ok(Some(mistake))
}

impl Mistake {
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
            self.trouble_in_the_file = self.shrink(problem, program).err();
        }
        let is_shrunk = self.failure.case.input != first_case.input;
        let label = if is_shrunk { "shrunk from" } else { "case:" };
        let mut footer = format!("{label} {}", first_case.name);
        if self.failure.case.file.is_none() && self.failure.has_an_answer {
            let stem = format!("samples/{}/stress_{}", problem.name, first_case.file_stem());
            if let Ok(command) = self.failure.save_as(&project_root().join(stem)) {
                footer += &format!("\nsave as a sample: {command}");
            }
        }
        let play = self.best_play(problem, &first_case);
        if let Some(trouble) = &self.trouble_in_the_file {
            footer += &format!("\nnote: {trouble}");
        }
        fitted(&|end_lines| {
            let game = play.as_ref().map_or(String::new(), |play| play.shortened(end_lines));
            format!("{}\n{game}{footer}", self.failure.shortened(end_lines))
        })
    }

    fn shrink(&mut self, problem: &Problem, program: &Program) -> Result<(), String> {
        let deadline = Instant::now() + SHRINKING_TIME;
        let name = format!("{}, shrunk", self.failure.case.name);
        while self.shrink_once(problem, program, &name, deadline)? {}
        Ok(())
    }

    /// Goes to an input one step simpler that gets the same verdict, and says whether there was one.
    fn shrink_once(
        &mut self,
        problem: &Problem,
        program: &Program,
        name: &str,
        deadline: Instant,
    ) -> Result<bool, String> {
        let (Some((input, method)), Some(simpler)) = (self.source.clone(), &problem.offer.simpler)
        else {
            return Ok(false);
        };
        let candidates = guarded("simpler", name, || simpler(&input))?;
        for (index, candidate) in candidates.into_iter().enumerate() {
            if Instant::now() > deadline {
                break;
            }
            let Ok(case) = problem.solved(method, name, &candidate) else { continue };
            let Err(Fault::Failed(failure)) = judge(program, &case) else { continue };
            if failure.verdict == self.failure.verdict {
                self.failure = failure;
                self.source = Some((candidate.into(), method));
                self.steps.push(index);
                return Ok(true);
            }
        }
        Ok(false)
    }

    /// It is always searched within a budget, so that no fault of the game's can lose the verdict.
    fn best_play(&mut self, problem: &Problem, first_case: &Case) -> Option<Play> {
        if self.failure.verdict != Verdict::WrongAnswer || !problem.has_best_play() {
            return None;
        }
        let (input, _) = self.source.as_ref()?;
        let budget = if problem.can_parse() {
            Budget::start(problem, input)
        } else {
            Budget::after_shrinking(problem, first_case, &self.steps)
        };
        match budget.about(&self.failure.case.name).best_play() {
            Ok(play) => Some(play),
            Err(NoReply::TooLarge(_)) => None,
            Err(NoReply::Broken(trouble)) => {
                self.trouble_in_the_file = Some(trouble);
                None
            }
        }
    }
}
