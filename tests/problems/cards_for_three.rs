use std::collections::{HashMap, VecDeque};

use fastrand::Rng;
use itertools::Itertools;

use super::{offer, Depth, Known};
use crate::inputs::{lists, shorter, strings};

offer!(input, brute_force, small, random, simpler, largest, outcomes, refusals; strict);

const MOST_CARDS: usize = 100;

/// Of A, B and C, top card first.
type Decks = Vec<Vec<char>>;

fn input(decks: &Decks) -> String {
    decks.iter().map(String::from_iter).join("\n") + "\n"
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

fn shuffled_deck(rng: &mut Rng, length: usize) -> Vec<char> {
    (0..length).map(|_| rng.char('a'..='c')).collect()
}

fn random(rng: &mut Rng, _: Depth) -> Decks {
    let longest = if rng.bool() { 6 } else { MOST_CARDS };
    [(); 3].map(|()| rng.usize(1..=longest)).map(|length| shuffled_deck(rng, length)).into()
}

fn simpler(decks: &Decks) -> Vec<Decks> {
    let with = |i, deck| [&decks[..i], &[deck], &decks[i + 1..]].concat();
    (0..3).flat_map(|i| shorter(&decks[i], 1).into_iter().map(move |deck| with(i, deck))).collect()
}

fn largest(rng: &mut Rng, scale: usize) -> Vec<Known<Decks>> {
    let decks = (0..3).map(|_| shuffled_deck(rng, MOST_CARDS * scale)).collect_vec();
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
