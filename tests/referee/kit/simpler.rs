//! Steps for shrinking: boldest first, and only a few dozen even for a list of any length.

use std::ops::Range;

use super::replaced;

/// Up to this length, a list is also simplified item by item.
const SHORT: usize = 100;

/// Some numbers in `least..value`, by steps down that halve each time.
pub fn below(value: u64, least: u64) -> Vec<u64> {
    let mut numbers = Vec::new();
    let mut step = value - least;
    while step > 0 {
        numbers.push(value - step);
        step /= 2;
    }
    numbers
}

/// Stretches to cut from the end, the middle or the start of a list, leaving at least `least`.
pub fn cuts(length: usize, least: usize) -> Vec<Range<usize>> {
    let mut cuts = Vec::new();
    for exponent in (0..usize::BITS).rev() {
        let size = 1 << exponent;
        if size + least > length {
            continue;
        }
        if size == 1 && length <= SHORT {
            cuts.extend((0..length).map(|i| i..i + 1));
        } else {
            let left = length - size;
            cuts.extend([left, left / 2, 0].map(|from| from..from + size));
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
    let mut lists = Vec::new();
    if list.len() > SHORT {
        let highest = list.iter().copied().fold(least, u64::max);
        for cap in below(highest, least) {
            lists.push(list.iter().map(|&value| value.min(cap)).collect());
        }
    } else {
        for (i, &value) in list.iter().enumerate() {
            for lowered in below(value, least) {
                lists.push(replaced(list, i, lowered));
            }
        }
    }
    lists
}

/// A non-empty list with fewer numbers or lower ones.
pub fn reduced(list: &[u64], least: u64) -> Vec<Vec<u64>> {
    shorter(list, 1).into_iter().chain(lower(list, least)).collect()
}
