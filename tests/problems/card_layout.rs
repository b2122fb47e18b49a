use fastrand::Rng;
use itertools::{iproduct, Itertools};

use super::{offer, Depth, Known, Named};
use crate::kit::{ensure, line, shorter, strings, without, Lines, Score, Search, Turn, Valid, WIN};

offer!(
    input, validator, brute_force, small, random, simpler, second_method, sweep, largest, outcomes,
    refusals; strict
);

/// A colour and a number.
type Card = (u8, u8);

struct Deal {
    table: Vec<Card>,
    hand: Vec<Card>,
}

fn input(deal: &Deal) -> String {
    let list = |cards: &[Card]| {
        line([cards.len()]) + &cards.iter().map(|card| line([card.0, card.1])).join("")
    };
    list(&deal.table) + &list(&deal.hand)
}

fn validator(lines: &mut Lines) -> Valid {
    let mut cards = Vec::new();
    for counts in [0..=35, 1..=36] {
        for _ in 0..lines.numbers([counts])?[0] {
            cards.push(lines.numbers([1..=4, 1..=9])?);
        }
    }
    ensure(cards.iter().all_unique(), "different cards")
}

fn deck() -> Vec<Card> {
    iproduct!(1..=4, 1..=9).collect()
}

fn may_lay((colour, number): Card, table: &[Card]) -> bool {
    number == 5
        || table.contains(&(colour, number - 1))
        || table.contains(&(colour, number + 1))
        || (1..=4).any(|other| other != colour && table.contains(&(other, number)))
}

/// A position is the cards still held. There is one player, so the opponent only passes; an empty
/// hand is the best result, and each card left over costs a point.
fn turn(deal: &Deal, (held, passing): &(Vec<Card>, bool)) -> Turn<(Vec<Card>, bool)> {
    if *passing {
        return Turn::choose([(held.clone(), false)]);
    }
    let dealt = deal.table.iter().chain(&deal.hand).copied();
    let table = dealt.filter(|card| !held.contains(card)).collect_vec();
    let playable = held.iter().positions(|&card| may_lay(card, &table));
    match playable.map(|i| (without(held, i..i + 1), true)).collect_vec() {
        moves if moves.is_empty() => Turn::Over(WIN - held.len() as Score),
        moves => Turn::choose(moves),
    }
}

fn brute_force(deal: &Deal) -> String {
    let score = Search::new(|position| turn(deal, position)).score((deal.hand.clone(), false));
    (deal.hand.len() as Score - (WIN - score)).to_string()
}

/// Every deal from a corner of the deck, and then a hand of each size that all goes down.
fn small(depth: Depth) -> Vec<Deal> {
    let cards = [(1, 3), (1, 4), (1, 5), (2, 3), (2, 4), (2, 6), (3, 6), (3, 7), (3, 5)];
    let cards = &cards[..depth.pick(5, 9)];
    let deals = cards.iter().copied().powerset().skip(1).flat_map(|hand| {
        let rest = cards.iter().copied().filter(|card| !hand.contains(card)).collect_vec();
        rest.into_iter().powerset().map(move |table| Deal { table, hand: hand.clone() })
    });
    let fives_outwards = deck().into_iter().sorted_by_key(|card| card.1.abs_diff(5)).collect_vec();
    let runs = (1..=36).map(|size| Deal { table: vec![], hand: fives_outwards[..size].to_vec() });
    deals.chain(runs).collect()
}

fn random(rng: &mut Rng, _: Depth) -> Deal {
    let mut cards = deck();
    rng.shuffle(&mut cards);
    let mut hand_count = rng.usize(1..=9);
    // The search can play a large hand only if all of it goes down: deal in a playable order.
    if rng.u8(0..3) > 0 {
        for laid in 0..cards.len() {
            let next = (laid..cards.len()).find(|&i| may_lay(cards[i], &cards[..laid])).unwrap();
            cards.swap(laid, next);
        }
        hand_count = rng.usize(1..=36);
    }
    let most = if rng.bool() { 3 } else { 35 };
    let (table, rest) = cards.split_at_mut(rng.usize(0..=most.min(36 - hand_count)));
    rng.shuffle(&mut rest[..hand_count]);
    Deal { table: table.to_vec(), hand: rest[..hand_count].to_vec() }
}

fn simpler(Deal { table, hand }: &Deal) -> Vec<Deal> {
    // Moving a card to the table keeps a large hand playable, and so within the search's reach.
    let lay = |i| Deal { table: [table, &hand[i..=i]].concat(), hand: without(hand, i..i + 1) };
    let mut deals = (0..hand.len()).filter(|_| hand.len() > 1).map(lay).collect_vec();
    if hand.len() <= 12 {
        deals.extend(shorter(hand, 1).into_iter().map(|hand| Deal { table: table.clone(), hand }));
        deals.extend(shorter(table, 0).into_iter().map(|table| Deal { table, hand: hand.clone() }));
    }
    deals
}

/// Lays whichever card the rules allow, until they allow none.
fn second_method(deal: &Deal) -> String {
    let mut down = deal.table.clone();
    while let Some(&card) = deal.hand.iter().find(|&&it| !down.contains(&it) && may_lay(it, &down))
    {
        down.push(card);
    }
    (down.len() - deal.table.len()).to_string()
}

fn sweep(rng: &mut Rng) -> Vec<Named<Deal>> {
    let mut sweep = Vec::new();
    let mut add = |name, table: &[Card], hand: &[Card]| {
        sweep.push((name, Deal { table: table.to_vec(), hand: hand.to_vec() }));
    };
    let numbered = |numbers: &[u8]| -> Vec<Card> {
        numbers.iter().flat_map(|&number| (1..=4).map(move |colour| (colour, number))).collect()
    };
    let mut cards = deck();
    for held in 1..=36 {
        rng.shuffle(&mut cards);
        let down = [0, 36 - held, rng.usize(0..=36 - held)][held % 3];
        add("shuffled", &cards[held..][..down], &cards[..held]);
    }
    // With no five about, a wall of missing numbers keeps part of the hand from going down.
    for held in (2..=28).step_by(2) {
        let mut rest = numbered(&[1, 2, 3, 4, 7, 8, 9]);
        rng.shuffle(&mut rest);
        add("no_fives", &rest[held..][..(28 - held).min(2)], &rest[..held]);
    }
    // Each card frees only the one before it in the hand.
    let chain = [(1, 4), (4, 4), (4, 3), (3, 3), (3, 2), (2, 2), (2, 1)];
    let mirrored = chain.map(|(colour, number)| (5 - colour, 10 - number));
    add("chain", &[(1, 1)], &chain);
    add("chain", &[(4, 9)], &mirrored);
    add("chain", &[(4, 9), (1, 1)], &[chain, mirrored].concat());
    let fives_last = numbered(&[9, 1, 8, 2, 7, 3, 6, 4, 5]);
    for held in [33, 35, 36] {
        add("fives_last", &[], &fives_last[..held]);
    }
    add("stuck", &[], &fives_last[..32]);
    for (far, near, end) in [([1, 2, 3, 4, 5, 6, 7], 8, 9), ([9, 8, 7, 6, 5, 4, 3], 2, 1)] {
        let (far, near) = (numbered(&far), numbered(&[near]));
        add("stuck", &far, &numbered(&[end]));
        add("last_decides", &[&far[..], &near].concat(), &[(4, end)]);
        add("first_decides", &[&near[..], &far].concat(), &[(1, end)]);
    }
    for (i, &card) in deck().iter().enumerate().step_by(7) {
        add("last_of_the_deck", &without(&deck(), i..i + 1), &[card]);
    }
    sweep
}

/// A whole deck goes down from its fives outwards.
fn largest(_: &mut Rng, _: usize) -> Vec<Known<Deal>> {
    vec![("whole_deck", Deal { table: vec![], hand: deck() }, "36".into())]
}

fn outcomes() -> Vec<String> {
    strings(0..=36)
}

fn refusals() -> Vec<(&'static str, &'static str)> {
    vec![
        ("0 1 5 1", "card 5 1: expected a colour from 1 to 4 and a number from 1 to 9"),
        ("1 0 1 1 1 1", "card 0 1: expected a colour from 1 to 4 and a number from 1 to 9"),
        ("0 1 1 10", "card 1 10: expected a colour from 1 to 4 and a number from 1 to 9"),
        ("0 1 1 0", "card 1 0: expected a colour from 1 to 4 and a number from 1 to 9"),
        ("1 2 5 1 2 5", "card 2 5: expected once, found twice"),
    ]
}
