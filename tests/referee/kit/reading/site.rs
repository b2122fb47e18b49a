//! Tells the values of an input apart, by the place in the validator that asks for each.

use std::borrow::Cow;
use std::hash::{Hash, Hasher};
use std::panic::Location;

use serde::{Deserialize, Serialize};

/// All the items of a list have one site.
#[derive(Clone, Copy, Eq)]
pub(crate) struct Site {
    call: &'static Location<'static>,
    /// It tells apart the numbers of one call, and the length of a word from its letters.
    index: u32,
}

/// A site as plain values, which a helper can send.
#[derive(Clone, PartialEq, Eq, Hash, PartialOrd, Ord, Serialize, Deserialize)]
pub(crate) struct Place {
    line: u32,
    column: u32,
    index: u32,
    file: Cow<'static, str>,
}

impl Site {
    #[inline]
    #[track_caller]
    pub(super) fn of_the_call() -> Self {
        Self { call: Location::caller(), index: 0 }
    }

    #[inline]
    pub fn with_the_index(self, index: usize) -> Self {
        Self { index: index as u32, ..self }
    }

    pub(super) fn place(self) -> Place {
        let Self { call, index } = self;
        Place { line: call.line(), column: call.column(), index, file: call.file().into() }
    }
}

impl Place {
    /// Such as `tests/problems/nim.rs:8`.
    pub fn line(&self) -> String {
        format!("{}:{}", self.file, self.line)
    }
}

// A site is looked up for each value, so these two spare themselves the file's name where they can.

impl PartialEq for Site {
    #[inline]
    fn eq(&self, other: &Self) -> bool {
        self.index == other.index
            && (std::ptr::eq(self.call, other.call) || self.call == other.call)
    }
}

impl Hash for Site {
    #[inline]
    fn hash<H: Hasher>(&self, state: &mut H) {
        (self.call.line(), self.call.column(), self.index).hash(state);
    }
}
