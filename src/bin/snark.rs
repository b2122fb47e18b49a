//! # The Snark (silvertests.ru, "Simple games")
//!
//! The Snark starts at X and wants to get home to 0, by jumps of at most S to integer points with
//! no bun. After each jump the Baker may put a bun on any point but 0 and the Snark's own.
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
//! The Snark may as well jump as far as it can. One nearer home can copy one further out: when that
//! one lands ahead of it, it can reach the same point, and otherwise it stays put. A bun on that
//! one's own point is behind the copier, and counts as a pass. So only a *wall*, S buns in a row
//! below it, can stop it.
//!
//! **It is a race.** The Baker picks a wall and fills its *holes*, the points with no bun at the
//! start, from the top, one bun a jump. The Snark runs for it. In `8 3 1  2` he picks 1 to 3:
//!
//! ```text
//! 0 1 2 3 4 5 6 7 8
//! . . # . . . . . @   @ is the Snark, and # a bun
//! . . # # . @ . . .   jump to 5, bun on 3
//! . # # # @ . . . .   jump only to 4, bun on 1: walled in
//! ```
//!
//! **The count.** Let g(t) be where t jumps take the Snark if the Baker does nothing. Buns below
//! that point do not disturb those jumps. So he has t buns for the holes that the next jump can
//! reach, and one more after it. He wins if, for some t and S < p <= g(t),
//!
//! > the wall [p - S, p) has at most t + 1 holes, at most t of them at g(t) - S or above.
//!
//! **Nothing else wins.** A wall that stands at the start passes with t = 0. Otherwise, say that the
//! Snark is first stuck after k jumps and k buns, at p. A jump is *short* if the Baker has filled
//! the farthest hole in reach, and *full* if not. Let t count the full jumps before the last.
//!
//! ```text
//! . b # . @   S = 3, and b is the Baker's
//! . b # @ .   a short jump
//! @ b # . .   b is left behind
//! ```
//!
//! A short jump lands just above a run of buns that includes that hole, so the next jump has to
//! clear the run. Each short jump thus leaves a bun of its own behind the Snark, lost to the wall.
//! That leaves the wall at most t buns before the last jump, and t + 1 in all.
//!
//! From g(i) or below, a full jump gets to g(i + 1) or below, and a short jump loses no ground. So
//! the last jump began at g(t) or below, and could reach the wall's holes from g(t) - S up. It
//! landed on none, so those t buns had filled them all.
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
