//! The rules and most generators are in `match_heaps`, where a position is the size of each heap.
//! The second method counts the heaps that hold each power of two.

use fastrand::Rng;

use super::match_heaps::{
    game, input, practice, random, simpler, small, sweep, unpaired_powers, validator,
    why_by_the_xor, Heaps, ANSWERS, MOST,
};
use super::{offer, Known};
use crate::judge::Case;
use crate::kit::{counted, noise, strings, winner, Score};

offer!(
    input, validator, game, brute_force, second_method, why, small, random, practice, simpler,
    sweep, largest, outcomes, extremes, refusals, theorems; strict
);

// Rules

fn brute_force(heaps: &Heaps) -> String {
    game(heaps).answer()
}

// Second method

fn second_method(heaps: &Heaps) -> String {
    winner(unpaired_powers(heaps).len() as Score, ANSWERS)
}

// Why

fn why(heaps: &Heaps) -> String {
    why_by_the_xor(heaps)
}

// Generators for sizes

/// Equal heaps cancel, since a move in one is answered in the other.
fn largest(rng: &mut Rng, scale: usize) -> Vec<Known<Heaps>> {
    let count = MOST * scale as u64;
    vec![
        ("all_in_pairs", pairs_and(rng, count, [MOST; 2]), "2".into()),
        ("past_16_bits", pairs_and(rng, count, [65_537, 1]), "1".into()),
    ]
}

fn pairs_and(rng: &mut Rng, count: u64, two_more: [u64; 2]) -> Heaps {
    let half = noise(rng, count / 2 - 1, 1..=MOST);
    let mut heaps = [&half[..], &half, &two_more].concat();
    rng.shuffle(&mut heaps);
    heaps
}

// The rest

fn outcomes() -> Vec<String> {
    strings(ANSWERS)
}

fn extremes() -> Vec<Case> {
    vec![Case::new(counted(&[u64::MAX, u64::MAX / 2]), 1)]
}

fn refusals() -> Vec<(&'static str, &'static str)> {
    vec![
        ("2\n1 x", r#"line 2: heaps: expected a non-negative integer, found "x""#),
        ("2\n1 1 1", r#"line 2: heaps: expected the end of the input, found an extra "1""#),
    ]
}

fn theorems() -> Vec<(&'static str, fn())> {
    vec![("the_xor_outgrows_the_heaps", the_xor_outgrows_the_heaps)]
}

/// A table with an entry for each size of a heap is too short for the xor. The sweep shows it.
fn the_xor_outgrows_the_heaps() {
    let mut xors = Vec::new();
    for (_, heaps) in sweep(&mut Rng::with_seed(0)) {
        xors.push(unpaired_powers(&heaps).iter().sum::<u64>());
    }
    assert!(xors.contains(&(MOST + 1)) && xors.contains(&(MOST.next_power_of_two() - 1)));
}
