//! A position is the grid.
//! The second method weighs the pieces of each column, and pairs off columns of the same weight.

use fastrand::Rng;
use itertools::{iproduct, Itertools};

use super::{offer, Depth, Known, Named};
use crate::kit::{
    abridged, crossed, first_move, lists, replaced, shapes, shorter, strings, winner, Game, Lines,
    Rules, Score, Valid,
};

offer!(
    input, validator, game, brute_force, second_method, why, small, random, practice, simpler,
    sweep, largest, outcomes, refusals; strict
);

// Input

const SIDE: usize = 300;

/// Rows from the top; `true` is a piece.
type Grid = Vec<Vec<bool>>;

fn rows(grid: &Grid) -> String {
    let mut text = String::new();
    for row in grid {
        text.extend(row.iter().map(|&has_piece| if has_piece { 'o' } else { '.' }));
        text.push('\n');
    }
    text
}

fn input(grid: &Grid) -> String {
    format!("{} {}\n{}", grid.len(), grid[0].len(), rows(grid))
}

fn validator(lines: &mut Lines) -> Valid<Grid> {
    let [height, width] = lines.numbers([1..=SIDE as u64, 1..=SIDE as u64])?;
    let mut grid = Grid::new();
    for _ in 0..height {
        let row = lines.word(width..=width, |cell| matches!(cell, 'o' | '.'))?;
        grid.push(row.chars().map(|cell| cell == 'o').collect());
    }
    Ok(grid)
}

// Rules

struct Rush(Grid);

#[derive(Clone, Copy)]
struct Lift {
    row: usize,
    column: usize,
    filled: usize,
}

impl Rules for Rush {
    type Position = Grid;
    type Move = Lift;

    const NOTE: &'static str =
        "An o is a piece. Rows count from the top, and columns from the left.";

    fn opening(&self) -> Grid {
        self.0.clone()
    }

    fn moves(&self, grid: &Grid) -> Vec<Lift> {
        let mut moves = Vec::new();
        for (row, column) in iproduct!(0..grid.len(), 0..grid[0].len()) {
            if grid[row][column] {
                let room = grid[..row].iter().rev().take_while(|above| !above[column]).count();
                moves.extend((0..=room).map(|filled| Lift { row, column, filled }));
            }
        }
        moves
    }

    fn after(&self, grid: &Grid, Lift { row, column, filled }: Lift) -> Grid {
        let mut next = grid.clone();
        next[row][column] = false;
        for above in &mut next[row - filled..row] {
            above[column] = true;
        }
        next
    }

    fn answer(&self, score: Score) -> String {
        winner(score, Self::PLAYERS)
    }

    fn describe(&self, _: &Grid, lift: Lift) -> String {
        let lifts = format!("lifts the piece in row {}, column {}", lift.row + 1, lift.column + 1);
        match lift.filled {
            0 => lifts,
            filled => format!("{lifts}, and fills {filled} above it"),
        }
    }

    fn draw(&self, grid: &Grid) -> String {
        rows(grid)
    }
}

fn game(grid: &Grid) -> Game {
    Game::new(Rush(grid.clone()))
}

fn brute_force(grid: &Grid) -> String {
    game(grid).answer()
}

// Second method

/// Pieces count 1 and 2 on alternate rows, and a column plays as a heap of its total mod 3.
fn column_values(grid: &Grid) -> Vec<usize> {
    let mut values = Vec::new();
    for column in 0..grid[0].len() {
        let total: usize = grid.iter().positions(|row| row[column]).map(|row| 1 + row % 2).sum();
        values.push(total % 3);
    }
    values
}

/// Heaps of 1 and 2 are lost exactly if those of each size pair off.
fn second_method(grid: &Grid) -> String {
    let mut heaps_of_size = [0; 3];
    for value in column_values(grid) {
        heaps_of_size[value] += 1;
    }
    winner(heaps_of_size[1] % 2 + heaps_of_size[2] % 2, Rush::PLAYERS)
}

// Why

fn why(grid: &Grid) -> String {
    let values = column_values(grid);
    let xor = values.iter().fold(0, |xor, value| xor ^ value);
    let argument = format!(
        "read a column as a binary number, with its top cell as the lowest bit\n\
         it plays like a Nim heap of that number mod 3, which is its value\n\
         the columns' values are {}",
        abridged(&values)
    );
    let Some(column) = values.iter().position(|&value| value ^ xor < value) else {
        return format!(
            "{argument}\ntheir xor is 0\n\
             any move changes that, and Second can make it 0 again, down to the empty grid"
        );
    };
    let (value, wanted) = (values[column], values[column] ^ xor);
    let lift = subtracting(grid, column, value - wanted);
    format!(
        "{argument}\ntheir xor is {xor}, not 0\n{}\n\
         that takes the column's value from {value} to {wanted}, which makes the xor 0",
        first_move(&Rush(grid.clone()), lift)
    )
}

/// The amount is 1 or 2, the worth of the top row or the next. It is borrowed from the first piece
/// in that row or below.
fn subtracting(grid: &Grid, column: usize, amount: usize) -> Lift {
    let row_of_the_amount = amount - 1;
    let filled = grid[row_of_the_amount..].iter().position(|row| row[column]).unwrap();
    Lift { row: row_of_the_amount + filled, column, filled }
}

// Generators for stress

fn small(depth: Depth) -> Vec<Grid> {
    let cells = depth.pick(6, 10);
    let of_width = |width| lists(lists([false, true], width..=width), 1..=cells / width);
    (1..=cells).flat_map(of_width).sorted_by_key(|grid| grid.concat().len()).collect()
}

/// Each cell has a piece with a chance of so many tenths.
fn scattered(rng: &mut Rng, height: usize, width: usize, tenths: u8) -> Grid {
    let mut grid = vec![vec![false; width]; height];
    for cell in grid.iter_mut().flatten() {
        *cell = rng.u8(0..10) < tenths;
    }
    grid
}

fn random(rng: &mut Rng, depth: Depth) -> Grid {
    let width = rng.usize(1..=4);
    let height = rng.usize(2..=depth.pick(10, 12) / width);
    scattered(rng, height, width, 5)
}

fn practice(rng: &mut Rng) -> Grid {
    let (height, width) = rng.choice([(3, 2), (2, 4), (4, 1)]).unwrap();
    scattered(rng, height, width, 5)
}

fn transposed(grid: &Grid) -> Grid {
    (0..grid[0].len()).map(|i| grid.iter().map(|row| row[i]).collect()).collect()
}

fn simpler(grid: &Grid) -> Vec<Grid> {
    [shorter(grid, 1), shorter(&transposed(grid), 1).iter().map(transposed).collect()].concat()
}

// Generators for sizes

fn sweep(rng: &mut Rng) -> Vec<Named<Grid>> {
    shapes(
        rng,
        &[
            ("balanced", balanced_grids),
            ("corner_decides", corner_decides),
            ("lone_piece", lone_pieces),
            ("one_long_side", one_long_side),
            ("uniform", uniform),
            ("highest_values", highest_values),
        ],
    )
}

/// A lost position, in which every cell matters: changing any one makes it won.
fn balanced(rng: &mut Rng, height: usize, width: usize, tenths: u8) -> Grid {
    let mut grid = scattered(rng, height, width, tenths);
    while second_method(&grid) == "First" {
        grid[rng.usize(..height)][rng.usize(..width)] ^= true;
    }
    grid
}

fn balanced_grids(rng: &mut Rng) -> Vec<Grid> {
    let side = SIDE as u64;
    let mut sizes = crossed(rng, 1..=side, 1..=side);
    sizes.extend([(side, side), (side - 1, side), (side, 257), (257, side)]);
    let mut grids = Vec::new();
    for ((height, width), tenths) in sizes.into_iter().zip([5, 1, 9].into_iter().cycle()) {
        grids.push(balanced(rng, height as usize, width as usize, tenths));
    }
    grids
}

fn corners(grid: &Grid) -> [(usize, usize); 4] {
    let (bottom, right) = (grid.len() - 1, grid[0].len() - 1);
    [(bottom, right), (0, right), (bottom, 0), (0, 0)]
}

fn flipped(grid: &Grid, (row, column): (usize, usize)) -> Grid {
    let mut grid = grid.clone();
    grid[row][column] ^= true;
    grid
}

/// Other shapes have the grids of one or two rows.
fn corner_decides(rng: &mut Rng) -> Vec<Grid> {
    let grids = balanced_grids(rng).into_iter().enumerate().skip(2);
    grids.map(|(i, grid)| flipped(&grid, corners(&grid)[i % 4])).collect()
}

fn lone_pieces(_: &mut Rng) -> Vec<Grid> {
    let empty = vec![vec![false; SIDE]; SIDE];
    corners(&empty).map(|corner| flipped(&empty, corner)).into()
}

/// Only one side is on its bound. A piece in the far corner wins alone, and loses with one more.
fn one_long_side(_: &mut Rng) -> Vec<Grid> {
    let mut grids = Vec::new();
    for (height, width) in [(1, SIDE), (3, SIDE), (SIDE, 1), (SIDE, 3)] {
        let alone = flipped(&vec![vec![false; width]; height], (height - 1, width - 1));
        let partner = if width == 1 { (height - 2, 0) } else { (height - 1, 0) };
        grids.extend([flipped(&alone, partner), alone]);
    }
    grids.extend([vec![vec![true]; SIDE], vec![vec![true; SIDE]], vec![vec![true]]]);
    grids
}

fn uniform(_: &mut Rng) -> Vec<Grid> {
    let grids = [(false, SIDE), (true, SIDE - 1), (true, SIDE)];
    grids.map(|(has_piece, height)| vec![vec![has_piece; SIDE]; height]).into()
}

/// With all but its top cell full, a column has the value 2, so the values have their greatest sum.
/// With the second cell of one column moved to its top, they have their greatest xor.
fn highest_values(_: &mut Rng) -> Vec<Grid> {
    let all_twos = replaced(&vec![vec![true; SIDE]; SIDE], 0, vec![false; SIDE]);
    vec![flipped(&flipped(&all_twos, (1, 0)), (0, 0)), all_twos]
}

/// Row i is worth 2^i. Two pieces, one on the other, make a multiple of 3; one alone does not.
fn largest(rng: &mut Rng, scale: usize) -> Vec<Known<Grid>> {
    let height = SIDE * scale;
    let bottom = height - 1;
    let mut grid = |last_two: &dyn Fn(usize) -> [bool; 2]| twins_and(rng, height, last_two);
    vec![
        ("lone_piece_at_the_bottom", grid(&|row| [row == bottom, false]), "First".into()),
        ("full_column", grid(&|_| [true, false]), "Second".into()),
        ("full_column_but_the_bottom", grid(&|row| [row != bottom, false]), "First".into()),
        ("odd_rows_cancel", grid(&|row| [row == bottom, row == 1]), "Second".into()),
        ("neighbours_do_not", grid(&|row| [row == bottom, row == bottom - 1]), "First".into()),
    ]
}

/// Twin columns cancel, since a move in one is answered in the other. That leaves the last two.
fn twins_and(rng: &mut Rng, height: usize, last_two: &dyn Fn(usize) -> [bool; 2]) -> Grid {
    let halves = scattered(rng, height, SIDE / 2 - 1, 5).into_iter().enumerate();
    halves.map(|(row, half)| [&half[..], &half, &last_two(row)].concat()).collect()
}

// The rest

fn outcomes() -> Vec<String> {
    strings(Rush::PLAYERS)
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
