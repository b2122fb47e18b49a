//! Picks counts and values from across a statement's range.

use std::collections::BTreeSet;
use std::ops::RangeInclusive;

use fastrand::Rng;
use itertools::iproduct;

use super::parts::Named;

pub type Bounds = RangeInclusive<u64>;

/// Makes the inputs of one intent.
pub type Shape<I> = fn(&mut Rng) -> Vec<I>;

/// A sweep: the inputs of each shape, under its name.
pub fn shapes<I>(rng: &mut Rng, shapes: &[Named<Shape<I>>]) -> Vec<Named<I>> {
    let mut sweep = Vec::new();
    for &(name, shape) in shapes {
        for input in shape(rng) {
            sweep.push((name, input));
        }
    }
    sweep
}

/// Where mistakes show: both bounds, every power of two between them, and the neighbours of each.
pub fn landmarks(bounds: Bounds) -> Vec<u64> {
    let powers = (0..u64::BITS).map(|exponent| 1 << exponent);
    let mut numbers = BTreeSet::new();
    for centre in powers.chain([*bounds.start(), *bounds.end()]) {
        numbers.extend([centre.saturating_sub(1), centre, centre.saturating_add(1)]);
    }
    numbers.into_iter().filter(|number| bounds.contains(number)).collect()
}

/// Each landmark of the first range with an unrelated one of the second, and the four corners.
pub fn crossed(rng: &mut Rng, first: Bounds, second: Bounds) -> Vec<(u64, u64)> {
    let corners = iproduct!([*first.start(), *first.end()], [*second.start(), *second.end()]);
    let mut partners = landmarks(second);
    rng.shuffle(&mut partners);
    landmarks(first).into_iter().zip(partners.into_iter().cycle()).chain(corners).collect()
}

/// The list with one item changed.
pub fn replaced<T: Clone>(list: &[T], index: usize, item: T) -> Vec<T> {
    let mut list = list.to_vec();
    list[index] = item;
    list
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
        if holds(middle) {
            high = middle;
        } else {
            low = middle + 1;
        }
    }
    low
}
