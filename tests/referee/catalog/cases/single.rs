//! The parts of a problem file know only single cases, and a program gets only whole inputs. Both read
//! as a `Case`, and know a little more.

use std::ops::Deref;
use std::rc::Rc;
use std::slice;

use crate::judge::Case;
use crate::kit::registry::Input;

#[derive(Clone)]
pub struct Single {
    pub case: Case,
    pub source: Source,
}

/// Where the text of a single case comes from.
#[derive(Clone)]
pub enum Source {
    /// A sample or a test. Only the text is known.
    Text,
    /// The validator made it, under the flag `generate`.
    Validator,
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
    pub(crate) fn is_invented(&self) -> bool {
        matches!(self.source, Source::Validator)
    }
}

impl Whole {
    pub fn singles(&self) -> &[Rc<Single>] {
        match self {
            Self::One(single) => slice::from_ref(single),
            Self::Joined(_, singles) => singles,
        }
    }
}

impl From<Case> for Whole {
    fn from(case: Case) -> Self {
        Self::One(Rc::new(Single { case, source: Source::Text }))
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
