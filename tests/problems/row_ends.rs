//! A position is the stretch of the row that is left. There are 5050, so the brute force answers
//! any input, and there is no second method. A quicker table only helps to pick and explain rows.

use std::cmp::Ordering;
use std::collections::VecDeque;
use std::ops::Range;

use fastrand::Rng;
use itertools::{iproduct, Itertools};

use super::{offer, Depth, Named};
use crate::judge::Case;
use crate::kit::{
    landmarks, line, lists, lower, noise, replaced, shapes, strings, threshold, Bounds, Game,
    Lines, Rules, Score, Valid,
};

offer!(
    input, validator, game, brute_force, checker, has_one_answer, why, small, random, practice,
    simpler, sweep, outcomes, outcome, extremes, refusals, theorems; strict
);

// Input

const LENGTH: usize = 100;
const MOST: u64 = 1000;

type Row = Vec<u64>;

fn input(row: &Row) -> String {
    line(row)
}

fn validator(lines: &mut Lines) -> Valid<Row> {
    lines.list(LENGTH as u64, 1..=MOST)
}

// Rules

const LEFT: &str = "Matroskin\nleft";
const RIGHT: &str = "Matroskin\nright";

struct RowEnds {
    row: Row,
}

#[derive(Clone, Copy)]
enum End {
    Left,
    Right,
}

impl Rules for RowEnds {
    type Position = Range<usize>;
    type Move = End;

    const PLAYERS: [&'static str; 2] = ["Matroskin", "Sharik"];
    const SCORE: Option<&'static str> = Some("Matroskin's lead");
    const NOTE: &'static str = "His lead is his sum less Sharik's. The statement's row has 100 \
        numbers, but one that is picked for you is shorter.";

    fn opening(&self) -> Range<usize> {
        0..self.row.len()
    }

    fn moves(&self, stretch: &Range<usize>) -> Vec<End> {
        match stretch.len() {
            0 => Vec::new(),
            1 => vec![End::Left],
            _ => vec![End::Left, End::Right],
        }
    }

    fn after(&self, stretch: &Range<usize>, end: End) -> Range<usize> {
        match end {
            End::Left => stretch.start + 1..stretch.end,
            End::Right => stretch.start..stretch.end - 1,
        }
    }

    fn gain(&self, stretch: &Range<usize>, end: End) -> Score {
        match end {
            End::Left => self.row[stretch.start].into(),
            End::Right => self.row[stretch.end - 1].into(),
        }
    }

    fn answer(&self, lead: Score) -> String {
        if lead >= 0 { "Matroskin" } else { "Sharik" }.into()
    }

    fn describe(&self, stretch: &Range<usize>, end: End) -> String {
        let number = self.gain(stretch, end);
        match end {
            _ if stretch.len() == 1 => format!("takes the last number, {number}"),
            End::Left => format!("takes {number} from the left"),
            End::Right => format!("takes {number} from the right"),
        }
    }

    fn draw(&self, stretch: &Range<usize>) -> String {
        let lines = self.row[stretch.clone()].chunks(15).map(line).join("");
        format!("the row has {} left\n{lines}", stretch.len())
    }

    fn ending(&self, _: &Range<usize>, lead: Score) -> String {
        format!("Matroskin's lead is {lead}, so {} wins", self.answer(lead))
    }
}

fn game(row: &Row) -> Game {
    Game::new(RowEnds { row: row.clone() })
}

fn right_answers(row: &Row) -> Vec<&'static str> {
    let mut game = game(row);
    let (left, right) = (game.result_of(0), game.result_of(1));
    if left.max(right) < 0 {
        vec!["Sharik"]
    } else if left == right {
        vec![LEFT, RIGHT]
    } else if left > right {
        vec![LEFT]
    } else {
        vec![RIGHT]
    }
}

fn brute_force(row: &Row) -> String {
    right_answers(row)[0].into()
}

/// A user's sample may break the bounds, or be no row at all.
fn right_answers_to(input: &str) -> Vec<&'static str> {
    match input.split_whitespace().map(str::parse).collect::<Result<Row, _>>() {
        Ok(row) if row.len() == LENGTH => right_answers(&row),
        _ => Vec::new(),
    }
}

/// Where the rules find both sides best, either is right.
fn checker(input: &str, expected: &str, output: &str) -> Result<(), String> {
    if output == expected {
        return Ok(());
    }
    let right = right_answers_to(input);
    if right.contains(&expected) && right.contains(&output) {
        return Ok(());
    }
    Err("neither the expected answer nor an equally good one".into())
}

fn has_one_answer(input: &str) -> bool {
    right_answers_to(input).len() == 1
}

// The table

/// Matroskin's lead if he begins on the left, and on the right. Play stops with so many numbers
/// untaken: none by the statement, but the sweep leaves some, to see whether the last moves matter.
fn leads(row: &Row, untaken: usize) -> [Score; 2] {
    let number = |place: usize| Score::from(row[place]);
    // By the start of a stretch, for one length after another.
    let mut lead = [0; LENGTH + 1];
    for length in untaken + 1..LENGTH {
        for i in 0..=LENGTH - length {
            lead[i] = Score::max(number(i) - lead[i + 1], number(i + length - 1) - lead[i]);
        }
    }
    [number(0) - lead[1], number(LENGTH - 1) - lead[0]]
}

/// How much better it is to begin on the left than on the right.
fn edge_of_the_left(row: &Row, untaken: usize) -> Score {
    let [left, right] = leads(row, untaken);
    left - right
}

// Why

fn why(row: &Row) -> String {
    let in_odd_places: u64 = row.iter().step_by(2).sum();
    let in_even_places = row.iter().sum::<u64>() - in_odd_places;
    let mut text = format!(
        "the odd places add up to {in_odd_places}, and the even places to {in_even_places}\n\
         Matroskin can take all of either, so he never loses\n\
         his exact lead is the end that he takes, less Sharik's best lead on the rest:\n"
    );
    let leads = leads(row, 0);
    for (side, number, lead) in [("left", row[0], leads[0]), ("right", row[LENGTH - 1], leads[1])] {
        text += &format!("  {side}: {number} - ({}) = {lead}\n", Score::from(number) - lead);
    }
    let best = if leads[0] >= leads[1] { 0 } else { 1 };
    let tie = if leads[0] == leads[1] { "; the right is as good" } else { "" };
    format!("{text}{}, for a lead of {}{tie}", game(row).tell(best), leads[best])
}

// Generators for stress

/// For a random row with some property, which about one in ten has.
const MOST_TRIES: usize = 500;

/// Every choice of small numbers at the ends of a row of ones.
fn small(depth: Depth) -> Vec<Row> {
    let end = depth.pick(2, 4);
    let row = |ends: Vec<u64>| [&ends[..end], &vec![1; LENGTH - 2 * end], &ends[end..]].concat();
    lists(1..=3, 2 * end..=2 * end).into_iter().map(row).collect()
}

fn random(rng: &mut Rng, _: Depth) -> Row {
    let most = rng.choice([2, 10, MOST]).unwrap();
    between(rng, 1..=most)
}

fn practice(rng: &mut Rng) -> Row {
    let length = rng.choice([6, 8, 10]).unwrap();
    noise(rng, length, 1..=20)
}

fn between(rng: &mut Rng, numbers: Bounds) -> Row {
    noise(rng, LENGTH as u64, numbers)
}

fn simpler(row: &Row) -> Vec<Row> {
    let mut rows = Vec::new();
    for length in [50, 10, 2] {
        for from in (0..LENGTH).step_by(length) {
            let mut flatter = row.clone();
            flatter[from..from + length].fill(1);
            rows.push(flatter);
        }
    }
    rows.retain(|flatter| flatter != row);
    rows.extend(lower(row, 1));
    rows
}

// Generators for sizes

fn sweep(rng: &mut Rng) -> Vec<Named<Row>> {
    shapes(
        rng,
        &[
            ("random", random_numbers),
            ("tie", tie),
            ("striped", huge_leads),
            ("one_number_decides", one_number_decides),
            ("one_number_on_a_bound", one_number_on_a_bound),
            ("ends_one_apart", ends_one_apart),
            ("close_call", close_calls),
            ("last_move_decides", last_move_decides),
            ("last_two_moves_decide", last_two_moves_decide),
            ("greatest_sums", greatest_sums),
        ],
    )
}

/// Each row, and its mirror image.
fn both_ways(rows: impl IntoIterator<Item = Row>) -> Vec<Row> {
    rows.into_iter().flat_map(|row| [row.iter().copied().rev().collect(), row]).collect()
}

/// Rich and poor places alternate. At `switch` they change over.
fn striped(mut rich: Row, switch: usize) -> Row {
    for (place, number) in rich.iter_mut().enumerate() {
        let is_rich = if place < switch { place % 2 == 0 } else { place % 2 == 1 };
        if !is_rich {
            *number = 1;
        }
    }
    rich
}

fn random_numbers(rng: &mut Rng) -> Vec<Row> {
    landmarks(2..=MOST).into_iter().step_by(5).map(|most| between(rng, 1..=most)).collect()
}

fn tie(_: &mut Rng) -> Vec<Row> {
    vec![vec![MOST; LENGTH]]
}

/// For the middle two, about 2^15.
fn huge_leads(rng: &mut Rng) -> Vec<Row> {
    let bands = [MOST..=MOST, 656..=658, 700..=900, 300..=MOST];
    both_ways(bands.map(|band| striped(between(rng, band), LENGTH)))
}

/// Both players take all that they can hold, and one point decides.
fn greatest_sums(_: &mut Rng) -> Vec<Row> {
    both_ways([replaced(&[MOST; LENGTH], 0, MOST - 1)])
}

fn one_number_decides(rng: &mut Rng) -> Vec<Row> {
    both_ways([0, 1, 48, 49].map(|place| replaced(&between(rng, 1..=9), place, MOST)))
}

/// Among middling numbers, one is on a bound. The answer changes if it is taken for one of them.
fn one_number_on_a_bound(rng: &mut Rng) -> Vec<Row> {
    let items = iproduct!([0, 1, 50], [1, MOST]);
    both_ways(items.map(|(place, bound)| decided_by_one_number(rng, place, bound)))
}

fn decided_by_one_number(rng: &mut Rng, place: usize, number: u64) -> Row {
    for _ in 0..MOST_TRIES {
        let middling = between(rng, 400..=600);
        let row = replaced(&middling, place, number);
        if are_opposite(edge_of_the_left(&row, 0), edge_of_the_left(&middling, 0)) {
            return row;
        }
    }
    panic!("{number} in place {place} decides no row");
}

fn are_opposite(one_edge: Score, other_edge: Score) -> bool {
    one_edge * other_edge < 0
}

fn ends_one_apart(_: &mut Rng) -> Vec<Row> {
    let row = |first| [vec![first], vec![1; LENGTH - 2], vec![first - 1]].concat();
    both_ways([2, 256, 513, MOST].map(row))
}

/// The first number is raised until the left end is only just the better one.
fn close_calls(rng: &mut Rng) -> Vec<Row> {
    let mut rows = Vec::new();
    for band in [1..=MOST, 1..=MOST, 1..=256, 500..=MOST, 650..=700, 990..=MOST - 1] {
        rows.extend([between(rng, band.clone()), between(rng, band)]);
    }
    rows.extend([20, 50, 80].map(|switch| striped(between(rng, 900..=MOST), switch)));
    for row in &mut rows {
        row[0] = threshold(1..=MOST, |first| edge_of_the_left(&replaced(row, 0, first), 0) > 0);
    }
    both_ways(rows)
}

fn last_move_decides(rng: &mut Rng) -> Vec<Row> {
    both_ways((0..3).map(|_| decided_by_the_last(rng, 1)))
}

fn last_two_moves_decide(rng: &mut Rng) -> Vec<Row> {
    both_ways([decided_by_the_last(rng, 2)])
}

/// The answer changes if play stops with so many numbers untaken. That is rare in a random row, but
/// not in one that rises to a peak, which is then taken last.
fn decided_by_the_last(rng: &mut Rng, untaken: usize) -> Row {
    for _ in 0..MOST_TRIES {
        let row = mountain(rng);
        if are_opposite(edge_of_the_left(&row, 0), edge_of_the_left(&row, untaken)) {
            return row;
        }
    }
    panic!("the last {untaken} numbers decide no row");
}

fn mountain(rng: &mut Rng) -> Row {
    let mut row = VecDeque::new();
    for number in between(rng, 1..=MOST).into_iter().sorted().rev() {
        if rng.bool() {
            row.push_front(number);
        } else {
            row.push_back(number);
        }
    }
    row.into()
}

// The rest

fn outcomes() -> Vec<String> {
    strings([LEFT, RIGHT, &format!("{LEFT} or {RIGHT}")])
}

fn outcome(row: &Row, _: &str) -> String {
    match edge_of_the_left(row, 0).cmp(&0) {
        Ordering::Greater => LEFT.into(),
        Ordering::Less => RIGHT.into(),
        Ordering::Equal => format!("{LEFT} or {RIGHT}"),
    }
}

fn extremes() -> Vec<Case> {
    vec![Case::new(line([i64::MIN, i64::MAX].repeat(50)), "Matroskin\nright")]
}

fn refusals() -> Vec<(&'static str, &'static str)> {
    vec![("1 2 3", "line 1: row: expected an integer, found the end of the input (item 4 of 100)")]
}

fn theorems() -> Vec<(&'static str, fn())> {
    vec![
        ("checker", the_checker_takes_only_best_moves),
        ("table", the_table_agrees_with_the_search),
        ("the_last_move_counts", the_last_move_counts),
    ]
}

fn the_checker_takes_only_best_moves() {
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
}

fn the_table_agrees_with_the_search() {
    let rng = &mut Rng::with_seed(0);
    for _ in 0..5 {
        for row in [random(rng, Depth::Quick), mountain(rng)] {
            assert_eq!(game(&row).results(), leads(&row, 0), "{row:?}");
        }
    }
}

/// The usual table, but with the lead 0 on a stretch of one number, errs on these rows.
fn the_last_move_counts() {
    for row in last_move_decides(&mut Rng::with_seed(0)) {
        assert_ne!(brute_force(&row), if edge_of_the_left(&row, 1) >= 0 { LEFT } else { RIGHT });
    }
}
