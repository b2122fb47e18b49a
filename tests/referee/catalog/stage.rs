//! The four stages of cases, which `cargo judge` and `cargo test` both go through.

use super::{Problem, Question};
use crate::kit::parts::Depth;

#[derive(Clone, Copy, PartialEq)]
pub enum Stage {
    Samples,
    Small,
    Random,
    Sizes,
}

pub type Questions<'a> = Box<dyn ExactSizeIterator<Item = Result<Question, String>> + 'a>;

impl Stage {
    pub const IN_ORDER: [Self; 4] = [Self::Samples, Self::Small, Self::Random, Self::Sizes];

    pub fn name(self) -> &'static str {
        match self {
            Self::Samples => "samples",
            Self::Small => "small",
            Self::Random => "random",
            Self::Sizes => "sizes",
        }
    }

    /// Whether the problem has what this stage is made of.
    pub fn applies_to(self, problem: &Problem) -> bool {
        let offer = &problem.offer;
        match self {
            Self::Samples => true,
            Self::Small => offer.small.is_some(),
            Self::Random => offer.random.is_some(),
            Self::Sizes => {
                offer.sweep.is_some() || offer.largest.is_some() || offer.heavy.is_some()
            }
        }
    }

    /// The sizes are all answered at once. Any other case is read or answered when its turn comes.
    pub fn questions(self, problem: &Problem, depth: Depth) -> Result<Questions<'_>, String> {
        let read = |sample| problem.sample_question(&sample);
        let answer = |draft| problem.stress_question(draft);
        Ok(match self {
            Self::Samples => Box::new(problem.samples().into_iter().map(read)),
            Self::Small => Box::new(problem.small(depth)?.into_iter().map(answer)),
            Self::Random => Box::new(problem.random(depth)?.into_iter().map(answer)),
            Self::Sizes => {
                let mut questions = problem.sizes()?;
                questions.extend(problem.heavy()?);
                Box::new(questions.into_iter().map(Ok))
            }
        })
    }
}
