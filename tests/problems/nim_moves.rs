use fastrand::Rng;
use itertools::Itertools;

use super::nim::{
    best_play, input, moves, pairing_size, random, simpler, small, sweep, turn, unpaired_powers,
    validator, Heaps, MOST,
};
use super::{offer, Known};
use crate::judge::Case;
use crate::kit::{counted, line, strings, Search};

offer!(
    input, validator, brute_force, best_play, small, random, simpler, second_method, sweep, largest,
    outcomes, outcome, extremes, refusals; strict
);

/// The output for these winning moves, each a heap and an amount.
fn answer(winning: impl Iterator<Item = (usize, u64)>) -> String {
    match winning.map(|(heap, amount)| line([heap as u64, amount])).collect_vec() {
        lines if lines.is_empty() => "2".into(),
        lines => format!("1\n{}\n{}", lines.len(), lines.concat()),
    }
}

fn brute_force(heaps: &Heaps) -> String {
    let mut search = Search::new(turn);
    answer(moves(heaps).filter_map(|(choice, next)| (search.score(next) < 0).then_some(choice)))
}

fn second_method(heaps: &Heaps) -> String {
    let unpaired = unpaired_powers(heaps);
    let amounts = heaps.iter().map(|&heap| heap.saturating_sub(pairing_size(heap, &unpaired)));
    answer((1..).zip(amounts).filter(|&(_, amount)| amount > 0))
}

/// From an odd number of equal heaps, taking a whole heap leaves pairs and wins. Taking part of
/// one lets the opponent take the rest and leave the pairs.
fn largest(_: &mut Rng, scale: usize) -> Vec<Known<Heaps>> {
    let count = MOST as usize * scale;
    let odd = [vec![MOST; count - 1], vec![0]].concat();
    vec![
        ("every_heap_wins", odd, answer((1..count).map(|heap| (heap, MOST)))),
        ("all_in_pairs", vec![MOST; count], "2".into()),
    ]
}

fn outcomes() -> Vec<String> {
    strings(["no winning move", "one winning move", "several winning moves"])
}

fn outcome(_: &Heaps, answer: &str) -> String {
    outcomes().remove(answer.lines().skip(2).count().min(2))
}

fn extremes() -> Vec<Case> {
    vec![Case::new(counted(&[u64::MAX]), format!("1\n1\n1 {}", u64::MAX))]
}

fn refusals() -> Vec<(&'static str, &'static str)> {
    vec![("1\n5\n6", r#"line 3: heaps: expected the end of the input, found an extra "6""#)]
}
