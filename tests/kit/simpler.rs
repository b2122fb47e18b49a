//! Steps for shrinking: boldest first, and only a few dozen even for a list of any length.

use std::ops::Range;

/// Up to this length, a list is also simplified item by item.
const SHORT: usize = 100;

/// Some numbers in `least..value`, by steps down that halve each time.
pub fn below(value: u64, least: u64) -> Vec<u64> {
    let steps = (0..u64::BITS).map(|halvings| (value - least) >> halvings);
    steps.take_while(|&step| step > 0).map(|step| value - step).collect()
}

/// Stretches to cut from the end, the middle or the start of a list, leaving at least `least`.
pub fn cuts(length: usize, least: usize) -> Vec<Range<usize>> {
    let mut cuts = Vec::new();
    for size in (0..usize::BITS).rev().map(|power| 1 << power) {
        match length.checked_sub(size).filter(|&left| left >= least) {
            Some(_) if size == 1 && length <= SHORT => cuts.extend((0..length).map(|i| i..i + 1)),
            Some(left) => cuts.extend([left, left / 2, 0].map(|from| from..from + size)),
            None => {}
        }
    }
    cuts
}

pub fn without<T: Clone>(list: &[T], cut: Range<usize>) -> Vec<T> {
    [&list[..cut.start], &list[cut.end..]].concat()
}

/// The list with fewer items, but at least `least` of them.
pub fn shorter<T: Clone>(list: &[T], least: usize) -> Vec<Vec<T>> {
    cuts(list.len(), least).into_iter().map(|cut| without(list, cut)).collect()
}

/// The list with lower numbers, but none below `least`.
pub fn lower(list: &[u64], least: u64) -> Vec<Vec<u64>> {
    if list.len() > SHORT {
        let caps = below(list.iter().copied().fold(least, u64::max), least).into_iter();
        return caps.map(|cap| list.iter().map(|&value| value.min(cap)).collect()).collect();
    }
    let with = |i, value| [&list[..i], &[value], &list[i + 1..]].concat();
    let lowered = |i| below(list[i], least).into_iter().map(move |value| with(i, value));
    (0..list.len()).flat_map(lowered).collect()
}

/// A non-empty list with fewer numbers or lower ones.
pub fn reduced(list: &[u64], least: u64) -> Vec<Vec<u64>> {
    shorter(list, 1).into_iter().chain(lower(list, least)).collect()
}
