//! A position is the leftmost non-empty pile and the stones already taken from it.
//! The second method finds the exact lead from the last pile back, trying two moves a pile.

use fastrand::Rng;
use itertools::{iproduct, Itertools};

use super::{offer, Depth, Headline, Known, Named};
use crate::judge::Case;
use crate::kit::{
    any_size, below, crossed, first_move, line, lists, noise, parity, reduced, several, shapes,
    strings, winner, Game, Lines, Rules, Score, Valid,
};

offer!(
    input, validator, game, brute_force, second_method, why, small, random, practice, simpler,
    sweep, largest, outcomes, extremes, refusals, headline; strict
);

// Input

const MOST_PILES: u64 = 200_000;
const MOST: u64 = 10_u64.pow(12);

#[derive(Clone)]
struct Piles {
    penalty: u64,
    sizes: Vec<u64>,
}

fn input(piles: &Piles) -> String {
    format!("{} {}\n{}", piles.sizes.len(), piles.penalty, line(&piles.sizes))
}

fn validator(lines: &mut Lines) -> Valid<Piles> {
    let [count, penalty] = lines.numbers([1..=MOST_PILES, 0..=MOST])?;
    Ok(Piles { penalty, sizes: lines.list(count, 1..=MOST)? })
}

// Rules

#[derive(Clone, Hash, PartialEq, Eq)]
struct Position {
    pile: usize,
    taken: u64,
}

fn is_prime(number: u64) -> bool {
    number >= 2 && (2..=number.isqrt()).all(|divisor| number % divisor != 0)
}

impl Piles {
    /// In the pile that is being played, or 0 after the last.
    fn stones(&self, now: &Position) -> u64 {
        self.sizes.get(now.pile).map_or(0, |size| size - now.taken)
    }
}

impl Rules for Piles {
    type Position = Position;
    /// An amount.
    type Move = u64;

    const SCORE: Option<&'static str> = Some("First's lead");
    const NOTE: &'static str =
        "First's lead is First's score less Second's. 0 and 1 are not prime.";

    fn opening(&self) -> Position {
        Position { pile: 0, taken: 0 }
    }

    fn moves(&self, now: &Position) -> Vec<u64> {
        let stones = self.stones(now);
        (1..=stones).filter(|amount| !is_prime(stones - amount)).collect()
    }

    fn after(&self, now: &Position, amount: u64) -> Position {
        if amount == self.stones(now) {
            return Position { pile: now.pile + 1, taken: 0 };
        }
        Position { pile: now.pile, taken: now.taken + amount }
    }

    fn gain(&self, now: &Position, amount: u64) -> Score {
        let penalty = if amount == self.stones(now) { self.penalty } else { 0 };
        Score::from(amount) - Score::from(penalty)
    }

    fn answer(&self, lead: Score) -> String {
        winner(lead, Self::PLAYERS)
    }

    fn describe(&self, now: &Position, amount: u64) -> String {
        let pile = now.pile + 1;
        if amount == self.stones(now) {
            return format!("takes the last {amount} from pile {pile} and pays {}", self.penalty);
        }
        format!("takes {amount} from pile {pile}")
    }

    fn draw(&self, now: &Position) -> String {
        let mut sizes = self.sizes.clone();
        sizes[..now.pile].fill(0);
        if let Some(size) = sizes.get_mut(now.pile) {
            *size -= now.taken;
        }
        format!("piles: {}\nemptying one costs {}", sizes.iter().join(" "), self.penalty)
    }

    fn ending(&self, _: &Position, lead: Score) -> String {
        format!("First's lead is {lead}, so {} wins", self.answer(lead))
    }
}

fn game(piles: &Piles) -> Game {
    Game::new(piles.clone())
}

fn brute_force(piles: &Piles) -> String {
    game(piles).answer()
}

// Second method

/// The final lead of the player to move, and the amount that gets it.
///
/// The mover takes all or leaves one, which earns at least a - 1. Leaving r >= 2 gives the opponent
/// those choices, so it earns at most (a - r) - (r - 1).
fn lead_and_best_amount(piles: &Piles) -> (Score, u64) {
    let (mut lead, mut amount) = (0, 0);
    for &stones in piles.sizes.iter().rev() {
        let burden = Score::from(piles.penalty) + lead;
        let take_all = Score::from(stones) - burden;
        let leave_one = Score::from(stones - 1) - (1 - burden);
        let leaves_one = stones > 1 && leave_one > take_all;
        (lead, amount) = if leaves_one { (leave_one, stones - 1) } else { (take_all, stones) };
    }
    (lead, amount)
}

fn second_method(piles: &Piles) -> String {
    let (lead, _) = lead_and_best_amount(piles);
    piles.answer(lead)
}

// Why

fn why(piles: &Piles) -> String {
    let (lead, amount) = lead_and_best_amount(piles);
    let argument = match piles.sizes.iter().position(|&stones| stones > 1) {
        Some(forced_moves) => who_chooses(piles, forced_moves),
        None => only_forced_moves(piles),
    };
    let tie = if lead == 0 { ", and a tie goes to Second" } else { "" };
    let best_move = first_move(piles, amount);
    format!("{argument}\n{best_move}\nwith best play First's lead ends at {lead}{tie}")
}

fn who_chooses(piles: &Piles, forced_moves: usize) -> String {
    let (pile, stones) = (forced_moves + 1, piles.sizes[forced_moves]);
    let chooser = Piles::PLAYERS[forced_moves % 2];
    let mut text = String::new();
    if forced_moves > 0 {
        let (count, parity) = (several(forced_moves, "forced move"), parity(forced_moves));
        text += &format!("the leading piles of one stone make {count}, an {parity} number\n");
    }
    format!(
        "{text}{chooser} begins the first pile of two or more: pile {pile}, of {stones} stones\n\
         {chooser} can empty it, or leave one stone and so make the other pay\n\
         the better of the two gains at least {}, which decides the game",
        stones - 1
    )
}

fn only_forced_moves(piles: &Piles) -> String {
    let (count, penalty) = (piles.sizes.len(), piles.penalty);
    format!(
        "every pile has one stone, so every move is forced, and is worth 1 - {penalty}\n\
         such moves cancel in pairs, and their number, {count}, is {}",
        parity(count)
    )
}

// Generators for stress

fn small(depth: Depth) -> Vec<Piles> {
    iproduct!(lists(1..=depth.pick(4, 6), 1..=depth.pick(3, 4)), 0..=depth.pick(2, 5))
        .map(|(sizes, penalty)| Piles { penalty, sizes })
        .collect()
}

fn random(rng: &mut Rng, _: Depth) -> Piles {
    let penalty = if rng.bool() { rng.u64(0..=12) } else { rng.u64(0..=MOST) };
    let sizes = (0..rng.usize(1..=10)).map(|_| if rng.bool() { 1 } else { rng.u64(2..=30) });
    Piles { penalty, sizes: sizes.collect() }
}

fn practice(rng: &mut Rng) -> Piles {
    let (count, most) = rng.choice([(2, 8), (3, 5)]).unwrap();
    Piles { penalty: rng.u64(2..=6), sizes: noise(rng, count, 2..=most) }
}

fn simpler(piles: &Piles) -> Vec<Piles> {
    let mut simpler = Vec::new();
    for sizes in reduced(&piles.sizes, 1) {
        simpler.push(Piles { sizes, penalty: piles.penalty });
    }
    for penalty in below(piles.penalty, 0) {
        simpler.push(Piles { sizes: piles.sizes.clone(), penalty });
    }
    simpler
}

// Generators for sizes

fn sweep(rng: &mut Rng) -> Vec<Named<Piles>> {
    shapes(
        rng,
        &[
            ("forced_moves", forced_moves),
            ("all_ones", all_ones),
            ("last_decides", last_decides),
            ("one_pile_decides", one_pile_decides),
            ("one_full_pile", one_full_pile),
            ("penalty_on_a_bound", penalty_on_a_bound),
            ("extreme_totals", extreme_totals),
        ],
    )
}

fn after_ones(ones: u64, rest: &[u64], penalty: u64) -> Piles {
    Piles { penalty, sizes: [&vec![1; ones as usize], rest].concat() }
}

/// Other shapes have the few piles.
fn forced_moves(rng: &mut Rng) -> Vec<Piles> {
    let mut inputs = Vec::new();
    for (count, most) in crossed(rng, 1..=MOST_PILES, 1..=MOST) {
        if count > 65 {
            let ones = any_size(rng, 0..=count - 1);
            let rest = [vec![most], noise(rng, count - ones - 1, 1..=most)].concat();
            inputs.push(after_ones(ones, &rest, any_size(rng, 0..=MOST)));
        }
    }
    inputs
}

/// Only here does the penalty decide.
fn all_ones(_: &mut Rng) -> Vec<Piles> {
    let odd = MOST_PILES - 1;
    let games = [(odd, 0), (odd, 1), (odd, MOST), (odd + 1, 0), (3, 1 << 31), (257, 1 << 32)];
    games.map(|(ones, penalty)| after_ones(ones, &[], penalty)).into()
}

fn last_decides(_: &mut Rng) -> Vec<Piles> {
    let games = iproduct!([MOST_PILES - 1, MOST_PILES - 2], [0, MOST]);
    games.map(|(ones, penalty)| after_ones(ones, &[2], penalty)).collect()
}

/// Piles that a narrow integer takes for 0, 1 or less, then primes and their neighbours.
fn one_pile_decides(_: &mut Rng) -> Vec<Piles> {
    let wrapping = [1 << 31, 1 << 32, (1 << 32) + 1, (1 << 39) + 1];
    let primes = [65_537, 1_000_000_007, 999_999_999_989, 999_999_999_990];
    let mut inputs = Vec::new();
    for (i, pile) in (0..).zip([wrapping, primes].concat()) {
        inputs.push(after_ones(i % 2, &[pile, MOST], MOST));
        inputs.push(after_ones(2 * i, &[pile], 1));
    }
    inputs
}

/// The winner changes if it is taken for one stone, or for none.
fn one_full_pile(_: &mut Rng) -> Vec<Piles> {
    vec![
        after_ones(0, &[MOST], 5),
        after_ones(0, &[MOST, 1, 4], 5),
        after_ones(0, &[MOST, 4], 5),
        after_ones(1, &[MOST, 4], 5),
        after_ones(1, &[MOST], 0),
        after_ones(2, &[MOST], 5),
    ]
}

fn penalty_on_a_bound(_: &mut Rng) -> Vec<Piles> {
    let rows = [vec![1], vec![1, 1], vec![1, 1, 1], vec![2], vec![1, 3], vec![4, 1, 5]];
    iproduct!(rows, [0, MOST]).map(|(sizes, penalty)| Piles { penalty, sizes }).collect()
}

/// Second's greatest lead, the most stones with no penalty, and the most penalties for few stones.
fn extreme_totals(_: &mut Rng) -> Vec<Piles> {
    let piles = |count: u64, size| vec![size; count as usize];
    vec![
        after_ones(1, &piles(MOST_PILES - 1, MOST), MOST),
        after_ones(0, &piles(MOST_PILES, MOST), 0),
        after_ones(0, &piles(MOST_PILES, 2), MOST),
    ]
}

/// Whoever starts a pile of two or more can choose who starts the next, and so wins. Piles of one
/// before it are forced moves, which cancel in pairs.
fn largest(rng: &mut Rng, scale: usize) -> Vec<Known<Piles>> {
    let count = MOST_PILES * scale as u64;
    let all = |size| Piles { penalty: MOST, sizes: vec![size; count as usize] };
    vec![
        ("random", random_after_ones(rng, count, 0), "First".into()),
        ("one_forced_move", random_after_ones(rng, count, 1), "Second".into()),
        ("two_forced_moves", random_after_ones(rng, count, 2), "First".into()),
        ("many_forced_moves", random_after_ones(rng, count, 1001), "Second".into()),
        ("lead_of_4e17", all(MOST), "First".into()),
        ("tie", all(1), "Second".into()),
    ]
}

fn random_after_ones(rng: &mut Rng, count: u64, ones: u64) -> Piles {
    after_ones(ones, &noise(rng, count - ones, 2..=MOST), rng.u64(0..=MOST))
}

// The rest

fn outcomes() -> Vec<String> {
    strings(Piles::PLAYERS)
}

fn extremes() -> Vec<Case> {
    vec![Case::new(format!("3 {0} {0} {0} {0}", u64::MAX), "First")]
}

fn refusals() -> Vec<(&'static str, &'static str)> {
    vec![("2 1\n3 0", "pile 2: expected at least one stone, found 0")]
}

fn headline() -> Headline {
    Headline { shapes: 1, outgrows_the_cache: false }
}
