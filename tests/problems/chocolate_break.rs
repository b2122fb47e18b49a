//! A position is the pieces on the table.
//! The second method computes the Grundy value of every piece that fits inside the bar.

use fastrand::Rng;
use itertools::iproduct;

use super::{offer, Depth, Known, Named};
use crate::judge::Case;
use crate::kit::{
    crossed, first_move, landmarks, line, lower, several, shapes, strings, winner, Game, Lines,
    Rules, Score, Valid,
};

offer!(
    input, validator, game, brute_force, second_method, why, small, random, practice, simpler,
    sweep, largest, outcomes, extremes, refusals, theorems; strict
);

// Input

const MOST: u64 = 100;

/// N, M and K.
type Bar = [u64; 3];

fn input(bar: &Bar) -> String {
    line(bar)
}

fn validator(lines: &mut Lines) -> Valid<Bar> {
    lines.numbers([1..=MOST, 1..=MOST, 1..=MOST])
}

// Rules

const ANSWERS: [&str; 2] = ["1", "2"];

/// Its rows and its columns.
type Piece = (usize, usize);

#[derive(Clone, Copy)]
enum Action {
    Eat,
    BreakAfterRow(usize),
    BreakAfterColumn(usize),
}

struct Chocolate {
    bar: Piece,
    bite: usize,
}

impl Chocolate {
    fn new(&[rows, columns, bite]: &Bar) -> Self {
        Self { bar: (rows as usize, columns as usize), bite: bite as usize }
    }

    fn is_a_bite(&self, (rows, columns): Piece) -> bool {
        rows.min(columns) == 1 && rows.max(columns) <= self.bite
    }

    fn actions(&self, (rows, columns): Piece) -> Vec<Action> {
        if self.is_a_bite((rows, columns)) {
            return vec![Action::Eat];
        }
        let across = (1..rows).map(Action::BreakAfterRow);
        across.chain((1..columns).map(Action::BreakAfterColumn)).collect()
    }
}

/// What an action leaves in the place of a piece.
fn parts((rows, columns): Piece, action: Action) -> Option<[Piece; 2]> {
    match action {
        Action::Eat => None,
        Action::BreakAfterRow(row) => Some([(row, columns), (rows - row, columns)]),
        Action::BreakAfterColumn(column) => Some([(rows, column), (rows, columns - column)]),
    }
}

fn name((rows, columns): Piece) -> String {
    format!("{rows}x{columns}")
}

impl Rules for Chocolate {
    type Position = Vec<Piece>;
    /// Of several like pieces, the first stands for all.
    type Move = (usize, Action);

    const NOTE: &'static str =
        "2x3 is a piece of 2 rows and 3 columns. Where pieces are alike, the \
        moves of only one are listed.";

    fn opening(&self) -> Vec<Piece> {
        vec![self.bar]
    }

    fn moves(&self, pieces: &Vec<Piece>) -> Vec<(usize, Action)> {
        let mut moves = Vec::new();
        for (i, piece) in pieces.iter().enumerate() {
            if !pieces[..i].contains(piece) {
                moves.extend(self.actions(*piece).into_iter().map(|action| (i, action)));
            }
        }
        moves
    }

    fn after(&self, pieces: &Vec<Piece>, (i, action): (usize, Action)) -> Vec<Piece> {
        match parts(pieces[i], action) {
            Some(parts) => [&pieces[..i], &parts, &pieces[i + 1..]].concat(),
            None => [&pieces[..i], &pieces[i + 1..]].concat(),
        }
    }

    fn folded(&self, mut pieces: Vec<Piece>) -> Vec<Piece> {
        for piece in &mut pieces {
            *piece = (piece.0.min(piece.1), piece.0.max(piece.1));
        }
        pieces.sort_unstable();
        pieces
    }

    fn answer(&self, score: Score) -> String {
        winner(score, ANSWERS)
    }

    fn describe(&self, pieces: &Vec<Piece>, (i, action): (usize, Action)) -> String {
        let whole = name(pieces[i]);
        match parts(pieces[i], action) {
            Some([one, other]) => format!("breaks {whole} into {} and {}", name(one), name(other)),
            None => format!("eats {whole}"),
        }
    }

    /// Side by side, each under its size.
    fn draw(&self, pieces: &Vec<Piece>) -> String {
        let Some(tallest) = pieces.iter().map(|&(rows, _)| rows).max() else {
            return "no chocolate is left".into();
        };
        let mut lines = vec![String::new(); 1 + tallest];
        for &(rows, columns) in pieces {
            let width = columns.max(name((rows, columns)).len()) + 2;
            lines[0] += &format!("{:width$}", name((rows, columns)));
            for (row, line) in lines[1..].iter_mut().enumerate() {
                *line += &format!("{:width$}", "#".repeat(if row < rows { columns } else { 0 }));
            }
        }
        format!("{}\na piece that fits in 1x{} is eaten", lines.join("\n"), self.bite)
    }
}

fn game(bar: &Bar) -> Game {
    Game::new(Chocolate::new(bar))
}

fn brute_force(bar: &Bar) -> String {
    game(bar).answer()
}

// Second method

/// By rows and columns.
fn grundy_values(chocolate: &Chocolate) -> Vec<Vec<u32>> {
    let (most_rows, most_columns) = chocolate.bar;
    let mut grundy = vec![vec![0; most_columns + 1]; most_rows + 1];
    for (rows, columns) in iproduct!(1..=most_rows, 1..=most_columns) {
        if columns < rows && rows <= most_columns {
            grundy[rows][columns] = grundy[columns][rows]; // The same piece, turned.
            continue;
        }
        if chocolate.is_a_bite((rows, columns)) {
            grundy[rows][columns] = 1; // Its one move leaves nothing.
            continue;
        }
        // A break past the middle leaves the same two parts as one before it.
        let mut reached = 0_u128;
        for row in 1..=rows / 2 {
            reached |= 1 << (grundy[row][columns] ^ grundy[rows - row][columns]);
        }
        for column in 1..=columns / 2 {
            reached |= 1 << (grundy[rows][column] ^ grundy[rows][columns - column]);
        }
        grundy[rows][columns] = reached.trailing_ones();
    }
    grundy
}

fn second_method(bar: &Bar) -> String {
    let chocolate = Chocolate::new(bar);
    let (rows, columns) = chocolate.bar;
    winner(grundy_values(&chocolate)[rows][columns].into(), ANSWERS)
}

// Why

fn why(bar: &Bar) -> String {
    let chocolate = Chocolate::new(bar);
    let (rows, columns) = chocolate.bar;
    let (strips, length) = (rows.min(columns), rows.max(columns));
    let pieces = strips * length.div_ceil(chocolate.bite);
    let any_move = first_move(&chocolate, (0, chocolate.actions(chocolate.bar)[0]));
    format!(
        "a bar that is eaten in p pieces takes p - 1 moves that break, and p that eat\n\
         this one can go in {}, for instance, and so in {}\n\
         2p - 1 is odd however anyone plays, so First makes the last move\n\
         any move wins, such as: {any_move}",
        several(pieces, "piece"),
        several(2 * pieces - 1, "move")
    )
}

// Generators for stress

fn small(depth: Depth) -> Vec<Bar> {
    let sizes = 1..=depth.pick(4, 5);
    iproduct!(sizes.clone(), sizes.clone(), sizes).map(Bar::from).collect()
}

fn random(rng: &mut Rng, _: Depth) -> Bar {
    let height = rng.u64(1..=20);
    [height, rng.u64(1..=20 / height), rng.u64(1..=10)]
}

fn practice(rng: &mut Rng) -> Bar {
    let (rows, columns) = rng.choice([(2, 2), (2, 3), (3, 2), (2, 4), (1, 7)]).unwrap();
    [rows, columns, rng.u64(1..=3)]
}

fn simpler(bar: &Bar) -> Vec<Bar> {
    lower(bar, 1).into_iter().map(|bar| [bar[0], bar[1], bar[2]]).collect()
}

// Generators for sizes

fn sweep(rng: &mut Rng) -> Vec<Named<Bar>> {
    shapes(
        rng,
        &[
            ("bar", bars),
            ("strip", strips),
            ("at_the_bounds", all_at_the_bounds),
            ("one_on_a_bound", one_on_a_bound),
        ],
    )
}

fn bars(rng: &mut Rng) -> Vec<Bar> {
    let bites = landmarks(1..=MOST).into_iter().rev().cycle();
    let sizes = crossed(rng, 1..=MOST, 1..=MOST).into_iter().zip(bites);
    sizes.map(|((rows, columns), bite)| [rows, columns, bite]).collect()
}

fn strips(rng: &mut Rng) -> Vec<Bar> {
    let mut strips = Vec::new();
    for (length, bite) in crossed(rng, 1..=MOST, 1..=MOST) {
        strips.push(if rng.bool() { [1, length, bite] } else { [length, 1, bite] });
    }
    strips
}

fn all_at_the_bounds(_: &mut Rng) -> Vec<Bar> {
    let ends = [1, MOST - 1, MOST];
    iproduct!(ends, ends, ends).map(Bar::from).collect()
}

/// The other two are both odd, or both even.
fn one_on_a_bound(_: &mut Rng) -> Vec<Bar> {
    let mut bars = Vec::new();
    for (mut bar, place, bound) in iproduct!([[5, 7, 3], [6, 4, 2]], 0..3, [1, MOST]) {
        bar[place] = bound;
        bars.push(bar);
    }
    bars
}

/// With K = 1 a bar of p squares takes p - 1 breaks and p bites, an odd number of moves.
fn largest(_: &mut Rng, scale: usize) -> Vec<Known<Bar>> {
    let side = MOST * scale as u64;
    vec![("widest", [side, side, 1], "1".into())]
}

// The rest

fn outcomes() -> Vec<String> {
    strings([1])
}

fn extremes() -> Vec<Case> {
    vec![Case::new(line([u64::MAX; 3]), 1)]
}

fn refusals() -> Vec<(&'static str, &'static str)> {
    vec![
        ("0 1 1", "bar: expected at least 1 by 1, found 0 by 1"),
        ("1 0 1", "bar: expected at least 1 by 1, found 1 by 0"),
        ("1 1 0", "K: expected at least 1, found 0"),
    ]
}

fn theorems() -> Vec<(&'static str, fn())> {
    vec![("grundy", the_first_player_always_wins)]
}

/// The solution prints a constant. This computes that it may, for every N, M and K in the bounds.
fn the_first_player_always_wins() {
    let sides = 1..=MOST as usize;
    for bite in 1..=MOST {
        let grundy = grundy_values(&Chocolate::new(&[MOST, MOST, bite]));
        for (rows, columns) in iproduct!(sides.clone(), sides.clone()) {
            assert_ne!(
                grundy[rows][columns], 0,
                "the second player wins `{rows} {columns} {bite}`"
            );
        }
    }
}
