use std::iter::repeat_with;

use fastrand::Rng;
use itertools::Itertools;

use super::{offer, Depth, Known};
use crate::inputs::{lists, shorter, strings};
use crate::judge::Case;
use crate::search::{winner, Search, Turn};

offer!(input, brute_force, small, random, simpler, largest, outcomes, extremes, refusals; strict);

const PLAYERS: [&str; 2] = ["First", "Second"];
const LONGEST: usize = 100_000;

type Word = Vec<char>;

fn input(word: &Word) -> String {
    String::from_iter(word) + "\n"
}

fn neighbours_differ(word: &Word) -> bool {
    word.windows(2).all(|pair| pair[0] != pair[1])
}

fn turn(word: &Word) -> Turn<Word> {
    let without = |i| [&word[..i], &word[i + 1..]].concat();
    Turn::choose((1..word.len() - 1).map(without).filter(neighbours_differ))
}

fn brute_force(word: &Word) -> String {
    winner(Search::new(turn).score(word.clone()), PLAYERS)
}

fn small(depth: Depth) -> Vec<Word> {
    let words = lists('a'..=depth.pick('c', 'd'), 3..=depth.pick(6, 8));
    words.into_iter().filter(neighbours_differ).collect()
}

fn random(rng: &mut Rng, depth: Depth) -> Word {
    let (length, last) = (rng.usize(4..=depth.pick(12, 15)), if rng.bool() { 'd' } else { 'z' });
    repeat_with(|| rng.char('a'..=last)).dedup().take(length).collect()
}

fn simpler(word: &Word) -> Vec<Word> {
    shorter(word, 3).into_iter().filter(neighbours_differ).collect()
}

/// `abab...` has no move. In `abab...c` only the letter before the `c` can go, until `ac` is left.
fn largest(_: &mut Rng, scale: usize) -> Vec<Known<Word>> {
    let word = |short_by, end: &str| {
        "ab".chars().cycle().take(LONGEST * scale - short_by).chain(end.chars()).collect()
    };
    vec![
        ("even_forced_moves", word(1, "c"), "Second".into()),
        ("odd_forced_moves", word(2, "c"), "First".into()),
        ("no_move", word(1, ""), "Second".into()),
    ]
}

fn outcomes() -> Vec<String> {
    strings(PLAYERS)
}

fn extremes() -> Vec<Case> {
    vec![Case::new("ab".repeat(1_000_000), "Second")]
}

fn refusals() -> Vec<(&'static str, &'static str)> {
    vec![
        ("abbc", "letter 3: expected different neighbours, found 'b' twice"),
        ("ab", "word: expected at least 3 letters, found 2"),
        ("\"abc\"", "letter 1: expected 'a' to 'z', found '\"'"),
    ]
}
