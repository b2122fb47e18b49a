use fastrand::Rng;

use super::{offer, Depth, Known, Named};
use crate::judge::Case;
use crate::kit::{best_line, line, strings, winner, Lines, Play, Search, Turn, Valid};

offer!(
    input, validator, brute_force, best_play, small, sweep, largest, outcomes, extremes, refusals;
    strict
);

const MOST: u64 = 100;

fn input(stones: &u64) -> String {
    line([stones])
}

fn validator(lines: &mut Lines) -> Valid {
    lines.numbers([1..=MOST]).map(drop)
}

fn turn(&stones: &u64) -> Turn<u64> {
    let amounts: &[u64] = match stones % 3 {
        0 => &[1, 2],
        1 => &[1, 3],
        _ => &[1, 2, 3],
    };
    Turn::choose(amounts.iter().filter_map(|&amount| stones.checked_sub(amount)))
}

fn brute_force(&stones: &u64) -> String {
    winner(Search::new(turn).score(stones), ["1", "2"])
}

fn best_play(&stones: &u64) -> Play {
    let line = best_line(turn, stones, ["First", "Second"]);
    line.until_stuck(["1", "2"], |before, after| {
        format!("takes {} and leaves {after}", before - after)
    })
}

fn small(_: Depth) -> Vec<u64> {
    (1..=MOST).collect()
}

/// With the ten smallest piles, which an export adds, this is every input there is.
fn sweep(_: &mut Rng) -> Vec<Named<u64>> {
    (11..=MOST).map(|stones| ("pile", stones)).collect()
}

fn largest(_: &mut Rng, _: usize) -> Vec<Known<u64>> {
    vec![("hundred", MOST, brute_force(&MOST))]
}

fn outcomes() -> Vec<String> {
    strings([1, 2])
}

fn extremes() -> Vec<Case> {
    vec![Case::new(line([u64::MAX]), 2)]
}

fn refusals() -> Vec<(&'static str, &'static str)> {
    vec![("1e2", r#"line 1: stones: expected a non-negative integer, found "1e2""#)]
}
