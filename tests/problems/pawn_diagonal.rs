use fastrand::Rng;

use super::{offer, Depth, Known};
use crate::inputs::{counted, lists, reduced, strings};
use crate::judge::Case;
use crate::search::{Score, Search, Turn};

offer!(input, brute_force, small, random, simpler, largest, outcomes, extremes, refusals; strict);

/// Of squares on the diagonal, and of the number on one.
const MOST: u64 = 100;

/// From the top-left corner.
type Diagonal = Vec<u64>;

fn input(diagonal: &Diagonal) -> String {
    counted(diagonal)
}

/// A position is the number of steps taken up and to the right.
fn turn(diagonal: &Diagonal, &(up, right): &(usize, usize)) -> Turn<(usize, usize)> {
    if up + right < diagonal.len() - 1 {
        return Turn::choose([(up + 1, right), (up, right + 1)]);
    }
    let payment = Score::from(diagonal[right]);
    Turn::Over(if (up + right) % 2 == 0 { payment } else { -payment })
}

fn brute_force(diagonal: &Diagonal) -> String {
    Search::new(|position| turn(diagonal, position)).score((0, 0)).to_string()
}

fn small(depth: Depth) -> Vec<Diagonal> {
    [lists(1..=MOST, 1..=1), lists(1..=3, 2..=depth.pick(4, 8))].concat()
}

fn random(rng: &mut Rng, _: Depth) -> Diagonal {
    (0..rng.u64(2..=MOST)).map(|_| rng.u64(1..=MOST)).collect()
}

fn simpler(diagonal: &Diagonal) -> Vec<Diagonal> {
    // Cutting both ends keeps the same player moving last.
    let inside = (diagonal.len() > 2).then(|| diagonal[1..diagonal.len() - 1].to_vec());
    inside.into_iter().chain(reduced(diagonal, 1)).collect()
}

fn largest(rng: &mut Rng, scale: usize) -> Vec<Known<Diagonal>> {
    let diagonal: Diagonal = (0..MOST as usize * scale).map(|_| rng.u64(1..=MOST)).collect();
    vec![("random", diagonal.clone(), brute_force(&diagonal))]
}

fn outcomes() -> Vec<String> {
    strings(1..=MOST)
}

fn extremes() -> Vec<Case> {
    vec![Case::new(counted(&[i64::MIN, -1]), -1)]
}

fn refusals() -> Vec<(&'static str, &'static str)> {
    vec![
        ("0", "board: expected a size of at least 1, found 0"),
        (
            "1\n-9223372036854775809",
            "line 2: diagonal: expected an integer of at least -9223372036854775808, \
             found \"-9223372036854775809\"",
        ),
    ]
}
