//! The game of `nim` and `nim_moves`, so that either can do without the other.
//! A position is the size of each heap.

use fastrand::Rng;
use itertools::Itertools;

use super::{Depth, Named};
use crate::kit::{
    any_size, counted, crossed, first_move, landmarks, lists, noise, reduced, replaced, shapes,
    winner, Game, Lines, Rules, Score, Turn, Valid,
};

// Input

/// Of heaps, and of matches in one.
pub const MOST: u64 = 100_000;

pub type Heaps = Vec<u64>;

pub fn input(heaps: &Heaps) -> String {
    counted(heaps)
}

pub fn validator(lines: &mut Lines) -> Valid<Heaps> {
    let [count] = lines.numbers([1..=MOST])?;
    lines.list(count, 0..=MOST)
}

// Rules

pub const ANSWERS: [&str; 2] = ["1", "2"];

/// A heap, from 1, and an amount.
pub type Take = (usize, u64);

struct Nim(Heaps);

impl Rules for Nim {
    type Position = Heaps;
    type Move = Take;

    fn opening(&self) -> Heaps {
        self.0.clone()
    }

    fn moves(&self, heaps: &Heaps) -> Vec<Take> {
        let mut moves = Vec::new();
        for (heap, &size) in (1..).zip(heaps) {
            moves.extend((1..=size).map(|amount| (heap, amount)));
        }
        moves
    }

    fn after(&self, heaps: &Heaps, (heap, amount): Take) -> Heaps {
        replaced(heaps, heap - 1, heaps[heap - 1] - amount)
    }

    fn folded(&self, mut heaps: Heaps) -> Heaps {
        heaps.sort_unstable();
        heaps
    }

    fn answer(&self, score: Score) -> String {
        winner(score, ANSWERS)
    }

    fn describe(&self, _: &Heaps, (heap, amount): Take) -> String {
        format!("takes {amount} from heap {heap}")
    }

    fn draw(&self, heaps: &Heaps) -> String {
        format!("heaps: {}", heaps.iter().join(" "))
    }
}

pub fn game(heaps: &Heaps) -> Game {
    Game::new(Nim(heaps.clone()))
}

/// Each move, with the heaps that it leaves.
pub fn moves(heaps: &Heaps) -> impl Iterator<Item = (Take, Heaps)> + '_ {
    let nim = Nim(heaps.clone());
    nim.moves(heaps).into_iter().map(move |take| (take, nim.after(heaps, take)))
}

/// For a `Search` of one's own.
pub fn turn(heaps: &Heaps) -> Turn<Heaps> {
    Nim(heaps.clone()).turn(heaps)
}

// Second method

/// The powers of two that an odd number of heaps have in their binary form, from the lowest.
pub fn unpaired_powers(heaps: &Heaps) -> Vec<u64> {
    let mut unpaired = Vec::new();
    for exponent in 0..=MOST.ilog2() {
        let power = 1 << exponent;
        let holders = heaps.iter().filter(|&heap| heap & power != 0).count();
        if holders % 2 == 1 {
            unpaired.push(power);
        }
    }
    unpaired
}

/// The size that this heap would need for every power to be paired.
fn pairing_size(heap: u64, unpaired: &[u64]) -> u64 {
    let mut size = heap;
    for &power in unpaired {
        size = if heap & power != 0 { size - power } else { size + power };
    }
    size
}

/// The winning moves, by the powers of two that are unpaired.
pub fn pairing_moves(heaps: &Heaps) -> Vec<Take> {
    let unpaired = unpaired_powers(heaps);
    let mut winning = Vec::new();
    for (heap, &size) in (1..).zip(heaps) {
        let wanted = pairing_size(size, &unpaired);
        if wanted < size {
            winning.push((heap, size - wanted));
        }
    }
    winning
}

// Why

/// No more heaps than these are shown in binary.
const FEW_HEAPS: usize = 5;

pub fn why_by_the_xor(heaps: &Heaps) -> String {
    if heaps.iter().all(|&size| size == 0) {
        return "every heap is empty, so First has no move and loses".into();
    }
    let xor: u64 = unpaired_powers(heaps).iter().sum();
    let table = if heaps.len() <= FEW_HEAPS { in_binary(heaps, xor) } else { String::new() };
    let Some(&(heap, amount)) = pairing_moves(heaps).first() else {
        return format!(
            "{table}the xor of the heaps is 0\n\
             any move changes that, and Second can make it 0 again, down to the empty table"
        );
    };
    let (size, top_bit) = (heaps[heap - 1], 1_u64 << xor.ilog2());
    format!(
        "{table}the xor of the heaps is {xor}, not 0\n\
         heap {heap} has the xor's top bit, {top_bit}, so it can shrink to {size} xor {xor} = {}\n\
         {}, which makes the xor 0",
        size - amount,
        first_move(&Nim(heaps.clone()), (heap, amount))
    )
}

/// A line for each heap, and one for their xor.
fn in_binary(heaps: &Heaps, xor: u64) -> String {
    let greatest = heaps.iter().copied().fold(xor, u64::max);
    let (digits, bits) = (greatest.to_string().len(), format!("{greatest:b}").len());
    let mut table = String::new();
    for (heap, size) in (1..).zip(heaps) {
        table += &format!("heap {heap}  {size:digits$} = {size:0bits$b}\n");
    }
    table + &format!("xor     {xor:digits$} = {xor:0bits$b}\n")
}

// Generators for stress

pub fn small(depth: Depth) -> Vec<Heaps> {
    lists(0..=depth.pick(4, 8), 1..=depth.pick(3, 4))
}

pub fn random(rng: &mut Rng, _: Depth) -> Heaps {
    let (count, most) = rng.choice([(2, 40), (3, 16), (4, 9), (5, 7), (6, 5)]).unwrap();
    noise(rng, count, 0..=most)
}

pub fn practice(rng: &mut Rng) -> Heaps {
    let (count, most) = rng.choice([(2, 8), (3, 5), (3, 5), (4, 4)]).unwrap();
    noise(rng, count, 1..=most)
}

pub fn simpler(heaps: &Heaps) -> Vec<Heaps> {
    reduced(heaps, 0)
}

// Generators for sizes

pub fn sweep(rng: &mut Rng) -> Vec<Named<Heaps>> {
    shapes(
        rng,
        &[
            ("balanced", balanced_at_every_count),
            ("balanced_high", balanced_with_high_bits),
            ("random", random_at_some_counts),
            ("one_bit_decides", one_bit_decides),
            ("two_heaps", two_heaps),
            ("one_full_heap", one_full_heap),
            ("one_empty_heap", one_empty_heap),
            ("one_heap_of_many", one_heap_of_many),
            ("xor_past_the_bound", xor_past_the_bound),
        ],
    )
}

/// A lost position, by one winning move. A slip on any heap then changes the winner.
fn balanced(mut heaps: Heaps) -> Heaps {
    let unpaired = unpaired_powers(&heaps);
    if let Some(heap) = heaps.iter_mut().find(|heap| pairing_size(**heap, &unpaired) < **heap) {
        *heap = pairing_size(*heap, &unpaired);
    }
    heaps
}

/// Random heaps, of which the last is as large as any.
fn up_to(rng: &mut Rng, count: u64, most: u64) -> Heaps {
    [noise(rng, count - 1, 0..=most), vec![most]].concat()
}

/// Other shapes have the few heaps.
fn balanced_at_every_count(rng: &mut Rng) -> Vec<Heaps> {
    let mut sizes = crossed(rng, 1..=MOST, 0..=MOST);
    sizes.retain(|&(count, _)| count > 16);
    sizes.into_iter().map(|(count, most)| balanced(up_to(rng, count, most))).collect()
}

fn balanced_with_high_bits(rng: &mut Rng) -> Vec<Heaps> {
    vec![
        vec![1 << 16, MOST - (1 << 16), MOST],
        balanced(landmarks(0..=MOST)),
        balanced(noise(rng, MOST, 1..=MOST)),
        balanced(noise(rng, MOST - 1, 1 << 16..=MOST)),
    ]
}

fn random_at_some_counts(rng: &mut Rng) -> Vec<Heaps> {
    let sizes = [(9, MOST), (300, 300), (5000, 9), (40_000, MOST), (MOST, 1), (MOST, MOST)];
    sizes.map(|(count, most)| up_to(rng, count, most)).into()
}

/// A lost position, and a power of two before it or after it.
fn one_bit_decides(rng: &mut Rng) -> Vec<Heaps> {
    let mut inputs = Vec::new();
    for exponent in 0..=MOST.ilog2() {
        let count = any_size(rng, 1..=MOST - 1);
        let mut heaps = balanced(noise(rng, count, 0..=MOST));
        let place = if exponent % 2 == 0 { 0 } else { heaps.len() };
        heaps.insert(place, 1 << exponent);
        inputs.push(heaps);
    }
    inputs
}

fn two_heaps(_: &mut Rng) -> Vec<Heaps> {
    vec![vec![1 << 16, 1], vec![1 << 16, 1 << 15], vec![MOST - 1, MOST]]
}

/// Without it the position would be lost, or in the last one won.
fn one_full_heap(_: &mut Rng) -> Vec<Heaps> {
    vec![vec![MOST], vec![MOST, 3, 3], vec![5, 3, 6, MOST], vec![MOST, 99_968, 32]]
}

/// It ends no list, takes no place in the numbering away, and offers no move.
fn one_empty_heap(_: &mut Rng) -> Vec<Heaps> {
    vec![vec![0], vec![0, 7], vec![3, 0, 3], vec![6, 0, 3], vec![4, 4, 0], vec![0, 5, 3, 6]]
}

fn one_heap_of_many(rng: &mut Rng) -> Vec<Heaps> {
    let empty = vec![0; MOST as usize];
    let last = empty.len() - 1;
    vec![
        replaced(&empty, 0, MOST),
        replaced(&empty, last, 1 << 16),
        replaced(&noise(rng, MOST, 1..=65_535), last, MOST),
    ]
}

/// The xor is just above any heap, and then as high as it gets. It is nearly that among many heaps,
/// whose sum is 2^32. In the last it is that high only on the way to 0.
fn xor_past_the_bound(_: &mut Rng) -> Vec<Heaps> {
    let high_bit = 1 << MOST.ilog2();
    let low_bits = high_bit - 1;
    vec![
        vec![MOST + 1 - high_bit, high_bit],
        vec![high_bit, low_bits],
        [vec![high_bit; 65_534], vec![high_bit + 1, low_bits]].concat(),
        vec![high_bit, low_bits, high_bit, low_bits],
    ]
}
