//! What a generator can be asked for, and what it gives. A helper can send all of these.

use serde::{Deserialize, Serialize};

use super::scale::NO_LIMIT;
use crate::kit::Measure;

#[derive(Clone, Copy, Serialize, Deserialize)]
pub enum Order {
    Small { count: usize },
    Random,
    Powers,
    Large { most_cases: u64 },
}

/// How far the counts and the other values may go from their simplest, whatever their bounds are.
#[derive(Clone, Copy, Serialize, Deserialize)]
pub struct Ceiling {
    pub(super) count: i128,
    pub(super) value: i128,
}

/// One input.
#[derive(Default, Serialize, Deserialize)]
pub struct Invention {
    /// Only a large input under the flag `cases` has more than one.
    pub different: Vec<InventedCase>,
    /// How many cases it has. They are the different ones, over and over.
    pub cases: usize,
    /// For a large input, the name of its plan.
    pub plan_name: String,
    /// For a random input, the number of its plan and its step in that plan's climb.
    pub plan: usize,
    pub step: usize,
}

#[derive(Serialize, Deserialize)]
pub struct InventedCase {
    pub text: String,
    pub(crate) measure: Measure,
    /// It is so small that no part can fail on it for its size.
    pub(crate) is_tiny: bool,
}

/// Why there are fewer inputs or shorter ones than were ordered.
#[derive(Debug, PartialEq, Serialize, Deserialize)]
pub enum Shortfall {
    /// Even the simplest input has more than `MOST_VALUES`.
    AllTooLong,
    /// The largest were cut down to that many.
    CutDown,
    OutOfTime,
}

impl Order {
    /// Where the validator is too slow or too deep under one of these, it may manage under the next.
    pub(crate) fn ceilings(self) -> &'static [Ceiling] {
        match self {
            Self::Small { .. } | Self::Powers => &[Ceiling::NONE],
            Self::Random => &[Ceiling::NONE, Ceiling::LOW],
            Self::Large { .. } => &[Ceiling::NONE, Ceiling::HIGH, Ceiling::LOW],
        }
    }
}

impl Ceiling {
    pub const NONE: Self = Self { count: NO_LIMIT, value: NO_LIMIT };
    /// For a validator that is quadratic in a count, or takes the root of a value in steps.
    const HIGH: Self = Self { count: 9999, value: 1_000_000_000_000 };
    /// For one that is cubic in a count, or linear in a value.
    const LOW: Self = Self { count: 99, value: 1_000_000 };
}

impl From<InventedCase> for Invention {
    fn from(case: InventedCase) -> Self {
        Self { different: vec![case], cases: 1, ..Self::default() }
    }
}
