//! Picks counts and values from across a statement's range.

use std::collections::BTreeSet;
use std::ops::RangeInclusive;

use fastrand::Rng;

pub type Bounds = RangeInclusive<u64>;

/// Where mistakes show: both bounds, every power of two between them, and the neighbours of each.
pub fn landmarks(bounds: Bounds) -> Vec<u64> {
    let centres = (0..u64::BITS).map(|power| 1 << power).chain([*bounds.start(), *bounds.end()]);
    let near = centres.flat_map(|at: u64| [at.saturating_sub(1), at, at.saturating_add(1)]);
    near.filter(|number| bounds.contains(number)).collect::<BTreeSet<_>>().into_iter().collect()
}

/// Each landmark of the first range with an unrelated one of the second, and the four corners.
pub fn crossed(rng: &mut Rng, first: Bounds, second: Bounds) -> Vec<(u64, u64)> {
    let corners =
        [*first.start(), *first.end()].map(|a| [(a, *second.start()), (a, *second.end())]);
    let mut partners = landmarks(second);
    rng.shuffle(&mut partners);
    landmarks(first).into_iter().zip(partners.into_iter().cycle()).chain(corners.concat()).collect()
}

/// A number whose every order of magnitude is equally likely.
pub fn any_size(rng: &mut Rng, bounds: Bounds) -> u64 {
    let span = bounds.end() - bounds.start();
    let halvings = rng.u32(0..=span.max(1).ilog2());
    bounds.start() + rng.u64(0..=span >> halvings)
}

pub fn noise(rng: &mut Rng, count: u64, values: Bounds) -> Vec<u64> {
    (0..count).map(|_| rng.u64(values.clone())).collect()
}

/// The least number at which something that stays true becomes true, or else the upper bound.
pub fn threshold(bounds: Bounds, mut holds: impl FnMut(u64) -> bool) -> u64 {
    let (mut low, mut high) = bounds.into_inner();
    while low < high {
        let middle = low + (high - low) / 2;
        (low, high) = if holds(middle) { (low, middle) } else { (middle + 1, high) };
    }
    low
}
