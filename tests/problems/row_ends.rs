use fastrand::Rng;
use itertools::Itertools;

use super::{offer, Depth, Known};
use crate::inputs::{line, lists, lower, strings};
use crate::judge::Case;
use crate::search::{Score, Search, Turn};

offer!(
    input, brute_force, checker, small, random, simpler, largest, outcomes, outcome, extremes,
    refusals, theorems; strict
);

const LENGTH: usize = 100;
const MOST: u64 = 1000;

type Row = Vec<u64>;

fn input(row: &Row) -> String {
    line(row)
}

/// A position is the range of places that are left.
fn moves(row: &Row, (from, to): (usize, usize)) -> [(Score, (usize, usize)); 2] {
    [(row[from].into(), (from + 1, to)), (row[to - 1].into(), (from, to - 1))]
}

fn turn(row: &Row, &(from, to): &(usize, usize)) -> Turn<(usize, usize)> {
    if from == to {
        return Turn::Over(0);
    }
    Turn::Moves(moves(row, (from, to)).into())
}

fn right_answers(row: &Row) -> Vec<String> {
    let mut search = Search::new(|position| turn(row, position));
    let [left, right] = moves(row, (0, LENGTH)).map(|(gain, rest)| gain - search.score(rest));
    if left.max(right) < 0 {
        return strings(["Sharik"]);
    }
    let best =
        [("left", left >= right), ("right", right >= left)].into_iter().filter(|side| side.1);
    best.map(|(side, _)| format!("Matroskin\n{side}")).collect()
}

fn brute_force(row: &Row) -> String {
    right_answers(row).remove(0)
}

fn parse(input: &str) -> Option<Row> {
    let numbers: Option<Row> = input.split_whitespace().map(|word| word.parse().ok()).collect();
    numbers.filter(|numbers| numbers.len() == LENGTH)
}

/// Where the rules find both sides best, either is right.
fn checker(input: &str, expected: &str, output: &str) -> Result<(), String> {
    let both_right =
        |row| [expected, output].iter().all(|&it| right_answers(&row).contains(&it.into()));
    if output == expected || parse(input).is_some_and(both_right) {
        return Ok(());
    }
    Err("neither the expected answer nor an equally good one".into())
}

/// Every choice of small numbers at the ends of a row of ones.
fn small(depth: Depth) -> Vec<Row> {
    let end = depth.pick(2, 4);
    let row = |ends: Vec<u64>| [&ends[..end], &vec![1; LENGTH - 2 * end], &ends[end..]].concat();
    lists(1..=3, 2 * end..=2 * end).into_iter().map(row).collect()
}

fn random(rng: &mut Rng, _: Depth) -> Row {
    let most = [2, 10, MOST][rng.usize(0..3)];
    (0..LENGTH).map(|_| rng.u64(1..=most)).collect()
}

fn simpler(row: &Row) -> Vec<Row> {
    let flatten =
        |from: usize, length| [&row[..from], &vec![1; length], &row[from + length..]].concat();
    let of_length = |length| (0..LENGTH).step_by(length).map(move |from| flatten(from, length));
    let flatter = [50, 10, 2].into_iter().flat_map(of_length).filter(|flat| flat != row);
    flatter.chain(lower(row, 1)).collect()
}

fn largest(rng: &mut Rng, _: usize) -> Vec<Known<Row>> {
    let row = (0..LENGTH).map(|_| rng.u64(1..=MOST)).collect_vec();
    vec![("random", row.clone(), brute_force(&row))]
}

fn outcomes() -> Vec<String> {
    strings(["Matroskin\nleft", "Matroskin\nright", "Matroskin\nleft or Matroskin\nright"])
}

fn outcome(row: &Row, _: &str) -> String {
    right_answers(row).join(" or ")
}

fn extremes() -> Vec<Case> {
    vec![Case::new(line([i64::MIN, i64::MAX].repeat(50)), "Matroskin\nright")]
}

fn refusals() -> Vec<(&'static str, &'static str)> {
    vec![("1 2 3", "line 1: row: expected an integer, found the end of the input (item 4 of 100)")]
}

fn theorems() -> Vec<(&'static str, fn())> {
    vec![("checker", || {
        for (last, expected, output, passes) in [
            (1, "left", "left", true),
            (1, "left", "right", true),
            (1, "left", "up", false),
            (1, "left", "left\nright", false),
            (1, "junk", "left", false),
            (2, "right", "right", true),
            (2, "right", "left", false),
        ] {
            let [expected, output] = [expected, output].map(|side| format!("Matroskin\n{side}"));
            let verdict = checker(&format!("{}{last}", "1 ".repeat(99)), &expected, &output);
            assert_eq!(verdict.is_ok(), passes, "{last} {expected:?} {output:?}");
        }
    })]
}
