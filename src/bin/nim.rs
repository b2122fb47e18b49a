//! # Nim (silvertests.ru, "Simple games")
//!
//! A move takes any positive number of matches from one heap. Whoever has no move loses.
//!
//! Input: `N`, then the sizes of the N heaps.
//!
//! Output: the winner, `1` or `2`.
//!
//! Example: `3  1 2 3` gives `2`.
//!
//! Reading: a heap may be empty.
//!
//! ## Why it works
//!
//! Let x be the xor of the heaps. A move changes exactly one heap, so from x = 0 it always leads
//! to x ≠ 0. From x ≠ 0, take a heap h that has the highest bit of x: then h xor x < h, and
//! cutting the heap down to that makes the xor 0. So a player who sees x ≠ 0 can hand over x = 0
//! every time, and the empty table, where the mover loses, has x = 0.
//!
//! Cost: O(N).

#[cfg(not(feature = "local"))]
use proconio::input;
#[cfg(feature = "local")]
use simple_games::input;

fn main() {
    input! { heap_count: usize, heaps: [u64; heap_count] }
    println!("{}", if nim_sum(&heaps) != 0 { 1 } else { 2 });
}

fn nim_sum(heaps: &[u64]) -> u64 {
    heaps.iter().fold(0, |xor, heap| xor ^ heap)
}
