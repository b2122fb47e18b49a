//! # Cards for three (silvertests.ru, "Simple games")
//!
//! Players A, B and C each hold a deck of letters, and A starts. A player whose deck is empty on
//! their turn wins; otherwise they discard their top card, and its letter says who goes next.
//!
//! Input: the decks of A, B and C, top card first, as three words of the letters `a`, `b` and `c`.
//! 1 <= length <= 100.
//!
//! Output: the winner, `A`, `B` or `C`.
//!
//! Example: `aca accc ca` gives `A`.
//!
//! Submit: https://atcoder.jp/contests/abc045/tasks/abc045_b (the same game in another story)
//!
//! ## Why it works
//!
//! Nobody has a choice, so play the game out. Every turn discards a card, so it ends. Playing one's
//! last card does not win yet: the turn has to come back.
//!
//! Cost: O(number of cards).

use proconio::marker::Chars;
#[cfg(feature = "local")]
use simple_games::{input, require};
#[cfg(not(feature = "local"))]
use {proconio::input, std::assert as require};

const PLAYERS: [char; 3] = ['A', 'B', 'C'];

fn main() {
    input! { decks: [Chars; 3] }
    for (player, deck) in PLAYERS.iter().zip(&decks) {
        for card in deck {
            require!(
                matches!(card, 'a'..='c'),
                "deck {}: expected 'a', 'b' or 'c', found {:?}",
                player,
                card
            );
        }
    }
    println!("{}", winner(&decks));
}

fn winner(decks: &[Vec<char>]) -> char {
    let mut discarded = [0; 3];
    let mut turn = 0;
    while let Some(&card) = decks[turn].get(discarded[turn]) {
        discarded[turn] += 1;
        turn = card as usize - 'a' as usize;
    }
    PLAYERS[turn]
}
