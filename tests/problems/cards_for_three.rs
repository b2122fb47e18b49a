//! A position is the three decks and whose turn it is. Nobody has a choice, so the brute force plays
//! the game out at any size, and there is no second method.

use std::collections::{HashMap, VecDeque};

use fastrand::Rng;
use itertools::{iproduct, Itertools};

use super::{offer, Depth, Named};
use crate::kit::{
    abridged, any_size, crossed, lists, numbered, replaced, several, shapes, shorter, strings,
    Lines, Valid, END_MOVES,
};

offer!(
    input, validator, brute_force, steps, why, small, random, simpler, sweep, largest, outcomes,
    refusals, theorems; strict
);

// Input

const MOST_CARDS: u64 = 100;
const LETTERS: [char; 3] = ['a', 'b', 'c'];

/// Of A, B and C, top card first.
type Decks = Vec<Vec<char>>;

fn input(decks: &Decks) -> String {
    decks.iter().map(String::from_iter).join("\n") + "\n"
}

fn validator(lines: &mut Lines) -> Valid<Decks> {
    let mut decks = Vec::new();
    for _ in LETTERS {
        decks.push(lines.word(1..=MOST_CARDS, |card| LETTERS.contains(&card))?.chars().collect());
    }
    Ok(decks)
}

// Rules

/// Who has each turn. The last finds an empty deck, and wins.
fn turns(decks: &Decks) -> Vec<char> {
    let mut decks: HashMap<_, _> = ('A'..='C').zip(decks.iter().map(VecDeque::from_iter)).collect();
    let mut player = 'A';
    let mut turns = vec![player];
    while let Some(card) = decks.get_mut(&player).unwrap().pop_front() {
        player = card.to_ascii_uppercase();
        turns.push(player);
    }
    turns
}

fn brute_force(decks: &Decks) -> String {
    turns(decks).last().unwrap().to_string()
}

fn steps(decks: &Decks) -> String {
    let mut text = String::new();
    for (player, deck) in ('A'..='C').zip(decks) {
        text += &format!("{player}: {}\n", String::from_iter(deck));
    }
    let mut moves = Vec::new();
    for (player, next) in turns(decks).into_iter().tuple_windows() {
        moves.push(format!("{player} discards {}", next.to_ascii_lowercase()));
    }
    let (moves, winner) = (numbered(&moves, 2 * END_MOVES), brute_force(decks));
    format!("{text}\nsteps:\n{moves}  {winner} has no card left and wins\n")
}

// Why

fn why(decks: &Decks) -> String {
    let turns = turns(decks);
    let (winner, discarders) = turns.split_last().unwrap();
    let mut text = format!("nobody has a choice, and the turn goes {}\n", abridged(&turns));
    for (player, deck) in ('A'..='C').zip(decks) {
        let discarded = discarders.iter().filter(|&&discarder| discarder == player).count();
        text += &format!("{player} discards {discarded} of {}\n", several(deck.len(), "card"));
    }
    format!("{text}then the turn comes to {winner}, the first to meet it with an empty deck")
}

// Generators for stress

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
    let lengths = LETTERS.map(|_| rng.u64(1..=longest));
    shuffled_decks(rng, lengths)
}

fn shuffled_decks(rng: &mut Rng, lengths: [u64; 3]) -> Decks {
    lengths.map(|length| shuffled_deck(rng, length)).into()
}

fn simpler(decks: &Decks) -> Vec<Decks> {
    let mut simpler = Vec::new();
    for (player, deck) in decks.iter().enumerate() {
        simpler.extend(shorter(deck, 1).into_iter().map(|deck| replaced(decks, player, deck)));
    }
    simpler
}

// Generators for sizes

fn sweep(rng: &mut Rng) -> Vec<Named<Decks>> {
    shapes(
        rng,
        &[
            ("random", random_decks),
            ("every_card", every_card),
            ("one_deck_differs", one_deck_differs),
            ("one_full_deck", one_full_deck),
            ("one_letter_a_deck", one_letter_a_deck),
        ],
    )
}

/// Two landmarks and any third length, which goes to each player in turn.
fn crossed_lengths(rng: &mut Rng) -> Vec<[u64; 3]> {
    let mut all = Vec::new();
    for (first, second) in crossed(rng, 1..=MOST_CARDS, 1..=MOST_CARDS) {
        let mut lengths = [first, second, any_size(rng, 1..=MOST_CARDS)];
        lengths.rotate_left(all.len() % 3);
        all.push(lengths);
    }
    all
}

/// Deals each card as it is played, so that the game uses them all and the very last decides.
fn longest_game(rng: &mut Rng, mut left: [u64; 3], winner: usize) -> Decks {
    let mut decks = vec![Vec::new(); 3];
    let mut turn = 0;
    while left[turn] > 0 {
        left[turn] -= 1;
        let with_cards = (0..3).filter(|&player| left[player] > 0).collect_vec();
        let next = rng.choice(with_cards).unwrap_or(winner);
        decks[turn].push(LETTERS[next]);
        turn = next;
    }
    decks
}

fn random_decks(rng: &mut Rng) -> Vec<Decks> {
    let some_lengths = crossed_lengths(rng).into_iter().step_by(2);
    some_lengths.map(|lengths| shuffled_decks(rng, lengths)).collect()
}

fn every_card(rng: &mut Rng) -> Vec<Decks> {
    let mut all_lengths = crossed_lengths(rng);
    all_lengths.extend([[MOST_CARDS; 3]; 3]);
    let mut inputs = Vec::new();
    for lengths in all_lengths {
        let winner = (inputs.len() + inputs.len() / 3) % 3; // Out of step with the lengths.
        inputs.push(longest_game(rng, lengths, winner));
    }
    inputs
}

/// One deck is on a bound, or next to it, and the other two are not on that bound.
fn one_deck_differs(rng: &mut Rng) -> Vec<Decks> {
    let lengths = [(MOST_CARDS, 1), (MOST_CARDS - 1, MOST_CARDS), (1, 7)];
    let mut inputs = Vec::new();
    for ((own, others), player, winner) in iproduct!(lengths, 0..3, 0..3) {
        let mut lengths = [others; 3];
        lengths[player] = own;
        inputs.push(longest_game(rng, lengths, winner));
    }
    inputs
}

/// A full deck wins while both others hold cards, so reading on into either changes the winner.
fn one_full_deck(_: &mut Rng) -> Vec<Decks> {
    let [a, b, c] = LETTERS.map(|letter| letter.to_string().repeat(MOST_CARDS as usize));
    let deals = [
        [&a, "b", "c"],
        [&a, "cb", "bc"],
        [&a, &b, &c],
        ["b", &b, "c"],
        ["ba", &b, "ac"],
        ["cc", &b, "bc"],
        ["ba", &b, &c],
        ["c", "b", &c],
        ["ca", "ab", &c],
        ["bb", "cb", &c],
        ["ca", &b, &c],
    ];
    deals.map(|decks| decks.map(|deck| deck.chars().collect()).into()).into()
}

fn one_letter_a_deck(_: &mut Rng) -> Vec<Decks> {
    let deck = |letter| vec![letter; MOST_CARDS as usize];
    ["bca", "cab", "aaa", "bbb", "ccc"].map(|letters| letters.chars().map(deck).collect()).into()
}

fn largest(rng: &mut Rng, scale: usize) -> Vec<Named<Decks>> {
    vec![("random", shuffled_decks(rng, [MOST_CARDS * scale as u64; 3]))]
}

// The rest

fn outcomes() -> Vec<String> {
    strings('A'..='C')
}

fn refusals() -> Vec<(&'static str, &'static str)> {
    vec![
        ("a\nbd\nc", "deck B: expected 'a', 'b' or 'c', found 'd'"),
        ("a\nb\nC", "deck C: expected 'a', 'b' or 'c', found 'C'"),
    ]
}

fn theorems() -> Vec<(&'static str, fn())> {
    vec![("a_full_deck_must_not_run_on", a_full_deck_must_not_run_on)]
}

/// In `char[3][100]` a full deck has no end, and runs on into another's cards. The sweep shows it.
fn a_full_deck_must_not_run_on() {
    let inputs = one_full_deck(&mut Rng::with_seed(0));
    for (full, next) in [(0, 1), (0, 2), (1, 0), (1, 2), (2, 0), (2, 1)] {
        let mut with_it_full = inputs.iter().filter(|decks| decks[full].len() as u64 == MOST_CARDS);
        let run_on =
            |decks: &Decks| replaced(decks, full, [&decks[full][..], &decks[next]].concat());
        let is_shown = with_it_full.any(|decks| brute_force(decks) != brute_force(&run_on(decks)));
        assert!(is_shown, "deck {full} may run on into deck {next}");
    }
}
