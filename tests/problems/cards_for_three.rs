use std::collections::{HashMap, VecDeque};

use fastrand::Rng;
use itertools::{iproduct, Itertools};

use super::{offer, Depth, Known, Named};
use crate::kit::{any_size, crossed, lists, shorter, strings, Lines, Valid};

offer!(
    input, validator, brute_force, small, random, simpler, sweep, largest, outcomes, refusals;
    strict
);

const MOST_CARDS: u64 = 100;

/// Of A, B and C, top card first.
type Decks = Vec<Vec<char>>;

fn input(decks: &Decks) -> String {
    decks.iter().map(String::from_iter).join("\n") + "\n"
}

fn validator(lines: &mut Lines) -> Valid {
    (0..3).try_for_each(|_| lines.word(1..=MOST_CARDS, |card| "abc".contains(card)).map(drop))
}

fn brute_force(decks: &Decks) -> String {
    let mut decks: HashMap<_, _> = ('A'..='C').zip(decks.iter().map(VecDeque::from_iter)).collect();
    let mut player = 'A';
    while let Some(card) = decks.get_mut(&player).unwrap().pop_front() {
        player = card.to_ascii_uppercase();
    }
    player.to_string()
}

/// Decks of up to three cards each, and a few cards in all.
fn small(depth: Depth) -> Vec<Decks> {
    let size = |decks: &Decks| decks.iter().map(Vec::len).sum::<usize>();
    let all = lists(lists('a'..='c', 1..=3), 3..=3).into_iter();
    all.filter(|decks| size(decks) <= depth.pick(4, 7)).sorted_by_key(size).collect()
}

fn shuffled_deck(rng: &mut Rng, length: u64) -> Vec<char> {
    (0..length).map(|_| rng.char('a'..='c')).collect()
}

fn random(rng: &mut Rng, _: Depth) -> Decks {
    let longest = if rng.bool() { 6 } else { MOST_CARDS };
    [(); 3].map(|()| rng.u64(1..=longest)).map(|length| shuffled_deck(rng, length)).into()
}

fn simpler(decks: &Decks) -> Vec<Decks> {
    let with = |i, deck| [&decks[..i], &[deck], &decks[i + 1..]].concat();
    (0..3).flat_map(|i| shorter(&decks[i], 1).into_iter().map(move |deck| with(i, deck))).collect()
}

/// Deals each card as it is played, so that the game uses them all and the very last decides.
fn longest_game(rng: &mut Rng, lengths: [u64; 3], winner: usize) -> Decks {
    let (mut decks, mut left, mut turn) = (vec![Vec::new(); 3], lengths, 0);
    while left[turn] > 0 {
        left[turn] -= 1;
        let next = rng.choice((0..3).filter(|&player| left[player] > 0).collect_vec());
        decks[turn].push(['a', 'b', 'c'][next.unwrap_or(winner)]);
        turn = next.unwrap_or(winner);
    }
    decks
}

fn sweep(rng: &mut Rng) -> Vec<Named<Decks>> {
    let mut sweep = Vec::new();
    for (i, (first, second)) in crossed(rng, 1..=MOST_CARDS, 1..=MOST_CARDS).into_iter().enumerate()
    {
        let mut lengths = [first, second, any_size(rng, 1..=MOST_CARDS)];
        lengths.rotate_left(i % 3);
        sweep.push(("random", lengths.map(|length| shuffled_deck(rng, length)).into()));
        sweep.push(("every_card", longest_game(rng, lengths, i / 3 % 3)));
    }
    for (player, winner) in iproduct!(0..3, 0..3) {
        sweep.push(("every_card", longest_game(rng, [MOST_CARDS; 3], winner)));
        for (others, own) in [(1, MOST_CARDS), (MOST_CARDS, MOST_CARDS - 1)] {
            let lengths = [0, 1, 2].map(|deck| if deck == player { own } else { others });
            sweep.push(("one_deck_differs", longest_game(rng, lengths, winner)));
        }
    }
    for letters in ["bca", "cab", "aaa", "bbb", "ccc"] {
        let deck = |letter| vec![letter; MOST_CARDS as usize];
        sweep.push(("one_letter_a_deck", letters.chars().map(deck).collect()));
    }
    sweep
}

fn largest(rng: &mut Rng, scale: usize) -> Vec<Known<Decks>> {
    let decks = (0..3).map(|_| shuffled_deck(rng, MOST_CARDS * scale as u64)).collect_vec();
    vec![("random", decks.clone(), brute_force(&decks))]
}

fn outcomes() -> Vec<String> {
    strings('A'..='C')
}

fn refusals() -> Vec<(&'static str, &'static str)> {
    vec![
        ("a\nbd\nc", "deck B: expected 'a', 'b' or 'c', found 'd'"),
        ("a\nb\nC", "deck C: expected 'a', 'b' or 'c', found 'C'"),
    ]
}
