//! What the games share in making inputs: listing them, writing them and shrinking them.

use std::fmt::Display;
use std::ops::RangeInclusive;

use itertools::Itertools;

/// Every list of these items whose length is in the range, shortest first.
pub fn lists<T: Clone>(
    items: impl IntoIterator<Item = T>,
    lengths: RangeInclusive<usize>,
) -> Vec<Vec<T>> {
    let items = items.into_iter().collect_vec();
    lengths
        .flat_map(|length| vec![items.clone(); length].into_iter().multi_cartesian_product())
        .collect()
}

pub fn line<T: Display>(items: impl IntoIterator<Item = T>) -> String {
    items.into_iter().join(" ") + "\n"
}

/// A count, and then that many items on one line.
pub fn counted(items: &[impl Display]) -> String {
    format!("{}\n{}", items.len(), line(items))
}

/// Some numbers in `least..value`, by steps down that halve each time.
pub fn below(value: u64, least: u64) -> Vec<u64> {
    let steps = (0..u64::BITS).map(|halvings| (value - least) >> halvings);
    steps.take_while(|&step| step > 0).map(|step| value - step).collect()
}

/// The list without one item, in every way that leaves at least `least` of them.
pub fn shorter<T: Clone>(list: &[T], least: usize) -> Vec<Vec<T>> {
    let without = |i| [&list[..i], &list[i + 1..]].concat();
    (0..list.len()).filter(|_| list.len() > least).map(without).collect()
}

/// The list with one number lowered, but not below `least`.
pub fn lower(list: &[u64], least: u64) -> Vec<Vec<u64>> {
    let with = |i, value| [&list[..i], &[value], &list[i + 1..]].concat();
    let lowered = |i| below(list[i], least).into_iter().map(move |value| with(i, value));
    (0..list.len()).flat_map(lowered).collect()
}

/// A non-empty list with one number dropped or lowered.
pub fn reduced(list: &[u64], least: u64) -> Vec<Vec<u64>> {
    [shorter(list, 1), lower(list, least)].concat()
}

pub fn strings<T: ToString>(items: impl IntoIterator<Item = T>) -> Vec<String> {
    items.into_iter().map(|item| item.to_string()).collect()
}
