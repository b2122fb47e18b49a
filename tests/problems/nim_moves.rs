//! The rules and most generators are in `match_heaps`, where a position is the size of each heap.
//! The second method cuts each heap so that every power of two is paired.

use fastrand::Rng;

use super::match_heaps::{
    game, input, moves, pairing_moves, practice, random, simpler, small, sweep, turn,
    unpaired_powers, validator, why_by_the_xor, Heaps, Take, MOST,
};
use super::{offer, Known};
use crate::judge::Case;
use crate::kit::{abridged, counted, several, strings, Search};

offer!(
    input, validator, game, brute_force, second_method, why, small, random, practice, simpler,
    sweep, largest, outcomes, outcome, extremes, refusals; strict
);

// Rules

fn answer(winning: &[Take]) -> String {
    if winning.is_empty() {
        return "2".into();
    }
    let mut answer = format!("1\n{}\n", winning.len());
    for (heap, amount) in winning {
        answer += &format!("{heap} {amount}\n");
    }
    answer
}

fn brute_force(heaps: &Heaps) -> String {
    let mut search = Search::new(turn);
    let mut winning = Vec::new();
    for (take, next) in moves(heaps) {
        if search.score(next) < 0 {
            winning.push(take);
        }
    }
    answer(&winning)
}

// Second method

fn second_method(heaps: &Heaps) -> String {
    answer(&pairing_moves(heaps))
}

// Why

fn why(heaps: &Heaps) -> String {
    let by_the_xor = why_by_the_xor(heaps);
    let Some(&highest_bit) = unpaired_powers(heaps).last() else {
        return by_the_xor;
    };
    let winning = pairing_moves(heaps);
    format!(
        "{by_the_xor}\n\
         a heap has one such move if its size has the xor's highest bit, {highest_bit}\n\
         that holds for {}, numbered {}",
        several(winning.len(), "heap"),
        abridged(winning.iter().map(|(heap, _)| heap))
    )
}

// Generators for sizes

/// From an odd number of equal heaps, taking a whole heap leaves pairs and wins. Taking part of
/// one lets the opponent take the rest and leave the pairs.
fn largest(_: &mut Rng, scale: usize) -> Vec<Known<Heaps>> {
    let count = MOST as usize * scale;
    let odd = [vec![MOST; count - 1], vec![0]].concat();
    let whole_heaps = Vec::from_iter((1..count).map(|heap| (heap, MOST)));
    vec![
        ("every_heap_wins", odd, answer(&whole_heaps)),
        ("all_in_pairs", vec![MOST; count], "2".into()),
    ]
}

// The rest

fn outcomes() -> Vec<String> {
    strings(["no winning move", "one winning move", "several winning moves"])
}

fn outcome(_: &Heaps, answer: &str) -> String {
    let winning_moves = answer.lines().skip(2).count();
    match winning_moves {
        0 => "no winning move".into(),
        1 => "one winning move".into(),
        _ => "several winning moves".into(),
    }
}

fn extremes() -> Vec<Case> {
    vec![Case::new(counted(&[u64::MAX]), format!("1\n1\n1 {}", u64::MAX))]
}

fn refusals() -> Vec<(&'static str, &'static str)> {
    vec![("1\n5\n6", r#"line 3: heaps: expected the end of the input, found an extra "6""#)]
}
