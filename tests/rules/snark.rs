use fastrand::Rng;
use itertools::{iproduct, Itertools};

use super::inputs::{line, shorter};
use super::search::{Search, Turn, WIN};
use super::{strings, Depth, Game};

pub struct Hunt {
    pub start: usize,
    pub reach: usize,
    pub buns: Vec<usize>,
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

impl Hunt {
    /// The line has to end somewhere: here at home, and a full jump behind the start.
    fn turn(&self, &now: &Position) -> Turn<Position> {
        let free = (0..=self.start + self.reach).filter(|point| now.buns >> point & 1 == 0);
        if now.snark == 0 {
            return Turn::Over(if now.snark_to_move { WIN } else { -WIN });
        }
        let next = Position { snark_to_move: !now.snark_to_move, ..now };
        if !now.snark_to_move {
            let allowed = free.filter(|&point| point != 0 && point != now.snark);
            let laid =
                allowed.map(|point| Position { buns: now.buns | 1 << point, passes: 0, ..next });
            return Turn::choose(laid.chain([Position { passes: now.passes + 1, ..next }]));
        }
        // By now a position has come up twice, so play can go on for ever: the Baker's win.
        if now.passes >= free.clone().count() {
            return Turn::Over(-WIN);
        }
        let in_reach = free.filter(|point| point.abs_diff(now.snark) <= self.reach);
        Turn::choose(in_reach.map(|snark| Position { snark, ..next }))
    }
}

impl Game for Hunt {
    const PROBLEM: &'static str = "snark";

    fn input(&self) -> String {
        format!("{} {} {}\n{}", self.start, self.reach, self.buns.len(), line(&self.buns))
    }

    fn answers(&self) -> Vec<String> {
        let buns = self.buns.iter().map(|bun| 1 << bun).sum();
        let start = Position { snark: self.start, buns, snark_to_move: true, passes: 0 };
        let gets_home = Search::new(|position| self.turn(position)).mover_wins(start);
        strings([if gets_home { "NO" } else { "YES" }])
    }

    fn small(depth: Depth) -> Vec<Self> {
        let with_any_buns =
            |(start, reach)| (1..start).powerset().map(move |buns| Self { start, reach, buns });
        iproduct!(0..=depth.pick(7, 12), 1..=depth.pick(3, 4)).flat_map(with_any_buns).collect()
    }

    fn random(rng: &mut Rng, depth: Depth) -> Option<Self> {
        let (start, reach) = (rng.usize(8..=depth.pick(13, 18)), rng.usize(3..=depth.pick(5, 7)));
        let tenths = rng.u8(1..=6);
        let mut buns = (1..start).filter(|_| rng.u8(0..10) < tenths).collect_vec();
        rng.shuffle(&mut buns);
        Some(Self { start, reach, buns })
    }

    fn simpler(&self) -> Vec<Self> {
        let Self { start, reach, .. } = *self;
        let fewer = shorter(&self.buns, 0).into_iter().map(|buns| Self { start, reach, buns });
        let nearer =
            [(start.saturating_sub(1), reach), (start, reach - 1)].map(|(start, reach)| Self {
                start,
                reach,
                buns: self.buns.iter().copied().filter(|&bun| bun < start).collect(),
            });
        fewer.chain(nearer.into_iter().filter(|hunt| hunt.reach > 0 && start > 0)).collect()
    }

    fn outcomes() -> Vec<String> {
        strings(["YES", "NO"])
    }
}
