//! The parts of a problem file know only single cases, and a program gets only whole inputs. Both read
//! as a `Case`, and know a little more.

use std::ops::Deref;
use std::rc::Rc;
use std::slice;
use std::sync::Arc;

use crate::judge::Case;
use crate::kit::{registry::Input, Measure};

#[derive(Clone)]
pub struct Single {
    pub case: Case,
    pub source: Source,
    /// The part that gave its answer, if one did.
    pub(crate) answered_by: Option<&'static str>,
}

/// Where the text of a single case comes from.
#[derive(Clone)]
pub enum Source {
    /// A sample or a test. Only the text is known.
    Text,
    /// The validator made it, under the flag `generate`. Any part may be too slow or too deep for it.
    Validator { measure: Arc<Measure>, is_tiny: bool },
    /// This value of the problem file's own type.
    Value(Rc<Input>),
    /// This value, which the part `simpler` made of another case. It is kept so only where no validator
    /// can read the text, since a helper then has to take the same way to it.
    Simpler(Rc<Input>, Rc<Single>),
}

#[derive(Clone)]
pub enum Whole {
    /// Without the flag `cases`. An input whose cases are not known counts as one too.
    One(Rc<Single>),
    Joined(Rc<Case>, Vec<Rc<Single>>),
}

impl Single {
    pub fn new(case: Case, source: Source) -> Self {
        Self { case, source, answered_by: None }
    }

    pub(crate) fn set_answer(&mut self, answer: String, part: &'static str) {
        (self.case.answer, self.answered_by) = (Some(answer.into()), Some(part));
    }

    pub(crate) fn is_invented(&self) -> bool {
        matches!(self.source, Source::Validator { .. })
    }

    pub(crate) fn is_tiny(&self) -> bool {
        matches!(self.source, Source::Validator { is_tiny: true, .. })
    }
}

impl Whole {
    pub fn singles(&self) -> &[Rc<Single>] {
        match self {
            Self::One(single) => slice::from_ref(single),
            Self::Joined(_, singles) => singles,
        }
    }

    /// Those before the first comes again. From there on, a large input only repeats them.
    pub(crate) fn different_singles(&self) -> &[Rc<Single>] {
        let singles = self.singles();
        let round = (1..singles.len()).find(|&index| Rc::ptr_eq(&singles[index], &singles[0]));
        &singles[..round.unwrap_or(singles.len())]
    }

    pub(crate) fn is_invented(&self) -> bool {
        self.singles().iter().any(|single| single.is_invented())
    }
}

impl From<Case> for Whole {
    fn from(case: Case) -> Self {
        Self::One(Rc::new(Single::new(case, Source::Text)))
    }
}

impl Deref for Single {
    type Target = Case;

    fn deref(&self) -> &Case {
        &self.case
    }
}

impl Deref for Whole {
    type Target = Case;

    fn deref(&self) -> &Case {
        match self {
            Self::One(single) => single,
            Self::Joined(case, _) => case,
        }
    }
}
