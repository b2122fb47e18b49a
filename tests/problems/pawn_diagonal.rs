//! A position is the steps taken up and to the right. There are at most 5050, so the brute force
//! answers any input, and there is no second method.

use fastrand::Rng;
use itertools::{iproduct, Itertools};

use super::{offer, Depth, Named};
use crate::judge::Case;
use crate::kit::{
    counted, crossed, first_move, landmarks, line, lists, noise, reduced, replaced, shapes,
    strings, Game, Lines, Rules, Score, Valid,
};

offer!(
    input, validator, game, brute_force, why, small, random, practice, simpler, sweep, largest,
    outcomes, extremes, refusals; strict
);

// Input

/// Of squares on the diagonal, and of the number on one.
const MOST: u64 = 100;

/// From the top-left corner.
type Diagonal = Vec<u64>;

fn input(diagonal: &Diagonal) -> String {
    counted(diagonal)
}

fn validator(lines: &mut Lines) -> Valid<Diagonal> {
    let [size] = lines.numbers([1..=MOST])?;
    lines.list(size, 1..=MOST)
}

// Rules

/// A wider board is not drawn square by square.
const WIDEST_PICTURE: usize = 20;

struct Board(Diagonal);

#[derive(Clone, Hash, PartialEq, Eq)]
struct Pawn {
    up: usize,
    right: usize,
}

#[derive(Clone, Copy)]
enum Step {
    Up,
    Right,
}

impl Rules for Board {
    type Position = Pawn;
    type Move = Step;

    const SCORE: Option<&'static str> = Some("the payment");
    const NOTE: &'static str = "P is the pawn.";

    fn opening(&self) -> Pawn {
        Pawn { up: 0, right: 0 }
    }

    fn moves(&self, pawn: &Pawn) -> Vec<Step> {
        if pawn.up + pawn.right == self.0.len() - 1 {
            return Vec::new();
        }
        vec![Step::Up, Step::Right]
    }

    fn after(&self, &Pawn { up, right }: &Pawn, step: Step) -> Pawn {
        match step {
            Step::Up => Pawn { up: up + 1, right },
            Step::Right => Pawn { up, right: right + 1 },
        }
    }

    fn final_score(&self, pawn: &Pawn) -> Score {
        let payment = Score::from(self.0[pawn.right]);
        let first_to_move = (pawn.up + pawn.right) % 2 == 0;
        if first_to_move {
            payment
        } else {
            -payment
        }
    }

    fn answer(&self, payment: Score) -> String {
        payment.to_string()
    }

    fn describe(&self, _: &Pawn, step: Step) -> String {
        match step {
            Step::Up => "moves up".into(),
            Step::Right => "moves right".into(),
        }
    }

    fn draw(&self, pawn: &Pawn) -> String {
        let size = self.0.len();
        let pawn_row = size - 1 - pawn.up;
        if size > WIDEST_PICTURE {
            let reachable = self.0[pawn.right..=pawn_row].chunks(WIDEST_PICTURE).map(line).join("");
            let rule = "a step up drops the last, and a step right the first";
            return format!("the numbers that the pawn can reach; {rule}:\n{reachable}");
        }
        let mut picture = String::new();
        for (row, column) in iproduct!(0..size, 0..size) {
            let square = match ((row, column) == (pawn_row, pawn.right), row == column) {
                (true, true) => format!("P{}", self.0[row]),
                (true, false) => "P".into(),
                (false, true) => self.0[row].to_string(),
                (false, false) => ".".into(),
            };
            picture += &format!("{square:>3}{}", if column + 1 == size { '\n' } else { ' ' });
        }
        picture
    }

    fn ending(&self, pawn: &Pawn, payment: Score) -> String {
        let square = pawn.right + 1;
        format!("The pawn is on square {square} of the diagonal, and First is paid {payment}")
    }
}

fn game(diagonal: &Diagonal) -> Game {
    Game::new(Board(diagonal.clone()))
}

fn brute_force(diagonal: &Diagonal) -> String {
    game(diagonal).answer()
}

// Why

fn why(diagonal: &Diagonal) -> String {
    let (size, middle) = (diagonal.len(), diagonal.len() / 2);
    if size == 1 {
        return format!("the pawn starts on the diagonal, so First is paid {}", diagonal[0]);
    }
    let argument = "a move cuts one end off the numbers that the pawn can reach\n\
        answering each move at the other end keeps the pawn heading for the middle";
    // The two middle numbers, or the neighbours of the centre.
    let upper = diagonal[middle - 1];
    let lower = if size % 2 == 0 { diagonal[middle] } else { diagonal[middle + 1] };
    let step = if upper >= lower { Step::Up } else { Step::Right };
    let (best_move, larger) = (first_move(&Board(diagonal.clone()), step), upper.max(lower));
    if size % 2 == 0 {
        return format!(
            "{argument}\nN = {size} is even, and the two middle numbers are {upper} and {lower}\n\
             {best_move}, which makes the {larger} the centre, and is paid {larger}"
        );
    }
    let centre = diagonal[middle];
    format!(
        "{argument}\n\
         N = {size} is odd, and the three middle numbers are {upper}, {centre} and {lower}\n\
         {best_move}, which leaves the centre and its larger neighbour in the middle\n\
         Second picks the smaller of {centre} and {larger}, so First is paid {}",
        centre.min(larger)
    )
}

// Generators for stress

fn small(depth: Depth) -> Vec<Diagonal> {
    [lists(1..=MOST, 1..=1), lists(1..=3, 2..=depth.pick(4, 8))].concat()
}

fn random(rng: &mut Rng, _: Depth) -> Diagonal {
    let size = rng.u64(2..=MOST);
    noise(rng, size, 1..=MOST)
}

fn practice(rng: &mut Rng) -> Diagonal {
    let size = rng.u64(5..=8);
    noise(rng, size, 1..=9)
}

fn simpler(diagonal: &Diagonal) -> Vec<Diagonal> {
    let mut simpler = reduced(diagonal, 1);
    // Cutting both ends keeps the same player moving last.
    if let [_, inside @ .., _] = &diagonal[..] {
        if !inside.is_empty() {
            simpler.insert(0, inside.to_vec());
        }
    }
    simpler
}

// Generators for sizes

fn sweep(rng: &mut Rng) -> Vec<Named<Diagonal>> {
    shapes(
        rng,
        &[
            ("random", random_numbers),
            ("all_different", all_different),
            ("middle_decides", middle_decides),
            ("sorted", sorted),
            ("all_equal", all_equal),
            ("one_number_on_a_bound", one_number_on_a_bound),
            ("two_numbers_on_a_bound", two_numbers_on_a_bound),
        ],
    )
}

fn random_numbers(rng: &mut Rng) -> Vec<Diagonal> {
    let some_sizes = crossed(rng, 1..=MOST, 1..=MOST).into_iter().skip(6).step_by(4);
    some_sizes.map(|(size, most)| noise(rng, size, 1..=most)).collect()
}

/// Other shapes have the small boards.
fn all_different(rng: &mut Rng) -> Vec<Diagonal> {
    let mut diagonals = Vec::new();
    for size in landmarks(7..=MOST) {
        let mut diagonal = (MOST + 1 - size..=MOST).collect_vec();
        rng.shuffle(&mut diagonal);
        diagonals.push(diagonal);
    }
    diagonals
}

/// The three lowest or highest numbers in the middle, in every order.
fn middle_decides(rng: &mut Rng) -> Vec<Diagonal> {
    let mut diagonals = Vec::new();
    for (size, least) in iproduct!([MOST - 1, MOST], [1, MOST - 2]) {
        for middle in (least..least + 3).permutations(3) {
            let mut diagonal = noise(rng, size, 1..=MOST);
            diagonal[size as usize / 2 - 1..][..3].copy_from_slice(&middle);
            diagonals.push(diagonal);
        }
    }
    diagonals
}

fn sorted(_: &mut Rng) -> Vec<Diagonal> {
    let mut diagonals = Vec::new();
    for size in [MOST - 1, MOST] {
        diagonals.extend([(1..=size).collect(), (1..=size).rev().collect()]);
    }
    diagonals
}

fn all_equal(_: &mut Rng) -> Vec<Diagonal> {
    let boards = iproduct!([2, MOST - 1, MOST], [1, MOST]);
    boards.map(|(size, number)| vec![number; size as usize]).collect()
}

/// Each of the middle squares of a small board, on which the pawn can end.
fn one_number_on_a_bound(_: &mut Rng) -> Vec<Diagonal> {
    let mut diagonals = Vec::new();
    for (diagonal, middle) in [
        (vec![50], 0..1),
        (vec![40, 60], 0..2),
        (vec![30, 70, 50], 0..3),
        (vec![80, 60, 40, 20], 1..3),
        (vec![90, 50, 70, 30, 10], 1..4),
    ] {
        for (square, bound) in iproduct!(middle, [1, MOST]) {
            diagonals.push(replaced(&diagonal, square, bound));
        }
    }
    diagonals
}

/// The fewest that make a bound the answer, where one is not enough.
fn two_numbers_on_a_bound(_: &mut Rng) -> Vec<Diagonal> {
    vec![
        vec![MOST, MOST, 50],
        vec![20, 50, MOST, MOST, 30],
        vec![1, 50, 1],
        vec![20, 1, 50, 1, 30],
        vec![20, 1, 1, 30],
    ]
}

fn largest(rng: &mut Rng, scale: usize) -> Vec<Named<Diagonal>> {
    vec![("random", noise(rng, MOST * scale as u64, 1..=MOST))]
}

// The rest

fn outcomes() -> Vec<String> {
    strings(1..=MOST)
}

fn extremes() -> Vec<Case> {
    vec![Case::new(counted(&[i64::MIN, -1]), -1)]
}

fn refusals() -> Vec<(&'static str, &'static str)> {
    vec![
        ("0", "board: expected a size of at least 1, found 0"),
        (
            "1\n-9223372036854775809",
            "line 2: diagonal: expected an integer of at least -9223372036854775808, \
             found \"-9223372036854775809\"",
        ),
    ]
}
