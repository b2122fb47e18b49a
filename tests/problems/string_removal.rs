//! A position is the word.
//! The second method plays one whole game, always deleting the leftmost letter that may go.

use std::iter::repeat_with;

use fastrand::Rng;
use itertools::{iproduct, Itertools};

use super::{offer, Depth, Known, Named};
use crate::judge::Case;
use crate::kit::{
    ensure, first_move, landmarks, lists, parity, shapes, shorter, strings, winner, without, Game,
    Lines, Rules, Score, Valid,
};

offer!(
    input, validator, game, brute_force, second_method, why, small, random, practice, simpler,
    sweep, largest, outcomes, extremes, refusals; strict
);

// Input

const LONGEST: usize = 100_000;

type Word = Vec<char>;

fn input(word: &Word) -> String {
    String::from_iter(word) + "\n"
}

fn validator(lines: &mut Lines) -> Valid<Word> {
    let word = lines.word(3..=LONGEST as u64, |letter| letter.is_ascii_lowercase())?;
    let word = word.chars().collect();
    ensure(neighbours_differ(&word), "no two neighbouring letters to be equal")?;
    Ok(word)
}

fn neighbours_differ(word: &Word) -> bool {
    word.windows(2).all(|pair| pair[0] != pair[1])
}

// Rules

/// A longer word is not repeated after each move.
const LONGEST_QUOTED: usize = 40;

struct Removal(Word);

impl Rules for Removal {
    type Position = Word;
    /// The index of a letter.
    type Move = usize;

    fn opening(&self) -> Word {
        self.0.clone()
    }

    fn moves(&self, word: &Word) -> Vec<usize> {
        (1..word.len() - 1).filter(|&i| word[i - 1] != word[i + 1]).collect()
    }

    fn after(&self, word: &Word, i: usize) -> Word {
        without(word, i..i + 1)
    }

    fn answer(&self, score: Score) -> String {
        winner(score, Self::PLAYERS)
    }

    fn describe(&self, word: &Word, i: usize) -> String {
        let deletes = format!("deletes letter {} ({})", i + 1, word[i]);
        if word.len() > LONGEST_QUOTED {
            return deletes;
        }
        format!("{deletes} and leaves {}", String::from_iter(self.after(word, i)))
    }

    fn draw(&self, word: &Word) -> String {
        format!("word: {}", String::from_iter(word))
    }
}

fn game(word: &Word) -> Game {
    Game::new(Removal(word.clone()))
}

fn brute_force(word: &Word) -> String {
    game(word).answer()
}

// Second method

fn second_method(word: &Word) -> String {
    winner(moves_in_one_game(word) as Score % 2, Removal::PLAYERS)
}

fn moves_in_one_game(word: &Word) -> usize {
    let mut kept = Vec::new();
    for &letter in word {
        while matches!(kept[..], [.., before, _] if before != letter) {
            kept.pop();
        }
        kept.push(letter);
    }
    word.len() - kept.len()
}

// Why

fn why(word: &Word) -> String {
    let (first, last) = (word[0], word[word.len() - 1]);
    let (ends, final_parity) = if first == last { ("are equal", 1) } else { ("differ", 0) };
    let moves_parity = (word.len() - final_parity) % 2;
    let argument = format!(
        "play ends on a word of two alternating letters, and the ends never change\n\
         {first} and {last} {ends}, so that word has an {} length\n\
         this one has {} letters, so the number of moves is {} however anyone plays\n\
         always deleting the leftmost letter that may go, for instance, makes {}",
        parity(final_parity),
        word.len(),
        parity(moves_parity),
        moves_in_one_game(word)
    );
    if moves_parity == 0 {
        return format!("{argument}\nso First is the one who is left with no move");
    }
    let removal = Removal(word.clone());
    let any_move = first_move(&removal, removal.moves(word)[0]);
    format!("{argument}\nso First makes the last move, and any move wins, such as:\n{any_move}")
}

// Generators for stress

fn small(depth: Depth) -> Vec<Word> {
    let words = lists('a'..=depth.pick('c', 'd'), 3..=depth.pick(6, 8));
    words.into_iter().filter(neighbours_differ).collect()
}

fn random(rng: &mut Rng, depth: Depth) -> Word {
    let (length, last) = (rng.usize(4..=depth.pick(12, 15)), if rng.bool() { 'd' } else { 'z' });
    repeat_with(|| rng.char('a'..=last)).dedup().take(length).collect()
}

fn practice(rng: &mut Rng) -> Word {
    let length = rng.usize(7..=10);
    repeat_with(|| rng.char('a'..='d')).dedup().take(length).collect()
}

fn simpler(word: &Word) -> Vec<Word> {
    shorter(word, 3).into_iter().filter(neighbours_differ).collect()
}

// Generators for sizes

fn sweep(rng: &mut Rng) -> Vec<Named<Word>> {
    shapes(
        rng,
        &[
            ("every_length", every_length),
            ("longest", longest),
            ("far_letters", far_letters),
            ("one_outer_letter", one_outer_letter),
            ("in_rotation", in_rotation),
        ],
    )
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

/// Equal ends, and two kinds of different ones: read one letter short, the first has equal ends.
fn endings(first: char, other: char) -> [Word; 3] {
    [vec![first], vec![first, other], vec![other]]
}

/// Of three letters or of all, with the ends going through the alphabet.
fn every_length(rng: &mut Rng) -> Vec<Word> {
    let ends = ('a'..='z').zip(('a'..='z').rev()).cycle();
    let mut words = Vec::new();
    for (length, (first, other)) in landmarks(4..=LONGEST as u64 - 2).into_iter().zip(ends) {
        let highest = if rng.bool() { 'c' } else { 'z' };
        let ending = rng.choice(endings(first, other)).unwrap();
        words.push(filled(rng, length as usize, highest, first, &ending));
    }
    words
}

fn longest(rng: &mut Rng) -> Vec<Word> {
    let mut words = Vec::new();
    for (length, highest, ending) in
        iproduct!([LONGEST - 1, LONGEST], ['c', 'z'], endings('b', 'y'))
    {
        words.push(filled(rng, length, highest, 'b', &ending));
    }
    words
}

/// Ends that a narrow code or a table one short would confuse.
fn far_letters(rng: &mut Rng) -> Vec<Word> {
    let ends = [('a', 'z'), ('z', 'a'), ('z', 'z'), ('y', 'z'), ('a', 'q'), ('b', 'j')];
    let words = iproduct!(ends, [3, 1000]);
    words.map(|((first, last), length)| filled(rng, length, 'z', first, &[last])).collect()
}

/// An `a` or a `z` among middling letters. To drop it, or to stop at it, changes the winner.
fn one_outer_letter(_: &mut Rng) -> Vec<Word> {
    let words = iproduct!(["?nm", "m?m", "mn?m", "mno?", "?m?"], ["a", "z"]);
    words.map(|(pattern, letter)| pattern.replace('?', letter).chars().collect()).collect()
}

fn in_rotation(_: &mut Rng) -> Vec<Word> {
    let words = iproduct!([LONGEST - 1, LONGEST], ['b', 'c', 'z']);
    words.map(|(length, highest)| ('a'..=highest).cycle().take(length).collect()).collect()
}

/// `abab...` has no move. In `abab...c` only the letter before the `c` can go, until `ac` is left.
fn largest(_: &mut Rng, scale: usize) -> Vec<Known<Word>> {
    let length = LONGEST * scale;
    vec![
        ("even_forced_moves", alternating(length - 1, "c"), "Second".into()),
        ("odd_forced_moves", alternating(length - 2, "c"), "First".into()),
        ("no_move", alternating(length - 1, ""), "Second".into()),
    ]
}

fn alternating(length: usize, end: &str) -> Word {
    "ab".chars().cycle().take(length).chain(end.chars()).collect()
}

// The rest

fn outcomes() -> Vec<String> {
    strings(Removal::PLAYERS)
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
