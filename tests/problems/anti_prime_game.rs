use fastrand::Rng;
use itertools::iproduct;

use super::{offer, Depth, Headline, Known, Named};
use crate::judge::Case;
use crate::kit::{
    any_size, below, best_line, crossed, line, lists, noise, reduced, strings, winner, Lines, Play,
    Score, Search, Turn, Valid,
};

offer!(
    input, validator, brute_force, best_play, small, random, simpler, second_method, sweep, largest,
    outcomes, extremes, refusals, headline; strict
);

const PLAYERS: [&str; 2] = ["First", "Second"];
const MOST_PILES: u64 = 200_000;
const MOST: u64 = 10_u64.pow(12);

struct Piles {
    penalty: u64,
    sizes: Vec<u64>,
}

fn input(piles: &Piles) -> String {
    format!("{} {}\n{}", piles.sizes.len(), piles.penalty, line(&piles.sizes))
}

fn validator(lines: &mut Lines) -> Valid {
    let [count, _] = lines.numbers([1..=MOST_PILES, 0..=MOST])?;
    lines.list(count, 1..=MOST).map(drop)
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

fn best_play(piles: &Piles) -> Play {
    let line = best_line(|position| turn(piles, position), (0, 0), PLAYERS);
    let moves = line.moves(|&(pile, gone), &(next_pile, now_gone)| match next_pile - pile {
        0 => format!("takes {} from pile {}", now_gone - gone, pile + 1),
        _ => format!(
            "takes the last {} from pile {next_pile} and pays {}",
            piles.sizes[pile] - gone,
            piles.penalty
        ),
    });
    let answer = winner(line.score, PLAYERS);
    Play { moves, ending: format!("First's lead is {}, so {answer} wins", line.score), answer }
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

/// The exact lead, from the last pile back. The mover takes all or leaves one, which earns at least
/// a - 1. Leaving r >= 2 gives the opponent those choices, so it earns at most (a - r) - (r - 1).
fn second_method(piles: &Piles) -> String {
    let lead = piles.sizes.iter().rev().fold(0, |lead, &stones| {
        let (stones, burden) = (Score::from(stones), Score::from(piles.penalty) + lead);
        let (take_all, leave_one) = (stones - burden, (stones - 1) - (1 - burden));
        if stones == 1 {
            take_all
        } else {
            take_all.max(leave_one)
        }
    });
    winner(lead, PLAYERS)
}

fn sweep(rng: &mut Rng) -> Vec<Named<Piles>> {
    let after_ones = |ones, rest: &[u64], penalty| Piles {
        penalty,
        sizes: [&vec![1; ones as usize], rest].concat(),
    };
    let mut sweep = Vec::new();
    for (count, most) in crossed(rng, 1..=MOST_PILES, 1..=MOST) {
        let ones = any_size(rng, 0..=count - 1);
        let rest = [vec![most], noise(rng, count - ones - 1, 1..=most)].concat();
        sweep.push(("forced_moves", after_ones(ones, &rest, any_size(rng, 0..=MOST))));
    }
    // Only among piles of one does the penalty decide.
    let odd = MOST_PILES - 1;
    for (ones, penalty) in
        [(odd, 0), (odd, 1), (odd, MOST), (odd + 1, 0), (3, 1 << 31), (257, 1 << 32)]
    {
        sweep.push(("all_ones", after_ones(ones, &[], penalty)));
    }
    for (short_by, penalty) in iproduct!(1..=2, [0, MOST]) {
        sweep.push(("last_decides", after_ones(MOST_PILES - short_by, &[2], penalty)));
    }
    // Piles that a narrow integer takes for 0, 1 or less, then primes and their neighbours.
    let primes = [65_537, 1_000_000_007, 999_999_999_989, 999_999_999_990];
    for (i, pile) in
        (0..).zip([1 << 31, 1 << 32, (1 << 32) + 1, (1 << 39) + 1].iter().chain(&primes))
    {
        sweep.push(("one_pile_decides", after_ones(i % 2, &[*pile, MOST], MOST)));
        sweep.push(("one_pile_decides", after_ones(2 * i, &[*pile], 1)));
    }
    sweep
}

/// Whoever starts a pile of two or more can choose who starts the next, and so wins. Piles of one
/// before it are forced moves, which cancel in pairs.
fn largest(rng: &mut Rng, scale: usize) -> Vec<Known<Piles>> {
    let count = MOST_PILES as usize * scale;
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
