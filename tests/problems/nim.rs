use fastrand::Rng;
use itertools::Itertools;

use super::{offer, Depth, Known};
use crate::inputs::{counted, lists, reduced, strings};
use crate::judge::Case;
use crate::search::{winner, Search, Turn};

offer!(input, brute_force, small, random, simpler, largest, outcomes, extremes, refusals; strict);

/// Of heaps, and of matches in one.
pub const MOST: u64 = 100_000;

pub type Heaps = Vec<u64>;

pub fn input(heaps: &Heaps) -> String {
    counted(heaps)
}

/// Each move, as a heap from 1 and an amount, with the heaps that it leaves.
pub fn moves(heaps: &Heaps) -> impl Iterator<Item = ((usize, u64), Heaps)> + '_ {
    let choices = (1..).zip(heaps).flat_map(|(heap, &size)| (1..=size).map(move |n| (heap, n)));
    choices.map(|(heap, amount)| {
        let mut next = heaps.clone();
        next[heap - 1] -= amount;
        ((heap, amount), next)
    })
}

/// Sorting the heaps spares the search their orders.
pub fn turn(heaps: &Heaps) -> Turn<Heaps> {
    Turn::choose(moves(heaps).map(|(_, next)| next.into_iter().sorted().collect()))
}

fn brute_force(heaps: &Heaps) -> String {
    winner(Search::new(turn).score(heaps.clone()), ["1", "2"])
}

pub fn small(depth: Depth) -> Vec<Heaps> {
    lists(0..=depth.pick(4, 8), 1..=depth.pick(3, 4))
}

pub fn random(rng: &mut Rng, _: Depth) -> Heaps {
    let count = rng.usize(2..=6);
    let most = [40, 16, 9, 7, 5][count - 2];
    (0..count).map(|_| rng.u64(0..=most)).collect()
}

pub fn simpler(heaps: &Heaps) -> Vec<Heaps> {
    reduced(heaps, 0)
}

/// Equal heaps cancel, since a move in one is answered in the other.
fn largest(rng: &mut Rng, scale: usize) -> Vec<Known<Heaps>> {
    let half = (1..MOST as usize * scale / 2).map(|_| rng.u64(1..=MOST)).collect_vec();
    let mut pairs_and = |last_two: [u64; 2]| {
        let mut heaps = [&half[..], &half, &last_two].concat();
        rng.shuffle(&mut heaps);
        heaps
    };
    vec![
        ("all_in_pairs", pairs_and([MOST; 2]), "2".into()),
        ("past_16_bits", pairs_and([65_537, 1]), "1".into()),
    ]
}

fn outcomes() -> Vec<String> {
    strings([1, 2])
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
