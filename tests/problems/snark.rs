use fastrand::Rng;
use itertools::{iproduct, Itertools};

use super::{offer, Depth, Known, Named};
use crate::judge::Case;
use crate::kit::{
    below, best_line, ensure, landmarks, line, shorter, strings, threshold, winner, Lines, Play,
    Search, Turn, Valid, WIN,
};

offer!(
    input, validator, brute_force, best_play, small, random, simpler, second_method, sweep, largest,
    outcomes, extremes, refusals; strict
);

/// If the Snark wins, and if the Baker does.
const ANSWERS: [&str; 2] = ["NO", "YES"];
const FARTHEST: usize = 9999;

#[derive(Clone)]
struct Hunt {
    start: usize,
    reach: usize,
    buns: Vec<usize>,
}

fn input(hunt: &Hunt) -> String {
    line([hunt.start, hunt.reach, hunt.buns.len()]) + &line(&hunt.buns)
}

fn validator(lines: &mut Lines) -> Valid {
    let [start, _, count] = lines.numbers([0..=FARTHEST as u64, 1..=100, 0..=u64::MAX])?;
    let buns = lines.list(count, 1..=start.saturating_sub(1))?;
    ensure(buns.iter().all_unique(), "different points")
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

/// The game is told only as far as a wall: S buns in a row between the Snark and home.
fn best_play(hunt: &Hunt) -> Play {
    let wall = (1 << hunt.reach) - 1;
    let is_walled_in = |now: &Position| {
        (hunt.reach..now.snark).any(|top| (now.buns >> (top + 1 - hunt.reach)) & wall == wall)
    };
    let mut line =
        best_line(|position| turn(hunt, position), opening(hunt), ["The Snark", "The Baker"]);
    let walled_in = line.positions.iter().position(is_walled_in);
    line.positions.truncate(walled_in.map_or(usize::MAX, |moves| moves + 1));
    let moves = line.moves(|before, after| match (after.buns - before.buns).checked_ilog2() {
        Some(point) => format!("puts a bun on {point}"),
        None if before.snark_to_move => format!("jumps to {}", after.snark),
        None => "passes".into(),
    });
    let (ending, answer) = match (walled_in, line.positions.last().unwrap().snark) {
        (Some(_), _) => ("The Snark is walled in", "YES"),
        (None, 0) => ("The Snark is home", "NO"),
        _ => unreachable!("only a wall keeps the Snark from home"),
    };
    Play { moves, ending: ending.into(), answer: answer.into() }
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
    let nearer = below(start as u64, 0).into_iter().map(|start| (start as usize, reach));
    let slower = below(reach as u64, 1).into_iter().map(|reach| (start, reach as usize));
    let with = |(start, reach)| Hunt {
        start,
        reach,
        buns: buns.iter().copied().filter(|&bun| bun < start).collect(),
    };
    fewer.chain(nearer.chain(slower).map(with)).collect()
}

/// The Baker tries each place for a wall of S buns, and fills it from the top while the Snark
/// jumps as far as it can.
fn second_method(&Hunt { start, reach, ref buns }: &Hunt) -> String {
    let mut has_bun = vec![false; start + 1];
    buns.iter().for_each(|&bun| has_bun[bun] = true);
    let is_built_in_time = |bottom: usize| {
        let (top, mut snark) = (bottom + reach, start);
        let mut filled_from = top;
        loop {
            while filled_from > bottom && has_bun[filled_from - 1] {
                filled_from -= 1;
            }
            if filled_from == bottom {
                return true;
            }
            snark -= reach;
            while has_bun[snark] || (filled_from..top).contains(&snark) {
                snark += 1;
            }
            if snark < top {
                return false;
            }
            filled_from -= 1;
        }
    };
    ANSWERS[usize::from((1..=start.saturating_sub(reach)).any(is_built_in_time))].into()
}

/// Lays buns in this order until the Baker wins, and gives the hunts just before and just after.
fn either_side(start: usize, reach: usize, order: &[usize]) -> [Named<Hunt>; 2] {
    let hunt = |count: u64| Hunt { start, reach, buns: order[..count as usize].to_vec() };
    let enough = threshold(0..=order.len() as u64, |count| second_method(&hunt(count)) == "YES");
    [("one_bun_short", hunt(enough.saturating_sub(1))), ("last_bun_decides", hunt(enough))]
}

fn sweep(rng: &mut Rng) -> Vec<Named<Hunt>> {
    let mut sweep = Vec::new();
    let hunt = |start, reach, buns| Hunt { start, reach, buns };
    // On an empty line the winner changes at about S * S.
    for reach in [1, 2, 7, 16, 33, 64, 65, 99] {
        let square = (reach * reach) as u64;
        let empty = |start: u64| hunt(start as usize, reach, vec![]);
        let start = threshold(square..=square + 7, |start| second_method(&empty(start)) == "YES");
        sweep.extend([("last_escape", empty(start - 1)), ("first_capture", empty(start))]);
    }
    for (i, start) in landmarks(0..=FARTHEST as u64).into_iter().map(|it| it as usize).enumerate() {
        let reaches = landmarks((start.isqrt() + 1) as u64..=start.clamp(2, 100) as u64);
        let mut order = (1..start).collect_vec();
        rng.shuffle(&mut order);
        let sides = either_side(start, rng.choice(reaches).unwrap() as usize, &order);
        sweep.extend(sides.into_iter().nth(i % 2));
    }
    // A wall at the start, part of the way and at home, from either end.
    for top in [FARTHEST, 9000, 4150] {
        sweep.extend(either_side(FARTHEST, 100, &(top - 100..top).rev().collect_vec()));
        sweep.extend(either_side(top, 100, &(top - 230..top).collect_vec()));
    }
    // Short jumps give the Baker time for a wall at home.
    let hurdles = (1..=20).flat_map(|jump| 7000 - 100 * jump..7000 - 99 * jump);
    sweep.extend(either_side(5005, 100, &(4905..5001).chain(1..=100).collect_vec()));
    sweep.extend(either_side(7000, 100, &hurdles.chain(1..=100).collect_vec()));
    // Thousands of buns, thinning out towards home so that no wall is ready in time.
    let is_harmless =
        |bun: &usize| (FARTHEST - bun) % 100 > 0 && (FARTHEST - bun) % 100 + 5 < bun / 100;
    let (mut crowd, mut rest): (Vec<_>, Vec<_>) = (1..FARTHEST).partition(is_harmless);
    rng.shuffle(&mut crowd);
    rng.shuffle(&mut rest);
    let [short, (_, mut enough)] = either_side(FARTHEST, 100, &[crowd, rest].concat());
    sweep.extend([short, ("last_bun_decides", enough.clone())]);
    enough.buns.reverse();
    sweep.extend([
        ("first_bun_decides", enough),
        ("empty_line", hunt(FARTHEST, 100, vec![])),
        ("one_bun_helps", hunt(FARTHEST, 100, vec![150])),
        ("one_bun_too_high", hunt(FARTHEST, 100, vec![198])),
        ("gap_taken_at_once", hunt(FARTHEST, 100, (9900..FARTHEST).collect())),
        ("home_in_reach", hunt(100, 100, (2..100).collect())),
        ("home_out_of_reach", hunt(101, 100, (1..101).collect())),
        ("no_hole_but_one", hunt(FARTHEST, 100, (2..FARTHEST).collect())),
    ]);
    sweep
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
