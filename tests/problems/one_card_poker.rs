use fastrand::Rng;
use itertools::iproduct;

use super::{offer, Depth, Known, Named};
use crate::kit::{line, strings, Lines, Valid};

offer!(input, validator, brute_force, small, sweep, largest, outcomes, refusals; strict);

const WEAK_TO_STRONG: [u8; 13] = [2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 1];

/// Alice's and the Captain's.
type Cards = [u8; 2];

fn input(cards: &Cards) -> String {
    line(cards)
}

fn validator(lines: &mut Lines) -> Valid {
    lines.numbers([1..=13, 1..=13]).map(drop)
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

/// Every hand with an ace or a king, every close one, and 2 against the numbers of two digits.
fn sweep(_: &mut Rng) -> Vec<Named<Cards>> {
    let is_telling = |&[a, b]: &Cards| {
        a.min(b) == 1 || a.max(b) == 13 || a.abs_diff(b) <= 1 || (a.min(b) == 2 && a.max(b) >= 10)
    };
    small(Depth::Quick).into_iter().filter(is_telling).map(|cards| ("cards", cards)).collect()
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
