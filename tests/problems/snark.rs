use fastrand::Rng;
use itertools::{iproduct, Itertools};

use super::{offer, Depth, Known};
use crate::inputs::{line, shorter, strings};
use crate::judge::Case;
use crate::search::{winner, Search, Turn, WIN};

offer!(input, brute_force, small, random, simpler, largest, outcomes, extremes, refusals; strict);

/// If the Snark wins, and if the Baker does.
const ANSWERS: [&str; 2] = ["NO", "YES"];
const FARTHEST: usize = 9999;

struct Hunt {
    start: usize,
    reach: usize,
    buns: Vec<usize>,
}

fn input(hunt: &Hunt) -> String {
    line([hunt.start, hunt.reach, hunt.buns.len()]) + &line(&hunt.buns)
}

#[derive(Clone, Copy, Hash, PartialEq, Eq)]
struct Position {
    snark: usize,
    /// One bit a point.
    buns: u64,
    snark_to_move: bool,
    /// How many times in a row the Baker has laid no bun.
    passes: usize,
}

fn opening(hunt: &Hunt) -> Position {
    let buns = hunt.buns.iter().map(|bun| 1 << bun).sum();
    Position { snark: hunt.start, buns, snark_to_move: true, passes: 0 }
}

/// The line has to end somewhere: here at home, and a full jump behind the start.
fn turn(hunt: &Hunt, &now: &Position) -> Turn<Position> {
    let free = (0..=hunt.start + hunt.reach).filter(|point| now.buns >> point & 1 == 0);
    if now.snark == 0 {
        return Turn::Over(if now.snark_to_move { WIN } else { -WIN });
    }
    let next = Position { snark_to_move: !now.snark_to_move, ..now };
    if !now.snark_to_move {
        let allowed = free.filter(|&point| point != 0 && point != now.snark);
        let laid = allowed.map(|point| Position { buns: now.buns | 1 << point, passes: 0, ..next });
        return Turn::choose(laid.chain([Position { passes: now.passes + 1, ..next }]));
    }
    // By now a position has come up twice, so play can go on for ever: the Baker's win.
    if now.passes >= free.clone().count() {
        return Turn::Over(-WIN);
    }
    let in_reach = free.filter(|point| point.abs_diff(now.snark) <= hunt.reach);
    Turn::choose(in_reach.map(|snark| Position { snark, ..next }))
}

fn brute_force(hunt: &Hunt) -> String {
    winner(Search::new(|position| turn(hunt, position)).score(opening(hunt)), ANSWERS)
}

fn small(depth: Depth) -> Vec<Hunt> {
    let with_any_buns =
        |(start, reach)| (1..start).powerset().map(move |buns| Hunt { start, reach, buns });
    iproduct!(0..=depth.pick(7, 12), 1..=depth.pick(3, 4)).flat_map(with_any_buns).collect()
}

fn random(rng: &mut Rng, depth: Depth) -> Hunt {
    let (start, reach) = (rng.usize(8..=depth.pick(13, 18)), rng.usize(3..=depth.pick(5, 7)));
    let tenths = rng.u8(1..=6);
    let mut buns = (1..start).filter(|_| rng.u8(0..10) < tenths).collect_vec();
    rng.shuffle(&mut buns);
    Hunt { start, reach, buns }
}

fn simpler(&Hunt { start, reach, ref buns }: &Hunt) -> Vec<Hunt> {
    let fewer = shorter(buns, 0).into_iter().map(|buns| Hunt { start, reach, buns });
    let nearer = [(start.saturating_sub(1), reach), (start, reach - 1)].map(|(start, reach)| {
        Hunt { start, reach, buns: buns.iter().copied().filter(|&bun| bun < start).collect() }
    });
    fewer.chain(nearer.into_iter().filter(|hunt| hunt.reach > 0 && start > 0)).collect()
}

fn largest(_: &mut Rng, scale: usize) -> Vec<Known<Hunt>> {
    let far = (FARTHEST + 1) * scale - 1;
    let hunt = |start, reach, buns| Hunt { start, reach, buns };
    let stepping_stones = (1..far).filter(|point| point % 100 != 0).collect();
    vec![
        // A wall stands, or one bun makes it while the Snark is far away.
        ("stepping_stones", hunt(far, 100, stepping_stones), "YES".into()),
        ("one_bun_is_a_wall", hunt(far, 1, vec![]), "YES".into()),
        ("wall_at_home", hunt(far, 100, (1..=100).collect()), "YES".into()),
        ("walled_in", hunt(far, 100, (far - 100..far).collect()), "YES".into()),
        // 99 jumps meet 98 buns: too few for a wall, and each costs the Snark one point at most.
        ("too_few_buns", hunt(9802, 100, vec![]), "NO".into()),
        // Regression values, computed by a separate, slower form of the solution's rule.
        ("empty_line", hunt(9999, 100, vec![]), "NO".into()),
        ("one_bun_helps", hunt(9999, 100, vec![150]), "YES".into()),
        ("one_bun_too_high", hunt(9999, 100, vec![198]), "NO".into()),
        ("gap_taken_at_once", hunt(9999, 100, (9900..9999).collect()), "NO".into()),
        ("last_escape", hunt(9802, 99, vec![]), "NO".into()),
        ("first_capture", hunt(9803, 99, vec![]), "YES".into()),
    ]
}

fn outcomes() -> Vec<String> {
    strings(ANSWERS)
}

fn extremes() -> Vec<Case> {
    vec![Case::new(line([1_000_000, u64::MAX, 1, u64::MAX]), "NO")]
}

fn refusals() -> Vec<(&'static str, &'static str)> {
    vec![
        ("5 0 0", "S: expected at least 1, found 0"),
        ("5 2 1\n0", "bun 1: expected a point other than 0 and the Snark's, found 0"),
        ("5 2 2\n1 5", "bun 2: expected a point other than 0 and the Snark's, found 5"),
        ("1000001 1 0", "X: expected at most 1000000, found 1000001"),
        ("1000000000000000000 1 0", "X: expected at most 1000000, found 1000000000000000000"),
    ]
}
