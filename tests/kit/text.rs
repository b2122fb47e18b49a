//! Lists small inputs, and writes inputs as lines.

use std::fmt::Display;
use std::ops::RangeInclusive;

use itertools::Itertools;

/// Every list of these items whose length is in the range, shortest first.
pub fn lists<T: Clone>(
    items: impl IntoIterator<Item = T>,
    lengths: RangeInclusive<usize>,
) -> Vec<Vec<T>> {
    let items = items.into_iter().collect_vec();
    let mut lists = Vec::new();
    for length in lengths {
        lists.extend(vec![items.iter().cloned(); length].into_iter().multi_cartesian_product());
    }
    lists
}

pub fn line<T: Display>(items: impl IntoIterator<Item = T>) -> String {
    items.into_iter().join(" ") + "\n"
}

/// A count, and then that many items on one line.
pub fn counted(items: &[impl Display]) -> String {
    format!("{}\n{}", items.len(), line(items))
}

pub fn strings<T: ToString>(items: impl IntoIterator<Item = T>) -> Vec<String> {
    items.into_iter().map(|item| item.to_string()).collect()
}
