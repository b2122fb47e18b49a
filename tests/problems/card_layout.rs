//! A position is the cards still held, and the search tries every order of laying them.
//! The second method lays whichever card the rules allow, until they allow none.

use fastrand::Rng;
use itertools::{iproduct, Itertools};

use super::{offer, Depth, Named};
use crate::kit::{
    abridged, ensure, line, numbered, several, shapes, shorter, strings, without, Bounds, Lines,
    Score, Search, Turn, Valid, WIN,
};

offer!(
    input, validator, brute_force, second_method, steps, why, small, random, simpler, sweep,
    outcomes, refusals; strict
);

// Input

/// A colour and a number.
type Card = (u8, u8);

struct Deal {
    table: Vec<Card>,
    hand: Vec<Card>,
}

fn deal(table: &[Card], hand: &[Card]) -> Deal {
    Deal { table: table.to_vec(), hand: hand.to_vec() }
}

fn input(deal: &Deal) -> String {
    let mut text = String::new();
    for cards in [&deal.table, &deal.hand] {
        text += &line([cards.len()]);
        text.extend(cards.iter().map(|card| line([card.0, card.1])));
    }
    text
}

fn validator(lines: &mut Lines) -> Valid<Deal> {
    let table = cards(lines, 0..=35)?;
    let hand = cards(lines, 1..=36)?;
    ensure(table.iter().chain(&hand).all_unique(), "all the cards to be different")?;
    Ok(Deal { table, hand })
}

fn cards(lines: &mut Lines, counts: Bounds) -> Valid<Vec<Card>> {
    let [count] = lines.numbers([counts])?;
    let mut cards = Vec::new();
    for _ in 0..count {
        let [colour, number] = lines.numbers([1..=4, 1..=9])?;
        cards.push((colour as u8, number as u8));
    }
    Ok(cards)
}

// Rules

fn may_lay((colour, number): Card, table: &[Card]) -> bool {
    number == 5
        || table.contains(&(colour, number - 1))
        || table.contains(&(colour, number + 1))
        || (1..=4).any(|other| other != colour && table.contains(&(other, number)))
}

#[derive(Clone, Hash, PartialEq, Eq)]
struct Position {
    held: Vec<Card>,
    /// There is one player, so the search's opponent only passes.
    is_passing: bool,
}

/// An empty hand is the best result, and each card left over costs a point.
fn turn(deal: &Deal, Position { held, is_passing }: &Position) -> Turn<Position> {
    if *is_passing {
        return Turn::choose([Position { held: held.clone(), is_passing: false }]);
    }
    let mut table = [&deal.table[..], &deal.hand].concat();
    table.retain(|card| !held.contains(card));
    let mut positions = Vec::new();
    for i in held.iter().positions(|&card| may_lay(card, &table)) {
        positions.push(Position { held: without(held, i..i + 1), is_passing: true });
    }
    if positions.is_empty() {
        return Turn::Over(WIN - held.len() as Score);
    }
    Turn::choose(positions)
}

fn brute_force(deal: &Deal) -> String {
    let opening = Position { held: deal.hand.clone(), is_passing: false };
    let left_over = WIN - Search::new(|position| turn(deal, position)).score(opening);
    (deal.hand.len() as Score - left_over).to_string()
}

// Second method

/// The cards that go down, in their order, and those that stay in the hand.
fn lay_out(deal: &Deal) -> (Vec<Card>, Vec<Card>) {
    let (mut down, mut held) = (deal.table.clone(), deal.hand.clone());
    while let Some(i) = held.iter().position(|&card| may_lay(card, &down)) {
        down.push(held.remove(i));
    }
    (down.split_off(deal.table.len()), held)
}

fn second_method(deal: &Deal) -> String {
    lay_out(deal).0.len().to_string()
}

// Steps and why

fn steps(deal: &Deal) -> String {
    let (laid, held) = lay_out(deal);
    let moves = laid.iter().map(|&card| format!("lays {}", names(&[card]))).collect_vec();
    format!(
        "A card is (colour number).\ntable: {}\nhand: {}\n\nsteps:\n{}  Left in the hand: {}\n",
        names(&deal.table),
        names(&deal.hand),
        numbered(&moves, moves.len()),
        names(&held)
    )
}

fn names(cards: &[Card]) -> String {
    if cards.is_empty() {
        return "nothing".into();
    }
    cards.iter().map(name).join(" ")
}

fn name((colour, number): &Card) -> String {
    format!("({colour} {number})")
}

fn why(deal: &Deal) -> String {
    let (laid, held) = lay_out(deal);
    let (at_once, freed): (Vec<Card>, Vec<Card>) =
        laid.iter().partition(|&&card| may_lay(card, &deal.table));
    let mut text = "laying a card never stops another, so lay all that can be laid\n".to_owned();
    for (cards, fate) in [
        (at_once, "can go down at once"),
        (freed, "can follow, one freeing the next"),
        (held, "stay, with no 5 among them and no neighbour down"),
    ] {
        if !cards.is_empty() {
            text += &format!("these {fate}:\n  {}\n", abridged(cards.iter().map(name)));
        }
    }
    format!("{text}so {} of the {} can be laid", laid.len(), several(deal.hand.len(), "card"))
}

// Generators for stress

fn deck() -> Vec<Card> {
    iproduct!(1..=4, 1..=9).collect()
}

/// All four colours of each number, in this order.
fn of_numbers(numbers: &[u8]) -> Vec<Card> {
    iproduct!(numbers, 1..=4).map(|(&number, colour)| (colour, number)).collect()
}

/// Every deal from a corner of the deck, and then a hand of each size that all goes down.
fn small(depth: Depth) -> Vec<Deal> {
    let cards = [(1, 3), (1, 4), (1, 5), (2, 3), (2, 4), (2, 6), (3, 6), (3, 7), (3, 5)];
    let cards = &cards[..depth.pick(5, 9)];
    let mut deals = Vec::new();
    for hand in cards.iter().copied().powerset().skip(1) {
        let rest = cards.iter().copied().filter(|card| !hand.contains(card));
        deals.extend(rest.powerset().map(|table| deal(&table, &hand)));
    }
    let fives_outwards = of_numbers(&[5, 4, 6, 3, 7, 2, 8, 1, 9]);
    deals.extend((1..=36).map(|size| deal(&[], &fives_outwards[..size])));
    deals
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
    let mut deals = Vec::new();
    // Moving a card to the table keeps a large hand playable, and so within the search's reach.
    if hand.len() > 1 {
        for i in 0..hand.len() {
            deals.push(deal(&[table, &hand[i..=i]].concat(), &without(hand, i..i + 1)));
        }
    }
    if hand.len() <= 12 {
        deals.extend(shorter(hand, 1).iter().map(|hand| deal(table, hand)));
        deals.extend(shorter(table, 0).iter().map(|table| deal(table, hand)));
    }
    deals
}

// Generators for sizes

fn sweep(rng: &mut Rng) -> Vec<Named<Deal>> {
    shapes(
        rng,
        &[
            ("shuffled", shuffled),
            ("no_fives", no_fives),
            ("chain", chains),
            ("fives_last", fives_last),
            ("full_table", full_tables),
            ("last_of_the_deck", last_of_the_deck),
            ("corner_card", corner_cards),
            ("no_way_round", no_way_round),
            ("whole_deck", whole_deck),
        ],
    )
}

/// A hand of each size from 6, with none, all or some of the other cards on the table.
fn shuffled(rng: &mut Rng) -> Vec<Deal> {
    let mut cards = deck();
    let mut deals = Vec::new();
    for held in 6..=36 {
        rng.shuffle(&mut cards);
        let (hand, rest) = cards.split_at(held);
        let down = match held % 3 {
            0 => 0,
            1 => rest.len(),
            _ => rng.usize(0..=rest.len()),
        };
        deals.push(deal(&rest[..down], hand));
    }
    deals
}

/// With no five about, a wall of missing numbers keeps part of the hand from going down.
fn no_fives(rng: &mut Rng) -> Vec<Deal> {
    let mut cards = of_numbers(&[1, 2, 3, 4, 7, 8, 9]);
    let mut deals = Vec::new();
    for held in (2..=28).step_by(2) {
        rng.shuffle(&mut cards);
        let (hand, rest) = cards.split_at(held);
        deals.push(deal(&rest[..rest.len().min(2)], hand));
    }
    deals
}

/// Each card frees only the one before it in the hand. The last chain takes the most passes
/// through the hand: two for each number on the way from a five to a 1.
fn chains(_: &mut Rng) -> Vec<Deal> {
    let chain = [(1, 4), (4, 4), (4, 3), (3, 3), (3, 2), (2, 2), (2, 1)];
    let mirrored = chain.map(|(colour, number)| (5 - colour, 10 - number));
    vec![
        deal(&[(1, 1)], &chain),
        deal(&[(4, 9)], &mirrored),
        deal(&[(4, 9), (1, 1)], &[chain, mirrored].concat()),
        deal(&[], &[(1, 1), (4, 1), (4, 2), (3, 2), (3, 3), (2, 3), (2, 4), (1, 4), (1, 5)]),
    ]
}

fn fives_last(_: &mut Rng) -> Vec<Deal> {
    let cards = of_numbers(&[9, 1, 8, 2, 7, 3, 6, 4, 5]);
    [32, 33, 35, 36].map(|held| deal(&[], &cards[..held])).into()
}

/// No card of the table frees the hand, or only its last, or only its first.
fn full_tables(_: &mut Rng) -> Vec<Deal> {
    let mut deals = Vec::new();
    for (far, near, end) in [([1, 2, 3, 4, 5, 6, 7], 8, 9), ([9, 8, 7, 6, 5, 4, 3], 2, 1)] {
        let (far, near) = (of_numbers(&far), of_numbers(&[near]));
        deals.push(deal(&far, &of_numbers(&[end])));
        deals.push(deal(&[&far[..], &near].concat(), &[(4, end)]));
        deals.push(deal(&[&near[..], &far].concat(), &[(1, end)]));
    }
    deals
}

fn last_of_the_deck(_: &mut Rng) -> Vec<Deal> {
    let cards = deck();
    [0, 14, 35].map(|i| deal(&without(&cards, i..i + 1), &cards[i..=i])).into()
}

/// A card on a bound of both colour and number frees one neighbour, or is freed by it. So is a five
/// of an outer colour, by nothing.
fn corner_cards(_: &mut Rng) -> Vec<Deal> {
    let mut deals = vec![deal(&[], &[(1, 5)]), deal(&[], &[(4, 5)]), deal(&[], &[(4, 9)])];
    for (colour, (number, inner_number)) in iproduct!([1, 4], [(1, 2), (9, 8)]) {
        let corner = (colour, number);
        for neighbour in [(colour, inner_number), (2, number)] {
            deals.push(deal(&[corner], &[neighbour]));
            deals.push(deal(&[neighbour], &[corner]));
        }
    }
    deals
}

/// A 9 is next to no 1, of its own colour or of another.
fn no_way_round(_: &mut Rng) -> Vec<Deal> {
    let (ones, nines) = (of_numbers(&[1]), of_numbers(&[9]));
    vec![
        deal(&ones, &nines),
        deal(&nines, &ones),
        deal(&[(2, 9)], &[(3, 1)]),
        deal(&[(3, 1)], &[(2, 9)]),
        deal(&[(2, 8)], &[(2, 9), (3, 1), (2, 1)]),
        deal(&[(3, 2)], &[(3, 1), (2, 9), (3, 9)]),
    ]
}

fn whole_deck(_: &mut Rng) -> Vec<Deal> {
    vec![deal(&[], &deck())]
}

// The rest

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
