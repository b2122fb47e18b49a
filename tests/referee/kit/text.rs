//! Lists small inputs, and writes inputs and lists as text.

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

/// The items with spaces between them, but only the ends of a long list: "1 2 3 4 5 6 ... 99 100".
pub fn abridged<T: Display>(items: impl IntoIterator<Item = T>) -> String {
    let items = strings(items);
    if items.len() <= 10 {
        return items.join(" ");
    }
    format!("{} ... {}", items[..6].join(" "), items[items.len() - 2..].join(" "))
}

/// Such as "1 bun" or "3 buns".
pub fn several(count: usize, noun: &str) -> String {
    format!("{count} {noun}{}", if count == 1 { "" } else { "s" })
}

/// "even" or "odd".
pub fn parity(number: usize) -> &'static str {
    if number % 2 == 0 {
        "even"
    } else {
        "odd"
    }
}
