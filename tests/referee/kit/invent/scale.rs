//! Says how large an input is to be.

/// The distance of any value from its simplest one is a `u64`.
pub(super) const NO_LIMIT: i128 = u64::MAX as i128;

/// The two limits are distances from the simplest value.
#[derive(Clone, Copy)]
pub(super) struct Scale {
    pub counts: Counts,
    pub farthest_count: i128,
    pub farthest_value: i128,
    pub most_values: usize,
}

#[derive(Clone, Copy)]
pub(super) enum Counts {
    /// In the upper half of their range. One that each line has anew may be anywhere in it.
    High,
    Highest,
    /// From the first number to the second, or as near to that as their bounds allow.
    Within(i128, i128),
    /// All are highest but one, which has this index among the counts in the order of the input.
    AllBut(usize, Lower),
}

/// What a count is when it leaves the room to the others.
#[derive(Clone, Copy)]
pub(super) enum Lower {
    Root,
    Lowest,
    NextToHighest,
    Between,
}
