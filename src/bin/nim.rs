//! # Nim (silvertests.ru, "Simple games")
//!
//! A move takes any positive number of matches from one heap. Whoever has no move loses.
//!
//! Input: `N`, then the sizes of the N heaps. 1 <= N <= 100000, 0 <= size <= 100000.
//!
//! Output: the winner, `1` or `2`.
//!
//! Example: `3  1 2 3` gives `2`.
//!
//! Reading: a heap may be empty. No heaps at all is allowed too, and the second player wins.
//!
//! Submit: we know of no judge but silvertests.ru.
//!
//! ## Why it works
//!
//! Let x be the xor of the heaps' sizes. A move changes exactly one heap, so from x = 0 it always
//! leads to a nonzero xor. From any other x, pick a heap whose size h has the highest bit of x.
//! Then h xor x loses that bit and keeps those above it, so it is less than h, and cutting the heap
//! down to it makes the xor 0.
//!
//! ```text
//! heap 1   3 = 011        011
//! heap 2   5 = 101   ->   011   which is 101 xor 110: take 2 from heap 2
//! xor          110        000
//! ```
//!
//! So a player who sees a nonzero xor can hand over x = 0 every time. The empty table, where the
//! mover loses, has x = 0.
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
