//! # anti primenumber game (yukicoder No. 1208, by simasima_71)
//!
//! A move takes stones from the leftmost non-empty pile and must not leave a prime number in it.
//! Each stone scores 1, emptying a pile costs M, and the higher score wins, the second on a tie.
//!
//! Input: `N M`, then the sizes of the N piles.
//!
//! Output: the winner, `First` or `Second`.
//!
//! Example: `3 2  6 3 2` gives `First`.
//!
//! ## Why it works
//!
//! Work from the last pile back. Let `lead` be the margin of whoever starts the later piles.
//! Emptying this pile costs M and hands that margin over, `burden = M + lead` in all. With a
//! stones the mover can take them all, for `a − burden`, or leave one, so that the opponent must
//! empty the pile, for `(a − 1) − (1 − burden)`.
//!
//! The better of those two is at least their mean, a − 1. Leaving r ≥ 2 stones gives the opponent
//! the same two choices, so it earns at most (a − r) − (r − 1), which is less. Leaving 0 or 1 is
//! always legal, and so the primes never matter.
//!
//! Cost: O(N). The lead reaches 4·10^17 within the statement's bounds; `i128` holds it beyond them.

#[cfg(feature = "local")]
use simple_games::{input, require};
#[cfg(not(feature = "local"))]
use {proconio::input, std::assert as require};

fn main() {
    input! { pile_count: usize, penalty: u64, piles: [u64; pile_count] }
    for (i, &stones) in (1..).zip(&piles) {
        require!(stones > 0, "pile {}: expected at least one stone, found 0", i);
    }
    println!("{}", if first_lead(&piles, penalty) > 0 { "First" } else { "Second" });
}

fn first_lead(piles: &[u64], penalty: u64) -> i128 {
    piles.iter().rev().fold(0, |lead, &stones| {
        let stones = i128::from(stones);
        let burden = i128::from(penalty) + lead;
        let take_all = stones - burden;
        let leave_one = (stones - 1) - (1 - burden);
        if stones == 1 {
            take_all
        } else {
            take_all.max(leave_one)
        }
    })
}
