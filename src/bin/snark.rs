//! # The Snark (silvertests.ru, "Simple games")
//!
//! The Snark starts at X and wants to reach 0, by jumps of at most S to integer points with no bun.
//! After each jump the Baker may put a bun on any point but 0 and the Snark's own.
//!
//! Input: `X S N`, then the N points that hold a bun, all different. 0 <= X < 10000, 1 <= S <= 100,
//! 0 < point < X.
//!
//! Output: `YES` if the Baker can keep the Snark from 0 for ever, else `NO`.
//!
//! Example: `6 2 1  5` gives `YES`.
//!
//! Reading: the Snark moves first, and a jump may have length 0. X = 0 is `NO`. The statement's
//! N < max(X - 1, 0) fails on its own sample, so any N is allowed, and so is a bun given twice or
//! beyond X. A larger X is answered too, up to 10^6: that limit is ours, not the statement's.
//!
//! Submit: informatics.mccme.ru, problem 367 (going by a public solution, not by its page)
//!
//! ## Why it works
//!
//! **Lemma: the Snark jumps as far as it can.** A Snark nearer home can copy one further out: when
//! that one lands ahead of it, it can reach the same point, and otherwise it jumps 0. So only a
//! *wall*, S buns in a row below it, can stop it.
//!
//! **Criterion.** Call a point with no bun at the start a *hole*, and let g(t) be where the Snark
//! would be after t jumps if the Baker did nothing. The Baker wins exactly if, for some t and
//! S < p <= g(t),
//!
//! > the wall [p - S, p) has at most t + 1 holes, at most t of them at g(t) - S or above.
//!
//! Take `8 3 1  2`, t = 1 and the wall [1, 4). Its holes are 1 and 3, and only 3 is within a jump
//! of g(1) = 5. Here `@` is the Snark and `#` a bun:
//!
//! ```text
//! 0 1 2 3 4 5 6 7 8
//! . . # . . . . . @   start
//! . . # # . @ . . .   jump to 5, bun on 3
//! . # # # @ . . . .   jump only to 4, bun on 1: walled in
//! ```
//!
//! **It is enough.** The first t buns fill the wall from the top and do not disturb the Snark. Jump
//! t + 1 finds no hole of the wall within reach, and bun t + 1 closes it.
//!
//! **It is needed,** since slowing the Snark gains nothing. Say it is stuck at p after k >= 1 jumps
//! and k buns, and b jumps before the last fell short because the Baker had filled the hole they
//! aimed at. The next jump passes such a hole, so those are b different buns above p, lost to the
//! wall.
//!
//! Put t = k - 1 - b. The wall then took at most t + 1 buns. The Snark made t full jumps before its
//! last, so that one began at g(t) or below. The holes it could reach in the wall were full by
//! then, which took at most t buns.
//!
//! Cost: O(X + N). A wall that passes at t also passes at t + 1 if p <= g(t + 1), so each t tries
//! only the p within one jump of g(t), in O(S) with prefix sums. Any two jumps cover more than S.

#[cfg(feature = "local")]
use simple_games::{input, require};
#[cfg(not(feature = "local"))]
use {proconio::input, std::assert as require};

const MAX_START: usize = 1_000_000;

fn main() {
    input! { start: usize, reach: usize, bun_count: usize, buns: [usize; bun_count] }
    require!(start <= MAX_START, "X: expected at most {}, found {}", MAX_START, start);
    require!(reach > 0, "S: expected at least 1, found 0");
    for (i, &bun) in (1..).zip(&buns) {
        require!(
            bun != 0 && bun != start,
            "bun {}: expected a point other than 0 and the Snark's, found {}",
            i,
            bun
        );
    }
    println!("{}", if baker_wins(start, reach, &buns) { "YES" } else { "NO" });
}

fn baker_wins(start: usize, reach: usize, buns: &[usize]) -> bool {
    let mut is_hole = vec![true; start];
    for &bun in buns.iter().filter(|&&bun| bun < start) {
        is_hole[bun] = false;
    }
    let mut holes_below = vec![0; start + 1];
    for point in 0..start {
        holes_below[point + 1] = holes_below[point] + u32::from(is_hole[point]);
    }
    let holes = |from: usize, to: usize| holes_below[to] - holes_below[from];

    let (mut snark, mut jumps) = (start, 0);
    while snark > reach {
        let farthest = snark - reach;
        let closes = |p| holes(p - reach, p) <= jumps + 1 && holes(farthest, p) <= jumps;
        if (farthest.max(reach) + 1..=snark).any(closes) {
            return true;
        }
        snark = (farthest..snark).find(|&point| is_hole[point]).expect("no wall stands here");
        jumps += 1;
    }
    false
}
