use std::collections::{HashMap, VecDeque};

use fastrand::Rng;
use itertools::Itertools;

use super::inputs::{lists, shorter};
use super::{strings, Depth, Game};

/// Of A, B and C, top card first.
pub struct Decks(pub Vec<Vec<char>>);

impl Game for Decks {
    const PROBLEM: &'static str = "cards_for_three";

    fn input(&self) -> String {
        self.0.iter().map(String::from_iter).join("\n") + "\n"
    }

    fn answers(&self) -> Vec<String> {
        let mut decks: HashMap<_, _> =
            ('A'..='C').zip(self.0.iter().map(VecDeque::from_iter)).collect();
        let mut player = 'A';
        while let Some(card) = decks.get_mut(&player).unwrap().pop_front() {
            player = card.to_ascii_uppercase();
        }
        strings([player])
    }

    /// Decks of up to three cards each, and a few cards in all.
    fn small(depth: Depth) -> Vec<Self> {
        let all = lists(lists('a'..='c', 1..=3), 3..=3).into_iter();
        let by_size = all.sorted_by_key(|decks| decks.concat().len());
        by_size.take_while(|decks| decks.concat().len() <= depth.pick(4, 7)).map(Self).collect()
    }

    fn random(rng: &mut Rng, _: Depth) -> Option<Self> {
        let longest = if rng.bool() { 6 } else { 100 };
        let mut deck = || (0..rng.usize(1..=longest)).map(|_| rng.char('a'..='c')).collect();
        Some(Self(vec![deck(), deck(), deck()]))
    }

    fn simpler(&self) -> Vec<Self> {
        let with = |i, deck| Self([&self.0[..i], &[deck], &self.0[i + 1..]].concat());
        (0..3)
            .flat_map(|i| shorter(&self.0[i], 1).into_iter().map(move |deck| with(i, deck)))
            .collect()
    }

    fn outcomes() -> Vec<String> {
        strings('A'..='C')
    }
}
