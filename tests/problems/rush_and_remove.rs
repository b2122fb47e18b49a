use fastrand::Rng;
use itertools::{iproduct, Itertools};

use super::{offer, Depth, Known};
use crate::inputs::{lists, shorter, strings};
use crate::search::{winner, Search, Turn};

offer!(input, brute_force, small, random, simpler, largest, outcomes, refusals; strict);

const PLAYERS: [&str; 2] = ["First", "Second"];
const LONGEST_SIDE: usize = 300;

/// Rows from the top; `true` is a piece.
type Grid = Vec<Vec<bool>>;

fn input(grid: &Grid) -> String {
    let draw =
        |row: &Vec<bool>| String::from_iter(row.iter().map(|&it| if it { 'o' } else { '.' }));
    format!("{} {}\n{}\n", grid.len(), grid[0].len(), grid.iter().map(draw).join("\n"))
}

fn turn(grid: &Grid) -> Turn<Grid> {
    let mut moves = Vec::new();
    for (row, column) in iproduct!(0..grid.len(), 0..grid[0].len()) {
        if grid[row][column] {
            let mut next = grid.clone();
            next[row][column] = false;
            moves.push(next.clone());
            for above in (0..row).rev().take_while(|&above| !grid[above][column]) {
                next[above][column] = true;
                moves.push(next.clone());
            }
        }
    }
    Turn::choose(moves)
}

fn brute_force(grid: &Grid) -> String {
    winner(Search::new(turn).score(grid.clone()), PLAYERS)
}

fn small(depth: Depth) -> Vec<Grid> {
    let cells = depth.pick(6, 10);
    let of_width = |width| lists(lists([false, true], width..=width), 1..=cells / width);
    (1..=cells).flat_map(of_width).sorted_by_key(|grid| grid.concat().len()).collect()
}

fn random(rng: &mut Rng, depth: Depth) -> Grid {
    let width = rng.usize(1..=4);
    let height = rng.usize(2..=depth.pick(10, 12) / width);
    (0..height).map(|_| (0..width).map(|_| rng.bool()).collect()).collect()
}

fn transposed(grid: &Grid) -> Grid {
    (0..grid[0].len()).map(|i| grid.iter().map(|row| row[i]).collect()).collect()
}

fn simpler(grid: &Grid) -> Vec<Grid> {
    [shorter(grid, 1), shorter(&transposed(grid), 1).iter().map(transposed).collect()].concat()
}

/// Twin columns cancel, since a move in one is answered in the other. That leaves two columns.
fn largest(rng: &mut Rng, scale: usize) -> Vec<Known<Grid>> {
    let bottom = LONGEST_SIDE * scale - 1;
    let mut twins_and = |last_two: &dyn Fn(usize) -> [bool; 2]| {
        let row = |i| {
            let half = (1..LONGEST_SIDE / 2).map(|_| rng.bool()).collect_vec();
            [&half[..], &half, &last_two(i)].concat()
        };
        (0..=bottom).map(row).collect()
    };
    // Row i is worth 2^i. Two pieces, one on the other, make a multiple of 3; one alone does not.
    vec![
        ("lone_piece_at_the_bottom", twins_and(&|i| [i == bottom, false]), "First".into()),
        ("full_column", twins_and(&|_| [true, false]), "Second".into()),
        ("full_column_but_the_bottom", twins_and(&|i| [i != bottom, false]), "First".into()),
        ("odd_rows_cancel", twins_and(&|i| [i == bottom, i == 1]), "Second".into()),
        ("neighbours_do_not", twins_and(&|i| [i == bottom, i == bottom - 1]), "First".into()),
    ]
}

fn outcomes() -> Vec<String> {
    strings(PLAYERS)
}

fn refusals() -> Vec<(&'static str, &'static str)> {
    vec![
        ("2 2\noo\no", "row 2: expected length 2, found 1"),
        ("1 2\nooo", "row 1: expected length 2, found 3"),
        ("3 1\n.\no\n0", "row 3: expected 'o' or '.', found '0'"),
        ("1 2\n\u{43e}.", "row 1: expected 'o' or '.', found '\u{43e}'"),
        ("0 3", "board: expected at least 1 by 1, found 0 by 3"),
        ("1 0\no", "board: expected at least 1 by 1, found 1 by 0"),
    ]
}
