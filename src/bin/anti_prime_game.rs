//! # anti primenumber game (yukicoder No. 1208, by simasima_71)
//!
//! A move takes stones from the leftmost non-empty pile and must not leave a prime number in it.
//! Each stone scores 1, and whoever empties a pile pays a penalty of M. The higher score wins, and
//! a tie goes to the second player.
//!
//! Input: `N M`, then the sizes Ai of the N piles. 1 <= N <= 200000, 0 <= M <= 10^12,
//! 1 <= Ai <= 10^12.
//!
//! Output: the winner, `First` or `Second`.
//!
//! Example: `3 2  6 3 2` gives `First`.
//!
//! Reading: N = 0 is allowed too. It is a tie, so `Second`.
//!
//! Submit: https://yukicoder.me/problems/no/1208
//!
//! ## Why it works
//!
//! Whoever first moves on a pile of a >= 2 stones wins. Emptying that pile has some price B under
//! best play: the penalty M, plus the lead that the opponent gets by starting the later piles. The
//! mover can choose who pays it, since neither 0 nor 1 is prime:
//!
//! ```text
//! take all a stones, and pay B            lead a - B
//! leave one, which the opponent takes     lead (a - 1) - (1 - B)
//! ```
//!
//! Whatever B is, the two leads add up to 2(a - 1). So the better one is at least a - 1 >= 1.
//!
//! Before that pile there are only piles of one stone. Those moves are forced, each is worth 1 - M,
//! and they cancel in pairs. After an even number of them First moves on the larger pile, and wins.
//! After an odd number Second does, and gains at least 1. First's one extra move earned at most 1,
//! and a tie goes to Second. So only the parity of the leading piles of one stone matters.
//!
//! If all piles have one stone, First's lead is 0 for even N and 1 - M for odd N. First then wins
//! exactly when N is odd and M = 0.
//!
//! Cost: O(N).

#[cfg(feature = "local")]
use simple_games::{input, require};
#[cfg(not(feature = "local"))]
use {proconio::input, std::assert as require};

fn main() {
    input! { pile_count: usize, penalty: u64, piles: [u64; pile_count] }
    for (i, &stones) in (1..).zip(&piles) {
        require!(stones > 0, "pile {}: expected at least one stone, found 0", i);
    }
    println!("{}", if first_wins(&piles, penalty) { "First" } else { "Second" });
}

fn first_wins(piles: &[u64], penalty: u64) -> bool {
    match piles.iter().position(|&stones| stones > 1) {
        Some(forced_moves) => forced_moves % 2 == 0,
        None => piles.len() % 2 == 1 && penalty == 0,
    }
}
