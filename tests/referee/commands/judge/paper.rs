//! The questions that every program of a class is put. Each is made once, when it is first needed.

use std::rc::Rc;

use crate::catalog::{Problem, Question, Questions, Stage};
use crate::kit::parts::Depth::Quick;

/// The questions of one stage.
pub struct Paper<'a> {
    pub stage: Stage,
    problem: &'a Problem,
    made: Vec<Result<Rc<Question>, String>>,
    /// `None` until a program reaches this stage.
    to_make: Option<Result<Questions<'a>, String>>,
}

impl<'a> Paper<'a> {
    /// One for each stage that the problem has.
    pub fn all_of(problem: &'a Problem) -> Vec<Self> {
        let stages = Stage::IN_ORDER.into_iter().filter(|stage| stage.applies_to(problem));
        stages.map(|stage| Self::new(problem, stage)).collect()
    }

    fn new(problem: &'a Problem, stage: Stage) -> Self {
        // Listing the samples costs nothing, and tells at once whether there are any.
        let to_make = (stage == Stage::Samples).then(|| stage.questions(problem, Quick));
        Self { stage, problem, made: Vec::new(), to_make }
    }

    pub fn is_known_to_be_empty(&self) -> bool {
        self.made.is_empty() && matches!(&self.to_make, Some(Ok(rest)) if rest.len() == 0)
    }

    pub fn length(&mut self) -> Result<usize, String> {
        Ok(self.made.len() + self.rest()?.len())
    }

    pub fn question(&mut self, index: usize) -> Result<Rc<Question>, String> {
        while self.made.len() <= index {
            let question = self.rest()?.next().expect("the index is below the length");
            self.made.push(question.map(Rc::new));
        }
        self.made[index].clone()
    }

    fn rest(&mut self) -> Result<&mut Questions<'a>, String> {
        let to_make = self.to_make.get_or_insert_with(|| self.stage.questions(self.problem, Quick));
        to_make.as_mut().map_err(|reason| reason.clone())
    }
}
