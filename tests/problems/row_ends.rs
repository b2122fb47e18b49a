use fastrand::Rng;
use itertools::Itertools;

use super::{offer, Depth, Known, Named};
use crate::judge::Case;
use crate::kit::{
    best_line, landmarks, line, lists, lower, noise, strings, threshold, Lines, Play, Score,
    Search, Turn, Valid,
};

offer!(
    input, validator, brute_force, best_play, checker, has_one_answer, small, random, simpler,
    sweep, largest, outcomes, outcome, extremes, refusals, theorems; strict
);

const LENGTH: usize = 100;
const MOST: u64 = 1000;

type Row = Vec<u64>;

fn input(row: &Row) -> String {
    line(row)
}

fn validator(lines: &mut Lines) -> Valid {
    lines.list(LENGTH as u64, 1..=MOST).map(drop)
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

fn best_play(row: &Row) -> Play {
    let line = best_line(|position| turn(row, position), (0, LENGTH), ["Matroskin", "Sharik"]);
    let moves = line.moves(|&(from, to), after| match after.0 - from {
        0 => format!("takes {} from the right", row[to - 1]),
        _ => format!("takes {} from the left", row[from]),
    });
    let answer = format!("Matroskin\n{}", ["right", "left"][line.positions[1].0]);
    Play { moves, ending: format!("Matroskin's lead is {}, so he wins", line.score), answer }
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

fn has_one_answer(input: &str) -> bool {
    parse(input).is_some_and(|row| right_answers(&row).len() == 1)
}

/// Every choice of small numbers at the ends of a row of ones.
fn small(depth: Depth) -> Vec<Row> {
    let end = depth.pick(2, 4);
    let row = |ends: Vec<u64>| [&ends[..end], &vec![1; LENGTH - 2 * end], &ends[end..]].concat();
    lists(1..=3, 2 * end..=2 * end).into_iter().map(row).collect()
}

fn random(rng: &mut Rng, _: Depth) -> Row {
    let most = [2, 10, MOST][rng.usize(0..3)];
    noise(rng, LENGTH as u64, 1..=most)
}

fn simpler(row: &Row) -> Vec<Row> {
    let flatten =
        |from: usize, length| [&row[..from], &vec![1; length], &row[from + length..]].concat();
    let of_length = |length| (0..LENGTH).step_by(length).map(move |from| flatten(from, length));
    let flatter = [50, 10, 2].into_iter().flat_map(of_length).filter(|flat| flat != row);
    flatter.chain(lower(row, 1)).collect()
}

fn sweep(rng: &mut Rng) -> Vec<Named<Row>> {
    let mut between = |least, most| noise(rng, LENGTH as u64, least..=most);
    let mut sweep =
        landmarks(1..=MOST).into_iter().map(|most| ("random", between(1, most))).collect_vec();
    sweep.push(("tie", vec![MOST; LENGTH]));
    let mut both_ways =
        |name, row: Row| sweep.extend([(name, row.iter().copied().rev().collect()), (name, row)]);

    // Rich and poor places alternate, so the lead is huge: for the middle two, about 2^15.
    let striped = |rich: Row, switch: usize| {
        (0..LENGTH).map(|i| if (i % 2 == 0) == (i < switch) { rich[i] } else { 1 }).collect()
    };
    for (least, most) in [(MOST, MOST), (656, 658), (700, 900), (300, MOST)] {
        both_ways("striped", striped(between(least, most), LENGTH));
    }
    for place in [0, 1, 48, 49] {
        let mut row = between(1, 9);
        row[place] = MOST;
        both_ways("one_number_decides", row);
    }
    for first in [2, 256, 513, MOST] {
        both_ways("ends_one_apart", [vec![first], vec![1; LENGTH - 2], vec![first - 1]].concat());
    }
    // The first number is raised until the left end is only just the better one.
    let bands = [(1, MOST), (1, MOST), (1, 256), (500, MOST), (650, 700), (990, MOST - 1)];
    let mut rows =
        bands.repeat(2).into_iter().map(|(least, most)| between(least, most)).collect_vec();
    rows.extend([20, 50, 80].map(|switch| striped(between(900, MOST), switch)));
    for mut row in rows {
        row[0] = threshold(1..=MOST, |first| {
            right_answers(&[&[first], &row[1..]].concat()) == ["Matroskin\nleft"]
        });
        both_ways("close_call", row);
    }
    sweep
}

fn largest(rng: &mut Rng, _: usize) -> Vec<Known<Row>> {
    let row = noise(rng, LENGTH as u64, 1..=MOST);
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
