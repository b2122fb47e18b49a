use fastrand::Rng;
use itertools::{iproduct, Itertools};

use super::{offer, Depth, Known, Named};
use crate::kit::{
    best_line, crossed, lists, shorter, strings, winner, Lines, Play, Search, Turn, Valid,
};

offer!(
    input, validator, brute_force, best_play, small, random, simpler, second_method, sweep, largest,
    outcomes, refusals; strict
);

const PLAYERS: [&str; 2] = ["First", "Second"];
const LONGEST_SIDE: usize = 300;

/// Rows from the top; `true` is a piece.
type Grid = Vec<Vec<bool>>;

fn input(grid: &Grid) -> String {
    let draw =
        |row: &Vec<bool>| String::from_iter(row.iter().map(|&it| if it { 'o' } else { '.' }));
    format!("{} {}\n{}\n", grid.len(), grid[0].len(), grid.iter().map(draw).join("\n"))
}

fn validator(lines: &mut Lines) -> Valid {
    let side = 1..=LONGEST_SIDE as u64;
    let [height, width] = lines.numbers([side.clone(), side])?;
    (0..height).try_for_each(|_| lines.word(width..=width, |cell| "o.".contains(cell)).map(drop))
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

fn best_play(grid: &Grid) -> Play {
    best_line(turn, grid.clone(), PLAYERS).until_stuck(PLAYERS, |before, after| {
        let cells = iproduct!(0..grid.len(), 0..grid[0].len());
        let mut changed = cells.filter(|&(i, j)| before[i][j] != after[i][j]).collect_vec();
        let (row, column) = changed.pop().unwrap();
        format!(
            "lifts the piece in row {}, column {}, and fills {} above it",
            row + 1,
            column + 1,
            changed.len()
        )
    })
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

/// Pieces count 1 and 2 on alternate rows, and a column plays as a heap of its total mod 3. Such
/// heaps are lost exactly if those of each size pair off.
fn second_method(grid: &Grid) -> String {
    let mut heaps_of_size = [0; 3];
    for column in 0..grid[0].len() {
        let total: usize = grid.iter().positions(|row| row[column]).map(|row| 1 + row % 2).sum();
        heaps_of_size[total % 3] += 1;
    }
    winner(heaps_of_size[1] % 2 + heaps_of_size[2] % 2, PLAYERS)
}

fn sweep(rng: &mut Rng) -> Vec<Named<Grid>> {
    let (mut sweep, side) = (Vec::new(), LONGEST_SIDE as u64);
    let sizes = crossed(rng, 1..=side, 1..=side).into_iter().chain([
        (side, side),
        (side - 1, side),
        (side, 257),
        (257, side),
    ]);
    for (i, (height, width)) in sizes.map(|(h, w)| (h as usize, w as usize)).enumerate() {
        let tenths = [5, 1, 9][i % 3];
        let mut grid: Grid =
            (0..height).map(|_| (0..width).map(|_| rng.u8(0..10) < tenths).collect()).collect();
        // In a lost position every cell matters: changing any one makes it won.
        while second_method(&grid) == PLAYERS[0] {
            grid[rng.usize(..height)][rng.usize(..width)] ^= true;
        }
        sweep.push(("balanced", grid.clone()));
        grid[[height - 1, 0][i % 2]][[width - 1, 0][i / 2 % 2]] ^= true;
        sweep.push(("corner_decides", grid));
    }
    let filled = |piece, height| vec![vec![piece; LONGEST_SIDE]; height];
    for (row, column) in iproduct!([0, LONGEST_SIDE - 1], [0, LONGEST_SIDE - 1]) {
        let mut grid = filled(false, LONGEST_SIDE);
        grid[row][column] = true;
        sweep.push(("lone_piece", grid));
    }
    sweep.push(("empty", filled(false, LONGEST_SIDE)));
    sweep.extend([LONGEST_SIDE - 1, LONGEST_SIDE].map(|height| ("full", filled(true, height))));
    sweep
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
