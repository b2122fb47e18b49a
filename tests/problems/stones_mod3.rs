//! A position is the number of stones left. The brute force answers all hundred inputs, so there is
//! no second method.

use fastrand::Rng;

use super::{offer, Depth, Named};
use crate::judge::Case;
use crate::kit::{first_move, line, strings, winner, Game, Lines, Rules, Score, Valid};

offer!(
    input, validator, game, brute_force, why, small, practice, simpler, sweep, largest, outcomes,
    extremes, refusals; strict
);

// Input

const MOST: u64 = 100;

fn input(stones: &u64) -> String {
    line([stones])
}

fn validator(lines: &mut Lines) -> Valid<u64> {
    let [stones] = lines.numbers([1..=MOST])?;
    Ok(stones)
}

// Rules

struct Pile(u64);

impl Rules for Pile {
    type Position = u64;
    /// An amount.
    type Move = u64;

    fn opening(&self) -> u64 {
        self.0
    }

    fn moves(&self, &stones: &u64) -> Vec<u64> {
        let mut amounts = match stones % 3 {
            0 => vec![1, 2],
            1 => vec![1, 3],
            _ => vec![1, 2, 3],
        };
        amounts.retain(|&amount| amount <= stones);
        amounts
    }

    fn after(&self, stones: &u64, amount: u64) -> u64 {
        stones - amount
    }

    fn answer(&self, score: Score) -> String {
        winner(score, ["1", "2"])
    }

    fn describe(&self, stones: &u64, amount: u64) -> String {
        format!("takes {amount} and leaves {}", stones - amount)
    }

    fn draw(&self, stones: &u64) -> String {
        format!("stones: {stones}")
    }
}

fn game(&stones: &u64) -> Game {
    Game::new(Pile(stones))
}

fn brute_force(stones: &u64) -> String {
    game(stones).answer()
}

// Why

fn why(&stones: &u64) -> String {
    let rule = "from a multiple of 3 a move takes 1 or 2, and never leaves another multiple";
    match stones % 3 {
        0 => format!(
            "{stones} is a multiple of 3\n{rule}\n\
             so Second can hand one back every time, down to 0"
        ),
        remainder => format!(
            "{stones} mod 3 is {remainder}, and the rules allow taking that many\n\
             {}, a multiple of 3\n{rule}\n\
             so First can hand one over every time, down to 0",
            first_move(&Pile(stones), remainder)
        ),
    }
}

// Generators for stress

fn small(_: Depth) -> Vec<u64> {
    (1..=MOST).collect()
}

fn practice(rng: &mut Rng) -> u64 {
    rng.u64(7..=16)
}

fn simpler(&stones: &u64) -> Vec<u64> {
    (1..stones).collect()
}

// Generators for sizes

/// With the ten smallest piles, which an export adds, this is every input there is.
fn sweep(_: &mut Rng) -> Vec<Named<u64>> {
    (11..=MOST).map(|stones| ("pile", stones)).collect()
}

fn largest(_: &mut Rng, scale: usize) -> Vec<Named<u64>> {
    vec![("hundred", MOST * scale as u64)]
}

// The rest

fn outcomes() -> Vec<String> {
    strings([1, 2])
}

fn extremes() -> Vec<Case> {
    vec![Case::new(line([u64::MAX]), 2)]
}

fn refusals() -> Vec<(&'static str, &'static str)> {
    vec![("1e2", r#"line 1: stones: expected a non-negative integer, found "1e2""#)]
}
