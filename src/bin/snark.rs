//! # The Snark (silvertests.ru, "Simple games")
//!
//! The Snark starts at X and wants to reach 0, by jumps of at most S to integer points with no bun.
//! After each jump the Baker may put a bun on any point but 0 and the Snark's own.
//!
//! Input: `X S N`, then the N points that already hold a bun. X is at most 1000000.
//!
//! Output: `YES` if the Baker can keep the Snark from 0 for ever, else `NO`.
//!
//! Example: `6 2 1  5` gives `YES`.
//!
//! Reading: the Snark moves first, X = 0 is `NO`, and any N is allowed.
//!
//! ## Why it works
//!
//! What follows is a proof. A Snark nearer home can copy one further out, waiting where need be,
//! so it always jumps as far as it can. Only a *wall*, S buns in a row below it, can stop it.
//! Call a point with no bun at the start a *hole*, and let g(t) be where the Snark would be after
//! t jumps if the Baker did nothing. The Baker wins exactly if, for some t and S < p ≤ g(t),
//!
//! > the wall [p − S, p) has at most t + 1 holes, and at most t of them are at g(t) − S or above.
//!
//! That is enough. His first t buns fill the wall from the top and do not disturb the Snark. Jump
//! t + 1 finds no hole in the wall within reach, and bun t + 1 closes it.
//!
//! It is also needed, because slowing the Snark gains nothing. Say it is stuck at p after k ≥ 1
//! jumps and k buns, and b of its first k − 1 jumps fell short because the Baker had filled the
//! hole it aimed at. After a short jump the next one passes that hole, so these are b different
//! buns, all above p and of no use to the wall. Put t = k − 1 − b. Then the wall took at most
//! t + 1 buns. The Snark made t full jumps before its last, so that one began at g(t) or below,
//! and the holes it could reach in the wall were full by then, which took at most t buns.
//!
//! A wall that passes the test at t also passes at t + 1 if p ≤ g(t + 1), so at each t it is
//! enough to try the p within one jump of g(t).
//!
//! Cost: O(X + N). Any two jumps cover more than S, and each costs O(S) with prefix sums.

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
