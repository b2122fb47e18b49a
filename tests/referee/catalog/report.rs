//! Reports a failure with the help of the problem file: it shrinks the input, and shows its game.

use std::time::{Duration, Instant};

use super::helper::{BestPlay, Helper, Subject};
use super::{Generated, Method, Problem};
use crate::judge::{fitted, guarded, judge, project_root};
use crate::judge::{Case, Failure, Origin, PartError, Verdict};
use crate::kit::Play;

/// A program that hangs makes every step slow.
const SHRINKING_TIME: Duration = Duration::from_secs(20);

pub struct Report<'a> {
    problem: &'a Problem,
    /// The case that failed, before any shrinking.
    first_case: Case,
    failure: Failure,
    /// The text of the input before each step of shrinking.
    shrunk_from: Vec<String>,
}

impl<'a> Report<'a> {
    pub fn new(problem: &'a Problem, failure: Failure) -> Self {
        Self { problem, first_case: failure.case.clone(), failure, shrunk_from: Vec::new() }
    }

    /// How to answer inputs like the one that failed, if the problem file can.
    fn method(&self) -> Option<Method> {
        let offer = &self.problem.offer;
        // With a sweep and no second method, the brute force is fast enough at any size.
        let answers_any_size = offer.second_method.is_some() || offer.sweep.is_some();
        self.first_case.value.as_ref()?;
        match self.first_case.origin {
            Origin::Sample { .. } => Some(Method::InAHelper),
            Origin::Stress => Some(Method::BruteForce),
            Origin::Sizes if answers_any_size => Some(Method::Fastest),
            Origin::Sizes | Origin::Heavy | Origin::Written => None,
        }
    }

    /// Outside stress, size itself is what breaks a limit, so a smaller input would explain less.
    pub(crate) fn can_shrink(&self) -> bool {
        let is_about_size =
            self.first_case.origin != Origin::Stress && self.failure.verdict.is_a_limit();
        self.problem.offer.simpler.is_some() && self.method().is_some() && !is_about_size
    }

    /// The report on the simplest input that could be found to get the same verdict.
    pub fn shrunk(mut self) -> Self {
        if self.can_shrink() {
            if let Err(trouble) = self.shrink() {
                self.failure.note = Some(trouble);
            }
        }
        self
    }

    /// The same, but a sample is shown as it is, unless it is too long for that.
    pub(crate) fn shrunk_if_long(self) -> Self {
        if self.first_case.is_a_sample() && !self.failure.has_a_long_input() {
            return self;
        }
        self.shrunk()
    }

    fn shrink(&mut self) -> Result<(), String> {
        let (Some(simpler), Some(method)) = (&self.problem.offer.simpler, self.method()) else {
            return Ok(());
        };
        self.problem.check_the_lines_against_the_samples()?;
        let (name, start) = (format!("{}, shrunk", self.first_case.name), Instant::now());
        'step: while let Some(input) = &self.failure.case.value {
            let candidates = guarded("simpler", &name, || simpler(input))?;
            for candidate in candidates {
                if start.elapsed() > SHRINKING_TIME {
                    break;
                }
                let candidate = Generated::new(&name, candidate);
                if let Some(failure) = self.same_failure(candidate, method) {
                    self.shrunk_from.push(self.failure.case.input_text());
                    self.failure = failure;
                    continue 'step;
                }
            }
            break;
        }
        Ok(())
    }

    /// An input that cannot be answered or judged is passed over, as one that passes is.
    fn same_failure(&self, candidate: Generated, method: Method) -> Option<Failure> {
        let unanswered = self.problem.unanswered(candidate, Origin::Written).ok()?;
        let case = self.problem.case(unanswered, method).ok()?;
        self.problem.check_that_it_reads_back(&case.name, &case.input_text()).ok()?;
        let failure = judge(&self.failure.program, &case).ok()??;
        (failure.verdict == self.failure.verdict).then_some(failure)
    }

    pub fn text(mut self) -> String {
        let play = self.best_play();
        self.text_with(play)
    }

    pub(crate) fn without_the_game(self) -> String {
        self.text_with(None)
    }

    fn text_with(self, play: Option<Play>) -> String {
        let Self { problem, first_case, failure, .. } = self;
        let (mut header, mut footer) = (vec![failure.headline()], Vec::new());
        let is_shrunk = failure.case.input != first_case.input;
        if is_shrunk {
            header.push(format!("shrunk from {}", first_case.name));
        } else {
            footer.push(format!("case: {}", first_case.name));
        }
        let is_generated = matches!(first_case.origin, Origin::Stress | Origin::Sizes);
        if is_shrunk || is_generated {
            let folder = project_root().join("samples").join(&problem.name);
            let stem = format!("stress_{}", first_case.file_stem());
            if let Ok(command) = failure.save_as(&folder, &stem) {
                footer.push(format!("save as a sample: {command}"));
            }
        }
        if let Some(note) = &failure.note {
            footer.push(format!("note: {note}"));
        }
        let (header, footer) = (header.join("\n"), footer.join("\n"));
        fitted(&|end_lines| {
            let game = play.as_ref().map_or(String::new(), |play| play.shortened(end_lines));
            format!("{header}\n{}\n{game}{footer}", failure.details(end_lines))
        })
    }

    /// A helper searches the game, so that no fault in the game's code can lose the verdict.
    fn best_play(&mut self) -> Option<Play> {
        let has_a_game = self.problem.offer.game.is_some() && self.method().is_some();
        if !has_a_game || self.failure.verdict != Verdict::WrongAnswer {
            return None;
        }
        let case = &self.failure.case;
        let mut subject = Subject::new(&case.name, case.input_text());
        if !self.problem.can_parse() {
            subject.shrunk_from = self.shrunk_from.clone();
        }
        match Helper::new(self.problem).ask(BestPlay, &subject) {
            Ok(play) => Some(play),
            Err(PartError::TooLarge(_)) => None,
            Err(PartError::Broken(trouble)) => {
                self.failure.note = Some(trouble);
                None
            }
        }
    }
}
