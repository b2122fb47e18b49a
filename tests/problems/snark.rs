//! A position is the Snark's point, the buns, who is to move, and how long the Baker has passed.
//! The second method tries each place for a wall, and races the Snark to it.

use std::ops::RangeInclusive;

use fastrand::Rng;
use itertools::{iproduct, Itertools};

use super::{offer, Depth, Known, Named};
use crate::judge::Case;
use crate::kit::{
    abridged, below, ensure, landmarks, line, several, shapes, shorter, strings, threshold,
    too_large, winner, Game, Lines, Rules, Score, Valid, WIN,
};

offer!(
    input, validator, game, brute_force, second_method, why, small, random, practice, simpler,
    sweep, largest, outcomes, extremes, refusals; strict
);

// Input

const FARTHEST: usize = 9999;

#[derive(Clone)]
struct Hunt {
    start: usize,
    reach: usize,
    buns: Vec<usize>,
}

fn hunt(start: usize, reach: usize, buns: impl IntoIterator<Item = usize>) -> Hunt {
    Hunt { start, reach, buns: Vec::from_iter(buns) }
}

fn input(hunt: &Hunt) -> String {
    line([hunt.start, hunt.reach, hunt.buns.len()]) + &line(&hunt.buns)
}

fn validator(lines: &mut Lines) -> Valid<Hunt> {
    let [start, reach, count] =
        lines.numbers([0..=FARTHEST as u64, 1..=100, 0..=FARTHEST as u64])?;
    let points = start.saturating_sub(1);
    ensure(count <= points, &format!("at most {points} buns, one on each point between 0 and X"))?;
    let buns = lines.list(count, 1..=points)?;
    ensure(buns.iter().all_unique(), "all the points to be different")?;
    Ok(hunt(start as usize, reach as usize, buns.into_iter().map(|bun| bun as usize)))
}

// Rules

/// If the Snark wins, and if the Baker does.
const ANSWERS: [&str; 2] = ["NO", "YES"];

struct Chase {
    hunt: Hunt,
    /// The brute force knows no theory, and plays on. For a person the game is over at a wall: S
    /// buns in a row between the Snark and home.
    ends_at_a_wall: bool,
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

#[derive(Clone, Copy)]
enum Move {
    JumpTo(usize),
    BunOn(usize),
    Pass,
}

impl Position {
    fn has_bun(&self, point: usize) -> bool {
        self.buns >> point & 1 == 1
    }
}

impl Chase {
    /// The line has to end somewhere: here at home, and a full jump behind the start.
    fn last_point(&self) -> usize {
        self.hunt.start + self.hunt.reach
    }

    fn is_walled_in(&self, now: &Position) -> bool {
        let reach = self.hunt.reach;
        (reach..now.snark).any(|top| (top + 1 - reach..=top).all(|point| now.has_bun(point)))
    }
}

impl Rules for Chase {
    type Position = Position;
    type Move = Move;

    const PLAYERS: [&'static str; 2] = ["The Snark", "The Baker"];
    const NOTE: &'static str = "The Baker wins if the Snark never gets home. This game cuts the \
        statement's short: it offers no jump below 0 or beyond X + S, and it ends at a wall of S \
        buns in a row, or when the Snark has gone round in circles.";

    fn opening(&self) -> Position {
        if self.last_point() >= 64 {
            too_large("X + S must be under 64");
        }
        let buns = self.hunt.buns.iter().map(|bun| 1 << bun).sum();
        Position { snark: self.hunt.start, buns, snark_to_move: true, passes: 0 }
    }

    fn moves(&self, now: &Position) -> Vec<Move> {
        if now.snark == 0 || (self.ends_at_a_wall && self.is_walled_in(now)) {
            return Vec::new();
        }
        let free_points = self.last_point() + 1 - now.buns.count_ones() as usize;
        let mut moves = Vec::with_capacity(free_points);
        if !now.snark_to_move {
            let allowed = (1..=self.last_point()).filter(|&point| point != now.snark);
            moves.extend(allowed.filter(|&point| !now.has_bun(point)).map(Move::BunOn));
            moves.push(Move::Pass);
        } else if now.passes < free_points {
            // After more passes a position has come up twice. Endless play is the Baker's win, and
            // not a draw, so it has to end there.
            let nearest = now.snark.saturating_sub(self.hunt.reach);
            let in_reach = nearest..=self.last_point().min(now.snark + self.hunt.reach);
            moves.extend(in_reach.filter(|&point| !now.has_bun(point)).map(Move::JumpTo));
        }
        moves
    }

    fn after(&self, &now: &Position, choice: Move) -> Position {
        let next = Position { snark_to_move: !now.snark_to_move, ..now };
        match choice {
            Move::JumpTo(snark) => Position { snark, ..next },
            Move::BunOn(point) => Position { buns: now.buns | 1 << point, passes: 0, ..next },
            Move::Pass => Position { passes: now.passes + 1, ..next },
        }
    }

    fn final_score(&self, last: &Position) -> Score {
        let snark_wins = last.snark == 0;
        if snark_wins == last.snark_to_move {
            WIN
        } else {
            -WIN
        }
    }

    fn answer(&self, score: Score) -> String {
        winner(score, ANSWERS)
    }

    fn describe(&self, now: &Position, choice: Move) -> String {
        match choice {
            Move::JumpTo(point) if point == now.snark => format!("stays on {point}"),
            Move::JumpTo(point) => format!("jumps to {point}"),
            Move::BunOn(point) => format!("puts a bun on {point}"),
            Move::Pass => "passes".into(),
        }
    }

    fn draw(&self, now: &Position) -> String {
        let highest_bun = now.buns.checked_ilog2().unwrap_or(0) as usize;
        let (mut points, mut signs) = (String::new(), String::new());
        for point in 0..=self.hunt.start.max(now.snark).max(highest_bun) {
            let sign = match now.has_bun(point) {
                true => '#',
                false if point == now.snark => '@',
                false => '.',
            };
            let width = point.to_string().len();
            points += &format!("{point} ");
            signs += &format!("{sign:>width$} ");
        }
        format!(
            "{points}\n{signs}\n@ is the Snark, which jumps up to {}; # is a bun",
            self.hunt.reach
        )
    }

    fn ending(&self, last: &Position, _: Score) -> String {
        if last.snark == 0 {
            "The Snark is home".into()
        } else if self.is_walled_in(last) {
            "The Snark is walled in".into()
        } else {
            "The Snark has gone round in circles, and so is never home".into()
        }
    }
}

fn game(hunt: &Hunt) -> Game {
    Game::new(Chase { hunt: hunt.clone(), ends_at_a_wall: true })
}

fn brute_force(hunt: &Hunt) -> String {
    Game::new(Chase { hunt: hunt.clone(), ends_at_a_wall: false }).answer()
}

// Second method

fn second_method(hunt: &Hunt) -> String {
    if baker_wins(hunt) { "YES" } else { "NO" }.into()
}

fn baker_wins(hunt: &Hunt) -> bool {
    let has_bun = buns_by_point(hunt);
    wall_bottoms(hunt).any(|bottom| race(hunt, &has_bun, bottom).is_closed)
}

fn buns_by_point(hunt: &Hunt) -> Vec<bool> {
    let mut has_bun = vec![false; hunt.start + 1];
    for &bun in &hunt.buns {
        has_bun[bun] = true;
    }
    has_bun
}

/// The lowest point of each place for a wall.
fn wall_bottoms(hunt: &Hunt) -> RangeInclusive<usize> {
    1..=hunt.start.saturating_sub(hunt.reach)
}

/// As it stands when the wall is closed, or when the Snark has landed in it or past it.
struct Race {
    bottom: usize,
    is_closed: bool,
    jumps: usize,
    snark: usize,
}

/// The Baker fills a wall of S points from its top, while the Snark jumps as far as it can.
fn race(hunt: &Hunt, has_bun: &[bool], bottom: usize) -> Race {
    let top = bottom + hunt.reach;
    let (mut snark, mut filled_from, mut jumps) = (hunt.start, top, 0);
    loop {
        while filled_from > bottom && has_bun[filled_from - 1] {
            filled_from -= 1;
        }
        if filled_from == bottom {
            return Race { bottom, is_closed: true, jumps, snark };
        }
        snark -= hunt.reach;
        jumps += 1;
        while has_bun[snark] || (filled_from..top).contains(&snark) {
            snark += 1;
        }
        if snark < top {
            return Race { bottom, is_closed: false, jumps, snark };
        }
        filled_from -= 1;
    }
}

// Why

/// Tells the race that the Baker wins soonest, or else the one that he loses most narrowly.
fn why(hunt: &Hunt) -> String {
    let &Hunt { start, reach, .. } = hunt;
    if start == 0 {
        return "the Snark is at home already".into();
    }
    let has_bun = buns_by_point(hunt);
    let farthest = (start.saturating_sub(reach)..=start).find(|&point| !has_bun[point]).unwrap();
    let best_move = format!("The Snark jumps to {farthest}");
    let races = wall_bottoms(hunt).map(|bottom| race(hunt, &has_bun, bottom)).collect_vec();
    let holes = |race: &Race| holes_of(hunt, &has_bun, race.bottom);
    let rule = format!("only a wall of {} in a row can stop the Snark", several(reach, "bun"));

    if let Some(won) = races.iter().filter(|race| race.is_closed).min_by_key(|race| race.jumps) {
        return format!("{rule}\n{}", the_wall_closes(hunt, won, &holes(won)));
    }
    // He has laid a bun after each jump but the last.
    let buns_short = |race: &&Race| holes(race).len() - (race.jumps - 1);
    let Some(closest) = races.iter().min_by_key(buns_short) else {
        return format!("home is within one jump, and no bun can lie there\n{best_move}");
    };
    format!(
        "{rule}\n\
         wherever the Baker builds one, from the top and one bun a jump, he is too late\n\
         he comes closest on {}, which needs {}\n\
         he has laid {} when jump {} takes the Snark to {}\n\
         {best_move}, and always as far as it can",
        wall(hunt, closest),
        several(holes(closest).len(), "bun"),
        closest.jumps - 1,
        closest.jumps,
        closest.snark
    )
}

/// From the top.
fn holes_of(hunt: &Hunt, has_bun: &[bool], bottom: usize) -> Vec<usize> {
    (bottom..bottom + hunt.reach).rev().filter(|&point| !has_bun[point]).collect()
}

fn wall(hunt: &Hunt, race: &Race) -> String {
    match hunt.reach {
        1 => format!("point {}", race.bottom),
        reach => format!("points {} to {}", race.bottom, race.bottom + reach - 1),
    }
}

fn the_wall_closes(hunt: &Hunt, race: &Race, holes: &[usize]) -> String {
    let wall = wall(hunt, race);
    if holes.is_empty() {
        return format!("one stands already, on {wall}");
    }
    format!(
        "the Baker builds one on {wall}, where it has {}\n\
         he fills from the top, one bun a jump: {}\n\
         it closes after jump {}, when the Snark has got no farther than {}\n\
         best play may show another way to stop the Snark, but no wall closes sooner",
        several(holes.len(), "hole"),
        abridged(holes),
        race.jumps,
        race.snark
    )
}

// Generators for stress

fn small(depth: Depth) -> Vec<Hunt> {
    let mut hunts = Vec::new();
    for (start, reach) in iproduct!(0..=depth.pick(7, 12), 1..=depth.pick(3, 4)) {
        hunts.extend((1..start).powerset().map(|buns| hunt(start, reach, buns)));
    }
    hunts
}

fn random(rng: &mut Rng, depth: Depth) -> Hunt {
    let (start, reach) = (rng.usize(8..=depth.pick(13, 18)), rng.usize(3..=depth.pick(5, 7)));
    let tenths = rng.u8(1..=6);
    let mut buns = (1..start).filter(|_| rng.u8(0..10) < tenths).collect_vec();
    rng.shuffle(&mut buns);
    Hunt { start, reach, buns }
}

fn practice(rng: &mut Rng) -> Hunt {
    let (start, reach) = (rng.usize(7..=11), rng.usize(2..=4));
    hunt(start, reach, (1..start).filter(|_| rng.u8(0..10) < 2))
}

fn simpler(&Hunt { start, reach, ref buns }: &Hunt) -> Vec<Hunt> {
    let mut hunts = Vec::new();
    for fewer in shorter(buns, 0) {
        hunts.push(hunt(start, reach, fewer));
    }
    for nearer in below(start as u64, 0) {
        let nearer = nearer as usize;
        hunts.push(hunt(nearer, reach, buns.iter().copied().filter(|&bun| bun < nearer)));
    }
    for shorter_reach in below(reach as u64, 1) {
        hunts.push(hunt(start, shorter_reach as usize, buns.clone()));
    }
    hunts
}

// Generators for sizes

fn sweep(rng: &mut Rng) -> Vec<Named<Hunt>> {
    shapes(
        rng,
        &[
            ("empty_line", empty_lines),
            ("scattered_buns", scattered_buns),
            ("wall", walls),
            ("hurdles", hurdles),
            ("crowd", crowds),
            ("longest_reach", longest_reach),
            ("near_home", near_home),
            ("bun_on_a_bound", bun_on_a_bound),
        ],
    )
}

/// Lays buns in this order until the Baker wins, and gives the hunts just before and just after.
fn either_side(start: usize, reach: usize, order: impl IntoIterator<Item = usize>) -> [Hunt; 2] {
    let order = Vec::from_iter(order);
    let with_buns = |count: u64| hunt(start, reach, order[..count as usize].to_vec());
    let enough = threshold(0..=order.len() as u64, |count| baker_wins(&with_buns(count)));
    [with_buns(enough.saturating_sub(1)), with_buns(enough)]
}

/// The last escape and the first capture, which come at about S * S.
fn empty_lines(_: &mut Rng) -> Vec<Hunt> {
    let mut hunts = Vec::new();
    for reach in [1, 2, 7, 16, 33, 64, 65, 99] {
        let square = (reach * reach) as u64;
        let empty = |start: u64| hunt(start as usize, reach, []);
        let start = threshold(square..=square + 7, |start| baker_wins(&empty(start)));
        hunts.extend([empty(start - 1), empty(start)]);
    }
    hunts
}

/// In turn one bun short, and just enough. Other shapes have the short lines.
fn scattered_buns(rng: &mut Rng) -> Vec<Hunt> {
    let mut hunts = Vec::new();
    for start in landmarks(31..=FARTHEST as u64) {
        let reach = rng.choice(landmarks(start.isqrt() + 1..=start.min(100))).unwrap();
        let mut order = (1..start as usize).collect_vec();
        rng.shuffle(&mut order);
        let [one_short, enough] = either_side(start as usize, reach as usize, order);
        hunts.push(if hunts.len() % 2 == 0 { one_short } else { enough });
    }
    hunts
}

/// At the start, part of the way and near home, built from either end.
fn walls(_: &mut Rng) -> Vec<Hunt> {
    let mut hunts = Vec::new();
    for top in [FARTHEST, 9000, 4150] {
        hunts.extend(either_side(FARTHEST, 100, (top - 100..top).rev()));
        hunts.extend(either_side(top, 100, top - 230..top));
    }
    hunts
}

/// Short jumps give the Baker time for a wall at home.
fn hurdles(_: &mut Rng) -> Vec<Hunt> {
    let twenty = (1..=20).flat_map(|jump| 7000 - 100 * jump..7000 - 99 * jump);
    let after_one = either_side(5005, 100, (4905..5001).chain(1..=100));
    let after_twenty = either_side(7000, 100, twenty.chain(1..=100));
    [after_one, after_twenty].concat()
}

/// Thousands of buns, thinning out towards home so that no wall is ready in time. Then one more
/// decides, which comes last or first.
fn crowds(rng: &mut Rng) -> Vec<Hunt> {
    let (mut crowd, mut rest): (Vec<_>, Vec<_>) = (1..FARTHEST).partition(is_harmless);
    rng.shuffle(&mut crowd);
    rng.shuffle(&mut rest);
    let [one_short, enough] = either_side(FARTHEST, 100, [crowd, rest].concat());
    let reversed = hunt(FARTHEST, 100, enough.buns.iter().copied().rev());
    vec![one_short, enough, reversed]
}

fn is_harmless(&bun: &usize) -> bool {
    let past_a_landing = (FARTHEST - bun) % 100;
    past_a_landing > 0 && past_a_landing + 5 < bun / 100
}

/// No bun, one that helps, one too high, a gap taken at once, a single hole, and none.
fn longest_reach(_: &mut Rng) -> Vec<Hunt> {
    let buns = [0..0, 150..151, 198..199, 9900..FARTHEST, 2..FARTHEST, 1..FARTHEST];
    buns.map(|buns| hunt(FARTHEST, 100, buns)).into()
}

/// X or S is on a bound, and the other is not.
fn near_home(_: &mut Rng) -> Vec<Hunt> {
    vec![
        hunt(0, 1, []),
        hunt(0, 5, []),
        hunt(1, 5, []),
        hunt(2, 1, [1]),
        hunt(7, 100, 1..7),
        hunt(100, 100, 2..100),
        hunt(101, 100, 1..101),
        hunt(101, 100, 2..101),
        hunt(FARTHEST, 5, []),
    ]
}

/// The Baker wins by the bun on 1, and loses without it. The bun next to the Snark decides only if
/// the wall reaches home, as in the last two.
fn bun_on_a_bound(_: &mut Rng) -> Vec<Hunt> {
    vec![
        hunt(5, 2, [1]),
        hunt(8, 3, [5, 1]),
        hunt(13, 5, [4, 1, 3]),
        hunt(FARTHEST, 100, [1]),
        hunt(4, 3, [2, 3, 1]),
        hunt(4, 3, [2, 1]),
    ]
}

fn largest(_: &mut Rng, scale: usize) -> Vec<Known<Hunt>> {
    let far = (FARTHEST + 1) * scale - 1;
    let stepping_stones = (1..far).filter(|point| point % 100 != 0);
    vec![
        // A wall stands, or one bun makes it while the Snark is far away.
        ("stepping_stones", hunt(far, 100, stepping_stones), "YES".into()),
        ("one_bun_is_a_wall", hunt(far, 1, []), "YES".into()),
        ("wall_at_home", hunt(far, 100, 1..=100), "YES".into()),
        ("walled_in", hunt(far, 100, far - 100..far), "YES".into()),
        // 99 jumps meet 98 buns: too few for a wall, and each costs the Snark one point at most.
        ("too_few_buns", hunt(9802, 100, []), "NO".into()),
    ]
}

// The rest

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
