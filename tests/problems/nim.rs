use fastrand::Rng;
use itertools::Itertools;

use super::{offer, Depth, Known, Named};
use crate::judge::Case;
use crate::kit::{
    any_size, best_line, counted, crossed, landmarks, lists, noise, reduced, strings, winner,
    Lines, Play, Score, Search, Turn, Valid,
};

offer!(
    input, validator, brute_force, best_play, small, random, simpler, second_method, sweep, largest,
    outcomes, extremes, refusals; strict
);

const PLAYERS: [&str; 2] = ["1", "2"];
/// Of heaps, and of matches in one.
pub const MOST: u64 = 100_000;

pub type Heaps = Vec<u64>;

pub fn input(heaps: &Heaps) -> String {
    counted(heaps)
}

pub fn validator(lines: &mut Lines) -> Valid {
    let [count] = lines.numbers([1..=MOST])?;
    lines.list(count, 0..=MOST).map(drop)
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
    winner(Search::new(turn).score(heaps.clone()), PLAYERS)
}

/// Here the heaps keep their places, so that they can be named.
pub fn best_play(heaps: &Heaps) -> Play {
    let rules = |heaps: &Heaps| Turn::choose(moves(heaps).map(|(_, next)| next));
    best_line(rules, heaps.clone(), ["First", "Second"]).until_stuck(PLAYERS, |before, after| {
        let ((heap, amount), _) = moves(before).find(|(_, next)| next == after).unwrap();
        format!("takes {amount} from heap {heap}")
    })
}

pub fn small(depth: Depth) -> Vec<Heaps> {
    lists(0..=depth.pick(4, 8), 1..=depth.pick(3, 4))
}

pub fn random(rng: &mut Rng, _: Depth) -> Heaps {
    let count = rng.usize(2..=6);
    let most = [40, 16, 9, 7, 5][count - 2];
    noise(rng, count as u64, 0..=most)
}

pub fn simpler(heaps: &Heaps) -> Vec<Heaps> {
    reduced(heaps, 0)
}

/// The powers of two that an odd number of heaps have in their binary form, from the lowest.
pub fn unpaired_powers(heaps: &Heaps) -> Vec<u64> {
    let powers = (0..=MOST.ilog2()).map(|exponent| 1 << exponent);
    powers.filter(|power| heaps.iter().filter(|&heap| heap & power != 0).count() % 2 == 1).collect()
}

/// The size that this heap would need for every power to be paired.
pub fn pairing_size(heap: u64, unpaired: &[u64]) -> u64 {
    unpaired
        .iter()
        .fold(heap, |size, &power| if heap & power != 0 { size - power } else { size + power })
}

fn second_method(heaps: &Heaps) -> String {
    winner(unpaired_powers(heaps).len() as Score, PLAYERS)
}

/// A lost position, by one winning move. A slip on any heap then changes the winner.
fn balanced(mut heaps: Heaps) -> Heaps {
    let unpaired = unpaired_powers(&heaps);
    if let Some(heap) = heaps.iter_mut().find(|heap| pairing_size(**heap, &unpaired) < **heap) {
        *heap = pairing_size(*heap, &unpaired);
    }
    heaps
}

pub fn sweep(rng: &mut Rng) -> Vec<Named<Heaps>> {
    let mut sweep = Vec::new();
    for (count, most) in crossed(rng, 1..=MOST, 0..=MOST) {
        sweep.push(("balanced", balanced([noise(rng, count - 1, 0..=most), vec![most]].concat())));
    }
    for (count, most) in [(1, MOST), (9, MOST), (300, 300), (5000, 9), (40_000, MOST), (MOST, 1)] {
        sweep.push(("random", [noise(rng, count - 1, 0..=most), vec![most]].concat()));
    }
    for exponent in 0..=MOST.ilog2() {
        let count = any_size(rng, 1..=MOST - 1);
        let mut heaps = balanced(noise(rng, count, 0..=MOST));
        heaps.insert([0, heaps.len()][exponent as usize % 2], 1 << exponent);
        sweep.push(("one_bit_decides", heaps));
    }
    let empty = vec![0; MOST as usize - 1];
    sweep.extend([
        ("two_heaps", vec![1 << 16, 1]),
        ("two_heaps", vec![1 << 16, 1 << 15]),
        ("two_heaps", vec![MOST - 1, MOST]),
        ("balanced", vec![1 << 16, MOST - (1 << 16), MOST]),
        ("balanced", balanced(landmarks(0..=MOST))),
        ("balanced", balanced(noise(rng, MOST, 1..=MOST))),
        ("balanced", balanced(noise(rng, MOST - 1, 1 << 16..=MOST))),
        ("random", noise(rng, MOST, 1..=MOST)),
        ("one_heap_stands_out", [noise(rng, MOST - 1, 1..=65_535), vec![MOST]].concat()),
        ("first_decides", [&[MOST], &empty[..]].concat()),
        ("last_decides", [&empty[..], &[1 << 16]].concat()),
    ]);
    sweep
}

/// Equal heaps cancel, since a move in one is answered in the other.
fn largest(rng: &mut Rng, scale: usize) -> Vec<Known<Heaps>> {
    let half = noise(rng, MOST * scale as u64 / 2 - 1, 1..=MOST);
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
