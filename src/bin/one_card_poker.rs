//! # One-card poker (silvertests.ru, "Simple games")
//!
//! Alice and Captain Buran each show one card. From weak to strong the cards are 2, 3, ..., 13, 1;
//! the stronger card wins, and equal cards draw.
//!
//! Input: `A B`, Alice's card and the Captain's. 1 <= A, B <= 13.
//!
//! Output: `Alice`, `Bob` (for the Captain) or `Draw`.
//!
//! Example: `13 1` gives `Bob`.
//!
//! Reading: our copy of the statement stops before the format, so the three words are assumed. They
//! are those of the same game on AtCoder, ABC 054 A.
//!
//! Submit: https://atcoder.jp/contests/abc054/tasks/abc054_a
//!
//! ## Why it works
//!
//! Only the 1, the ace, is out of numeric order. Count it as 14 and compare.
//!
//! Cost: O(1).

use std::cmp::Ordering;

#[cfg(feature = "local")]
use simple_games::{input, require};
#[cfg(not(feature = "local"))]
use {proconio::input, std::assert as require};

fn main() {
    input! { alice: u64, captain: u64 }
    for &(player, card) in &[("Alice", alice), ("the Captain", captain)] {
        require!((1..=13).contains(&card), "card of {}: expected 1 to 13, found {}", player, card);
    }
    let result = match strength(alice).cmp(&strength(captain)) {
        Ordering::Greater => "Alice",
        Ordering::Less => "Bob",
        Ordering::Equal => "Draw",
    };
    println!("{}", result);
}

fn strength(card: u64) -> u64 {
    if card == 1 {
        14
    } else {
        card
    }
}
