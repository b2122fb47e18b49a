use fastrand::Rng;
use itertools::iproduct;

use super::{offer, Depth, Headline, Known};
use crate::inputs::{below, line, lists, reduced, strings};
use crate::judge::Case;
use crate::search::{winner, Score, Search, Turn};

offer!(
    input, brute_force, small, random, simpler, largest, outcomes, extremes, refusals, headline;
    strict
);

const PLAYERS: [&str; 2] = ["First", "Second"];
const MOST_PILES: usize = 200_000;
const MOST: u64 = 10_u64.pow(12);

struct Piles {
    penalty: u64,
    sizes: Vec<u64>,
}

fn input(piles: &Piles) -> String {
    format!("{} {}\n{}", piles.sizes.len(), piles.penalty, line(&piles.sizes))
}

/// A position is the leftmost non-empty pile and the stones already taken from it.
fn turn(piles: &Piles, &(pile, gone): &(usize, u64)) -> Turn<(usize, u64)> {
    let Some(stones) = piles.sizes.get(pile).map(|size| size - gone) else {
        return Turn::Over(0);
    };
    let is_prime = |n: u64| n >= 2 && (2..n).all(|divisor| n % divisor != 0);
    let take = |taken| match stones - taken {
        0 => Some((Score::from(taken) - Score::from(piles.penalty), (pile + 1, 0))),
        left if is_prime(left) => None,
        _ => Some((Score::from(taken), (pile, gone + taken))),
    };
    Turn::Moves((1..=stones).filter_map(take).collect())
}

fn brute_force(piles: &Piles) -> String {
    winner(Search::new(|position| turn(piles, position)).score((0, 0)), PLAYERS)
}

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

fn simpler(piles: &Piles) -> Vec<Piles> {
    let fewer = reduced(&piles.sizes, 1).into_iter().map(|sizes| Piles { sizes, ..*piles });
    let cheaper = below(piles.penalty, 0).into_iter();
    fewer.chain(cheaper.map(|penalty| Piles { penalty, sizes: piles.sizes.clone() })).collect()
}

/// Whoever starts a pile of two or more can choose who starts the next, and so wins. Piles of one
/// before it are forced moves, which cancel in pairs.
fn largest(rng: &mut Rng, scale: usize) -> Vec<Known<Piles>> {
    let count = MOST_PILES * scale;
    let mut after_ones = |ones| {
        let sizes = (0..count).map(|i| if i < ones { 1 } else { rng.u64(2..=MOST) }).collect();
        Piles { penalty: rng.u64(0..=MOST), sizes }
    };
    vec![
        ("random", after_ones(0), "First".into()),
        ("one_forced_move", after_ones(1), "Second".into()),
        ("two_forced_moves", after_ones(2), "First".into()),
        ("many_forced_moves", after_ones(1001), "Second".into()),
        ("lead_of_4e17", Piles { penalty: MOST, sizes: vec![MOST; count] }, "First".into()),
        ("tie", Piles { penalty: MOST, sizes: vec![1; count] }, "Second".into()),
    ]
}

fn outcomes() -> Vec<String> {
    strings(PLAYERS)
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
