//! One file a problem, with all that the tests know of it and nothing taken from its solution.

// The list. For a name that Rust cannot spell: `#[path = "two-sum.rs"] mod two_sum;`.
mod anti_prime_game;
mod card_layout;
mod cards_for_three;
mod chocolate_break;
mod chocolate_tree;
mod nim;
mod nim_moves;
mod one_card_poker;
mod pawn_diagonal;
mod row_ends;
mod rush_and_remove;
mod snark;
mod stones_mod3;
mod string_removal;

use std::rc::Rc;

use fastrand::Rng;

pub(crate) use crate::catalog::registry::offer;
use crate::judge::{Case, Checker};
use crate::kit::{Lines, Play, Valid};

/// What a file may offer: it defines functions with these names, and lists them in `offer!(...)`.
/// Every part is optional. `I` is any type that holds one input within the statement's bounds.
#[allow(clippy::type_complexity)] // The signatures are the documentation.
pub struct Offer<I> {
    /// The text of an input. Every part that mentions `I` needs this one, listed first.
    pub input: Part<dyn Fn(&I) -> String>,
    /// A right output, found from the rules alone. With `small` or `random` it gives stress.
    pub brute_force: Part<dyn Fn(&I) -> String>,
    /// The game that the brute force saw, for the report on a wrong answer.
    pub best_play: Part<dyn Fn(&I) -> Play>,
    /// Every input up to a small size, smallest first.
    pub small: Part<dyn Fn(Depth) -> Vec<I>>,
    /// An input that the brute force can still answer.
    pub random: Part<dyn Fn(&mut Rng, Depth) -> I>,
    /// Inputs one step simpler, for shrinking one that fails.
    pub simpler: Part<dyn Fn(&I) -> Vec<I>>,
    /// Inputs from across the statement's whole range. Up to 90, with `largest`, fit in an export.
    pub sweep: Part<dyn Fn(&mut Rng) -> Vec<Named<I>>>,
    /// Answers the sweep where the brute force is too slow. Stress holds the two together.
    pub second_method: Part<dyn Fn(&I) -> String>,
    /// Inputs with the statement's largest counts times a scale, which is 1 or 10.
    pub largest: Part<dyn Fn(&mut Rng, usize) -> Vec<Known<I>>>,
    /// Every outcome that the problem has. Stress must reach them all, and so must large inputs.
    pub outcomes: Part<dyn Fn() -> Vec<String>>,
    /// The outcome of an input and its answer, where that is not the answer itself.
    pub outcome: Part<dyn Fn(&I, &str) -> String>,
    /// Judges an output in place of the comparison.
    pub checker: Part<Checker>,
    /// With a checker, says which inputs can do without it. Only those are exported.
    pub has_one_answer: Part<dyn Fn(&str) -> bool>,
    /// Holds every generated input to the statement's lines and bounds.
    pub validator: Part<dyn Fn(&mut Lines) -> Valid>,
    /// Cases beyond the statement's bounds, on which the binary must stay exact.
    pub extremes: Part<dyn Fn() -> Vec<Case>>,
    /// Bad inputs, each with the message that follows `error: `.
    pub refusals: Part<dyn Fn() -> Vec<(&'static str, &'static str)>>,
    /// Named tests of the file's own, which fail by panicking.
    pub theorems: Part<dyn Fn() -> Vec<(&'static str, fn())>>,
    /// Puts the problem among those that the benchmark's speed-ups are taken from.
    pub headline: Part<dyn Fn() -> Headline>,
    /// Set by ending the list with `; strict`: holds the file to the standard of the fourteen.
    pub strict: bool,
}

pub type Part<F> = Option<Rc<F>>;

/// A name that gives the intent, and an input.
pub type Named<I> = (&'static str, I);

/// The same, with its answer.
pub type Known<I> = (&'static str, I, String);

#[derive(Clone, Copy)]
#[allow(dead_code)] // Only the benchmark reads it.
pub struct Headline {
    /// How many of the `largest` inputs are timed.
    pub shapes: usize,
    /// Ten times the size may then cost far more than ten times the time.
    pub outgrows_the_cache: bool,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Depth {
    Quick,
    /// `cargo test --release -- --ignored`
    Deep,
}

impl Depth {
    pub fn pick<T>(self, quick: T, deep: T) -> T {
        match self {
            Self::Quick => quick,
            Self::Deep => deep,
        }
    }
}
