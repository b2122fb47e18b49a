use fastrand::Rng;
use itertools::{iproduct, Itertools};

use super::{offer, Depth, Known, Named};
use crate::judge::Case;
use crate::kit::{
    best_line, counted, crossed, landmarks, lists, noise, reduced, strings, Lines, Play, Score,
    Search, Turn, Valid,
};

offer!(
    input, validator, brute_force, best_play, small, random, simpler, sweep, largest, outcomes,
    extremes, refusals; strict
);

/// Of squares on the diagonal, and of the number on one.
const MOST: u64 = 100;

/// From the top-left corner.
type Diagonal = Vec<u64>;

fn input(diagonal: &Diagonal) -> String {
    counted(diagonal)
}

fn validator(lines: &mut Lines) -> Valid {
    let [size] = lines.numbers([1..=MOST])?;
    lines.list(size, 1..=MOST).map(drop)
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

fn best_play(diagonal: &Diagonal) -> Play {
    let line = best_line(|position| turn(diagonal, position), (0, 0), ["First", "Second"]);
    let moves = line
        .moves(|before, after| if after.0 > before.0 { "moves up" } else { "moves right" }.into());
    let square = line.positions.last().unwrap().1 + 1;
    let ending =
        format!("The pawn is on square {square} of the diagonal, and First is paid {}", line.score);
    Play { moves, ending, answer: line.score.to_string() }
}

fn small(depth: Depth) -> Vec<Diagonal> {
    [lists(1..=MOST, 1..=1), lists(1..=3, 2..=depth.pick(4, 8))].concat()
}

fn random(rng: &mut Rng, _: Depth) -> Diagonal {
    let size = rng.u64(2..=MOST);
    noise(rng, size, 1..=MOST)
}

fn simpler(diagonal: &Diagonal) -> Vec<Diagonal> {
    // Cutting both ends keeps the same player moving last.
    let inside = (diagonal.len() > 2).then(|| diagonal[1..diagonal.len() - 1].to_vec());
    inside.into_iter().chain(reduced(diagonal, 1)).collect()
}

fn sweep(rng: &mut Rng) -> Vec<Named<Diagonal>> {
    let mut sweep = Vec::new();
    for (size, most) in crossed(rng, 1..=MOST, 1..=MOST) {
        sweep.push(("random", noise(rng, size, 1..=most)));
    }
    for size in landmarks(1..=MOST) {
        let mut diagonal = (MOST + 1 - size..=MOST).collect_vec();
        rng.shuffle(&mut diagonal);
        sweep.push(("all_different", diagonal));
    }
    // The three lowest or highest numbers in the middle, in every order.
    for (size, least) in iproduct!([MOST - 1, MOST], [1, MOST - 2]) {
        for middle in
            lists(least..=least + 2, 3..=3).into_iter().filter(|it| it.iter().all_unique())
        {
            let mut diagonal = noise(rng, size, 1..=MOST);
            diagonal[size as usize / 2 - 1..][..3].copy_from_slice(&middle);
            sweep.push(("middle_decides", diagonal));
        }
        sweep.push((
            "sorted",
            if least == 1 { (1..=size).collect() } else { (1..=size).rev().collect() },
        ));
    }
    for (size, number) in iproduct!([2, 3, 4, MOST - 1, MOST], [1, MOST]) {
        sweep.push(("all_equal", vec![number; size as usize]));
    }
    sweep
}

fn largest(rng: &mut Rng, scale: usize) -> Vec<Known<Diagonal>> {
    let diagonal = noise(rng, MOST * scale as u64, 1..=MOST);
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
