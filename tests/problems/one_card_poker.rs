use fastrand::Rng;
use itertools::iproduct;

use super::{offer, Depth, Known};
use crate::inputs::{line, strings};

offer!(input, brute_force, small, largest, outcomes, refusals; strict);

const WEAK_TO_STRONG: [u8; 13] = [2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 1];

/// Alice's and the Captain's.
type Cards = [u8; 2];

fn input(cards: &Cards) -> String {
    line(cards)
}

fn brute_force(cards: &Cards) -> String {
    let strongest = WEAK_TO_STRONG.into_iter().rfind(|card| cards.contains(card));
    match cards.map(|card| Some(card) == strongest) {
        [true, true] => "Draw".into(),
        [true, false] => "Alice".into(),
        [false, _] => "Bob".into(),
    }
}

fn small(_: Depth) -> Vec<Cards> {
    iproduct!(1..=13, 1..=13).map(Cards::from).collect()
}

fn largest(_: &mut Rng, _: usize) -> Vec<Known<Cards>> {
    vec![("kings", [13, 13], "Draw".into())]
}

fn outcomes() -> Vec<String> {
    strings(["Alice", "Bob", "Draw"])
}

fn refusals() -> Vec<(&'static str, &'static str)> {
    vec![
        ("0 5", "card of Alice: expected 1 to 13, found 0"),
        ("5 14", "card of the Captain: expected 1 to 13, found 14"),
    ]
}
