//! A position is the two cards. There is no move to search, so the brute force looks them up in the
//! statement's order, and there is no second method.

use std::cmp::Ordering;

use fastrand::Rng;
use itertools::{iproduct, Itertools};

use super::{offer, Depth, Named};
use crate::kit::{line, shapes, strings, Lines, Valid};

offer!(
    input, validator, brute_force, steps, why, small, sweep, outcomes, refusals; strict
);

// Input

/// Alice's and the Captain's.
type Cards = [u64; 2];

fn input(cards: &Cards) -> String {
    line(cards)
}

fn validator(lines: &mut Lines) -> Valid<Cards> {
    lines.numbers([1..=13, 1..=13])
}

// Rules

const WEAK_TO_STRONG: [u64; 13] = [2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 1];

fn strongest(cards: &Cards) -> u64 {
    WEAK_TO_STRONG.into_iter().rfind(|card| cards.contains(card)).unwrap()
}

fn brute_force(cards: &Cards) -> String {
    match cards.map(|card| card == strongest(cards)) {
        [true, true] => "Draw".into(),
        [true, false] => "Alice".into(),
        [false, _] => "Bob".into(),
    }
}

fn steps(cards @ [alice, captain]: &Cards) -> String {
    let order = WEAK_TO_STRONG.iter().join(" ");
    let ending = if alice == captain {
        "The cards are equal".into()
    } else {
        format!("The {} is the stronger", strongest(cards))
    };
    format!("Alice: {alice}\nthe Captain (Bob): {captain}\n\nweak to strong: {order}\n{ending}\n")
}

// Why

fn why(cards: &Cards) -> String {
    let [alice, captain] = cards.map(|card| if card == 1 { 14 } else { card });
    let comparison = match alice.cmp(&captain) {
        Ordering::Greater => format!("Alice's {alice} beats the Captain's {captain}"),
        Ordering::Less => {
            format!("the Captain's {captain} beats Alice's {alice} (he is printed as Bob)")
        }
        Ordering::Equal => format!("both have {alice}, which is a draw"),
    };
    format!("only the 1, the ace, is out of numeric order, so count it as 14\n{comparison}")
}

// Generators for stress

fn small(_: Depth) -> Vec<Cards> {
    iproduct!(1..=13, 1..=13).map(Cards::from).collect()
}

// Generators for sizes

fn sweep(rng: &mut Rng) -> Vec<Named<Cards>> {
    shapes(rng, &[("ace_or_king", ace_or_king), ("close", close), ("two_digits", two_digits)])
}

fn hands_where(holds: fn(u64, u64) -> bool) -> Vec<Cards> {
    small(Depth::Quick).into_iter().filter(|&[a, b]| holds(a.min(b), a.max(b))).collect()
}

fn ace_or_king(_: &mut Rng) -> Vec<Cards> {
    hands_where(|low, high| low == 1 || high == 13)
}

fn close(_: &mut Rng) -> Vec<Cards> {
    hands_where(|low, high| low > 1 && high < 13 && high - low <= 1)
}

/// As words, these come before "2".
fn two_digits(_: &mut Rng) -> Vec<Cards> {
    hands_where(|low, high| low == 2 && (10..13).contains(&high))
}

// The rest

fn outcomes() -> Vec<String> {
    strings(["Alice", "Bob", "Draw"])
}

fn refusals() -> Vec<(&'static str, &'static str)> {
    vec![
        ("0 5", "card of Alice: expected 1 to 13, found 0"),
        ("5 14", "card of the Captain: expected 1 to 13, found 14"),
    ]
}
