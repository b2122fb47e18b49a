use std::iter::repeat_with;

use fastrand::Rng;
use itertools::{iproduct, Itertools};

use super::{offer, Depth, Known, Named};
use crate::judge::Case;
use crate::kit::{
    best_line, ensure, landmarks, lists, shorter, strings, winner, without, Lines, Play, Score,
    Search, Turn, Valid,
};

offer!(
    input, validator, brute_force, best_play, small, random, simpler, second_method, sweep, largest,
    outcomes, extremes, refusals; strict
);

const PLAYERS: [&str; 2] = ["First", "Second"];
const LONGEST: usize = 100_000;

type Word = Vec<char>;

fn input(word: &Word) -> String {
    String::from_iter(word) + "\n"
}

fn validator(lines: &mut Lines) -> Valid {
    let word = lines.word(3..=LONGEST as u64, |letter| letter.is_ascii_lowercase())?;
    ensure(neighbours_differ(&word.chars().collect()), "different neighbours")
}

fn neighbours_differ(word: &Word) -> bool {
    word.windows(2).all(|pair| pair[0] != pair[1])
}

fn turn(word: &Word) -> Turn<Word> {
    Turn::choose((1..word.len() - 1).map(|i| without(word, i..i + 1)).filter(neighbours_differ))
}

fn brute_force(word: &Word) -> String {
    winner(Search::new(turn).score(word.clone()), PLAYERS)
}

fn best_play(word: &Word) -> Play {
    best_line(turn, word.clone(), PLAYERS).until_stuck(PLAYERS, |before, after| {
        let (letter, _) = before.iter().zip(after).find(|(was, is)| was != is).unwrap();
        format!("deletes {letter} and leaves {}", String::from_iter(after))
    })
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

/// Plays one whole game, always deleting the leftmost letter that may go, and counts the moves.
fn second_method(word: &Word) -> String {
    let mut kept = Vec::new();
    for &letter in word {
        while matches!(kept[..], [.., before, _] if before != letter) {
            kept.pop();
        }
        kept.push(letter);
    }
    winner((word.len() - kept.len()) as Score % 2, PLAYERS)
}

/// Random letters up to `highest`, between this first letter and this ending.
fn filled(rng: &mut Rng, length: usize, highest: char, first: char, ending: &[char]) -> Word {
    let mut word = vec![first];
    while word.len() + ending.len() < length {
        let letter = rng.char('a'..=highest);
        let touches_ending = word.len() + ending.len() + 1 == length && letter == ending[0];
        if !touches_ending && word.last() != Some(&letter) {
            word.push(letter);
        }
    }
    word.extend(ending);
    word
}

fn sweep(rng: &mut Rng) -> Vec<Named<Word>> {
    let mut sweep = Vec::new();
    let lengths = landmarks(4..=LONGEST as u64).into_iter().map(|length| length as usize);
    let lengths = lengths.chain([LONGEST - 1, LONGEST].repeat(6));
    let letters = ('a'..='z').cycle().zip(('a'..='z').rev().cycle());
    for (i, (length, (first, other))) in lengths.zip(letters).enumerate() {
        // A word read one letter short gives another answer only for the third ending.
        let (name, ending): (_, &[char]) = match (i + i / 15) % 3 {
            0 => ("equal_ends", &[first]),
            1 => ("different_ends", &[first, other]),
            _ => ("different_ends", &[other]),
        };
        sweep.push((name, filled(rng, length, ['z', 'c'][i / 3 % 2], first, ending)));
    }
    // Ends that a narrow code or a table one short would confuse.
    for (first, last) in [('a', 'z'), ('z', 'a'), ('z', 'z'), ('y', 'z'), ('a', 'q'), ('b', 'j')] {
        sweep.extend(
            [3, 1000].map(|length| ("far_letters", filled(rng, length, 'z', first, &[last]))),
        );
    }
    for (length, highest) in iproduct!([LONGEST - 1, LONGEST], ['b', 'c', 'z']) {
        sweep.push(("in_rotation", ('a'..=highest).cycle().take(length).collect()));
    }
    sweep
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
