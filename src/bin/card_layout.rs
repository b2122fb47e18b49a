//! # Laying out cards (silvertests.ru, "Simple games")
//!
//! A deck has colours 1 to 4 and numbers 1 to 9. A card may go down if it is a 5, or if the table
//! holds its number in another colour, or its colour numbered one higher or lower.
//!
//! Input: `K`, then K cards on the table; `N`, then N cards in the hand. A card is `colour number`,
//! and all are different. 0 <= K <= 35, 1 <= N <= 36.
//!
//! Output: the most cards that can be laid down, one after another.
//!
//! Example: `0  4  2 8  1 5  3 6  1 6` gives `3`.
//!
//! Reading: the table need not be one that legal play could reach. An empty hand is allowed too.
//!
//! Submit: we know of no judge but silvertests.ru.
//!
//! ## Why it works
//!
//! Laying a card down never stops another from going down, so there is nothing to choose: lay all
//! that can be laid. That is a flood fill. It starts from the table and from the fives in the hand,
//! and each card that is down frees its neighbours in the hand, which free theirs in turn.
//!
//! Cost: O((K + N) N), since each card that is down looks through the hand. The deck has only 36.

use std::collections::HashSet;

#[cfg(feature = "local")]
use simple_games::{input, require};
#[cfg(not(feature = "local"))]
use {proconio::input, std::assert as require};

/// A colour and a number.
type Card = (u64, u64);

fn main() {
    input! {
        table_count: usize,
        table: [(u64, u64); table_count],
        hand_count: usize,
        hand: [(u64, u64); hand_count],
    }
    let mut seen = HashSet::new();
    for &(colour, number) in table.iter().chain(&hand) {
        require!(
            (1..=4).contains(&colour) && (1..=9).contains(&number),
            "card {} {}: expected a colour from 1 to 4 and a number from 1 to 9",
            colour,
            number
        );
        require!(
            seen.insert((colour, number)),
            "card {} {}: expected once, found twice",
            colour,
            number
        );
    }
    println!("{}", cards_laid(&table, &hand));
}

fn cards_laid(table: &[Card], hand: &[Card]) -> usize {
    let (mut down, mut held): (Vec<Card>, Vec<Card>) = hand.iter().partition(|card| card.1 == 5);
    down.extend(table);
    while let Some((colour, number)) = down.pop() {
        held.retain(|&card| {
            let freed = card.1 == number || (card.0 == colour && card.1.abs_diff(number) == 1);
            if freed {
                down.push(card);
            }
            !freed
        });
    }
    hand.len() - held.len()
}
