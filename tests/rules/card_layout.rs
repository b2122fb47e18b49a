use fastrand::Rng;
use itertools::{iproduct, Itertools};

use super::inputs::{line, shorter};
use super::search::{Score, Search, Turn, WIN};
use super::{strings, Depth, Game};

/// A colour and a number.
pub type Card = (u8, u8);

pub struct Deal {
    pub table: Vec<Card>,
    pub hand: Vec<Card>,
}

pub fn deck() -> Vec<Card> {
    iproduct!(1..=4, 1..=9).collect()
}

fn may_lay((colour, number): Card, table: &[Card]) -> bool {
    number == 5
        || table.contains(&(colour, number - 1))
        || table.contains(&(colour, number + 1))
        || (1..=4).any(|other| other != colour && table.contains(&(other, number)))
}

impl Deal {
    /// A position is the cards still held. There is one player, so the opponent only passes;
    /// an empty hand is the best result, and each card left over costs a point.
    fn turn(&self, (held, passing): &(Vec<Card>, bool)) -> Turn<(Vec<Card>, bool)> {
        if *passing {
            return Turn::choose([(held.clone(), false)]);
        }
        let table = self
            .table
            .iter()
            .chain(&self.hand)
            .copied()
            .filter(|card| !held.contains(card))
            .collect_vec();
        let playable = held.iter().zip(shorter(held, 0)).filter(|(&card, _)| may_lay(card, &table));
        match playable.map(|(_, rest)| (rest, true)).collect_vec() {
            moves if moves.is_empty() => Turn::Over(WIN - held.len() as Score),
            moves => Turn::choose(moves),
        }
    }
}

impl Game for Deal {
    const PROBLEM: &'static str = "card_layout";

    fn input(&self) -> String {
        let list = |cards: &[Card]| {
            line([cards.len()]) + &cards.iter().map(|card| line([card.0, card.1])).join("")
        };
        list(&self.table) + &list(&self.hand)
    }

    fn answers(&self) -> Vec<String> {
        let score = Search::new(|position| self.turn(position)).score((self.hand.clone(), false));
        strings([self.hand.len() as Score - (WIN - score)])
    }

    /// Every deal from a corner of the deck, and then a hand of each size that all goes down.
    fn small(depth: Depth) -> Vec<Self> {
        let cards = [(1, 3), (1, 4), (1, 5), (2, 3), (2, 4), (2, 6), (3, 6), (3, 7), (3, 5)];
        let cards = &cards[..depth.pick(5, 9)];
        let deals = cards.iter().copied().powerset().skip(1).flat_map(|hand| {
            let rest = cards.iter().copied().filter(|card| !hand.contains(card)).collect_vec();
            rest.into_iter().powerset().map(move |table| Self { table, hand: hand.clone() })
        });
        let fives_outwards =
            deck().into_iter().sorted_by_key(|card| card.1.abs_diff(5)).collect_vec();
        let runs =
            (1..=36).map(|size| Self { table: Vec::new(), hand: fives_outwards[..size].to_vec() });
        deals.chain(runs).collect()
    }

    fn random(rng: &mut Rng, _: Depth) -> Option<Self> {
        let mut cards = deck();
        rng.shuffle(&mut cards);
        let mut hand_count = rng.usize(1..=9);
        // The search can play a large hand only if all of it goes down: deal in a playable order.
        if rng.u8(0..3) > 0 {
            for laid in 0..cards.len() {
                let next =
                    (laid..cards.len()).find(|&i| may_lay(cards[i], &cards[..laid])).unwrap();
                cards.swap(laid, next);
            }
            hand_count = rng.usize(1..=36);
        }
        let most = if rng.bool() { 3 } else { 35 };
        let (table, rest) = cards.split_at_mut(rng.usize(0..=most.min(36 - hand_count)));
        rng.shuffle(&mut rest[..hand_count]);
        Some(Self { table: table.to_vec(), hand: rest[..hand_count].to_vec() })
    }

    fn simpler(&self) -> Vec<Self> {
        let Self { table, hand } = self;
        // Moving a card to the table keeps a large hand playable, and so within the search's reach.
        let laid = hand.iter().zip(shorter(hand, 1));
        let mut deals = laid
            .map(|(&card, hand)| Self { table: [table, &[card][..]].concat(), hand })
            .collect_vec();
        if hand.len() <= 12 {
            deals.extend(
                shorter(hand, 1).into_iter().map(|hand| Self { table: table.clone(), hand }),
            );
            deals.extend(
                shorter(table, 0).into_iter().map(|table| Self { table, hand: hand.clone() }),
            );
        }
        deals
    }

    fn outcomes() -> Vec<String> {
        strings(0..=36)
    }
}
