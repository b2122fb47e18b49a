//! Each game as its statement gives it, with no theory and nothing taken from the solutions.

pub mod anti_prime_game;
pub mod card_layout;
pub mod cards_for_three;
pub mod chocolate_break;
pub mod chocolate_tree;
pub mod inputs;
pub mod nim;
pub mod one_card_poker;
pub mod pawn_diagonal;
pub mod row_ends;
pub mod rush_and_remove;
mod search;
pub mod snark;
pub mod stones_mod3;
pub mod string_removal;

use fastrand::Rng;

use crate::judge::Case;

#[derive(Clone, Copy, PartialEq)]
pub enum Depth {
    Quick,
    /// `cargo test --release -- --ignored`
    Deep,
}

impl Depth {
    pub fn pick<T>(self, quick: T, deep: T) -> T {
        if self == Self::Quick {
            quick
        } else {
            deep
        }
    }
}

/// A value of the type is one input, always within the statement's bounds.
pub trait Game: Sized + 'static {
    const PROBLEM: &'static str;

    fn input(&self) -> String;

    /// Every right output, found by playing the game.
    fn answers(&self) -> Vec<String>;

    /// Every input up to a small size, smallest first.
    fn small(depth: Depth) -> Vec<Self>;

    /// A larger input that the search can still play, unless `small` lists all there are.
    fn random(_: &mut Rng, _: Depth) -> Option<Self> {
        None
    }

    /// Inputs one step simpler, for shrinking a random one.
    fn simpler(&self) -> Vec<Self> {
        Vec::new()
    }

    /// Every outcome that the problem has. The generators must reach them all.
    fn outcomes() -> Vec<String>;

    /// The answer, or its kind where there are too many answers to list.
    fn outcome(&self) -> String {
        self.answers().join(" or ")
    }

    fn case(&self) -> Case {
        Case { input: self.input().into(), answers: self.answers(), file: None }
    }
}

fn strings<T: ToString>(items: impl IntoIterator<Item = T>) -> Vec<String> {
    items.into_iter().map(|item| item.to_string()).collect()
}
