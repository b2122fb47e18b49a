//! # Nim: every winning move (silvertests.ru, "Simple games")
//!
//! A move takes any positive number of matches from one heap. Whoever has no move loses.
//!
//! Input: `N`, then the sizes of the N heaps. 1 <= N <= 100000, 0 <= size <= 100000.
//!
//! Output: `2` if the second player wins. Otherwise `1`, the number of winning first moves, and a
//! line `heap amount` for each of them, in order: the heap's place, from 1, and the matches taken.
//!
//! Example: `2  3 5` gives the lines `1`, `1` and `2 2`.
//!
//! Reading: a heap may be empty. No heaps at all is allowed too, and the second player wins.
//!
//! Submit: we know of no judge but silvertests.ru.
//!
//! ## Why it works
//!
//! Let x be the xor of the heaps' sizes. To make the xor 0, a heap of size h has to become h xor x,
//! and that is a move if it is less than h. With x = 0 no heap has such a move. Otherwise every
//! heap whose size has the highest bit of x has one.
//!
//! So from x = 0 every move leaves a nonzero xor, and the opponent can restore 0, down to the empty
//! table. The mover loses exactly when x = 0, and these moves, at most one a heap, are all the
//! winning ones.
//!
//! Cost: O(N). The answer is printed in one piece, since `println!` makes a system call a line.

use std::fmt;

use itertools::Itertools;
#[cfg(not(feature = "local"))]
use proconio::input;
#[cfg(feature = "local")]
use simple_games::input;

struct Move {
    heap: usize,
    amount: u64,
}

impl fmt::Display for Move {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{} {}", self.heap, self.amount)
    }
}

fn main() {
    input! { heap_count: usize, heaps: [u64; heap_count] }
    let moves = winning_moves(&heaps);
    if moves.is_empty() {
        println!("2");
    } else {
        println!("1\n{}\n{}", moves.len(), moves.iter().join("\n"));
    }
}

fn winning_moves(heaps: &[u64]) -> Vec<Move> {
    let nim_sum = heaps.iter().fold(0, |xor, heap| xor ^ heap);
    (1..)
        .zip(heaps)
        .filter(|&(_, &size)| size ^ nim_sum < size)
        .map(|(heap, &size)| Move { heap, amount: size - (size ^ nim_sum) })
        .collect()
}
