//! # Pawn and diagonal (silvertests.ru, "Simple games")
//!
//! The players alternately move a pawn up or right from the bottom-left square of an N by N board.
//! On the diagonal it stops, and the first player is paid the number under it. The first player
//! wants that payment high, and the second wants it low.
//!
//! Input: `N`, then the N numbers on the diagonal. 1 <= N <= 100, 1 <= number <= 100.
//!
//! Output: the payment that the first player can guarantee.
//!
//! Example: `8  3 1 4 1 5 9 2 6` gives `5`.
//!
//! Reading: the diagonal runs from top-left to bottom-right. With N = 1 the pawn starts on it. A
//! negative payment is allowed too.
//!
//! Submit: we know of no judge but silvertests.ru.
//!
//! ## Why it works
//!
//! The squares that the pawn P can still reach form a stretch of the diagonal, and a move cuts one
//! end off it. Answering each move at the opposite end keeps the middle where it is:
//!
//! ```text
//! a . . .        a . . .        - . . .
//! . b . .   up   . b . .  right . b . .
//! . . c .   ->   P . c .   ->   . P c .
//! P . . d        . . . -        . . . -
//! ```
//!
//! With N even the first player is paid the larger of the two middle numbers: one cut makes it the
//! centre, and answering keeps it there. There is no more to be had, since the second player can
//! answer too, until just those two are left.
//!
//! With N odd the first move leaves an even stretch, whose middle numbers are the centre and one of
//! its neighbours. Now the second player chooses, and holds the payment to the smaller of the two.
//! So the first player's move keeps the larger neighbour.
//!
//! Cost: O(1) after reading.

#[cfg(feature = "local")]
use simple_games::{input, require};
#[cfg(not(feature = "local"))]
use {proconio::input, std::assert as require};

fn main() {
    input! { size: usize, diagonal: [i64; size] }
    require!(size > 0, "board: expected a size of at least 1, found 0");
    println!("{}", payment(&diagonal));
}

fn payment(diagonal: &[i64]) -> i64 {
    let middle = diagonal.len() / 2;
    match diagonal.len() {
        1 => diagonal[0],
        size if size % 2 == 0 => diagonal[middle - 1].max(diagonal[middle]),
        _ => diagonal[middle].min(diagonal[middle - 1].max(diagonal[middle + 1])),
    }
}
