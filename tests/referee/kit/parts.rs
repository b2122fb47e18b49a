//! What a problem file may offer. It defines functions with these names and signatures, and lists
//! them in `offer!(...)`. Every part is optional, but one that could never run for lack of
//! another is an error.
//!
//! `I` is any type that holds one input within the statement's bounds. The word in brackets says what
//! a part does with an `I`, and so whether the file needs `input`. What follows a `=>` is the
//! referee's business: it is the same part, with that type hidden.

use fastrand::Rng;
use serde::{Deserialize, Serialize};

use super::registry::{hide, hide_all, parts, reading, reveal, Input, Offering, Returned};
use super::{Game, Lines, Valid};
use crate::judge::{Case, Checker};

parts! { $
    // Stress: generators and a brute force.

    /// The text of an input. Every part that gives inputs needs this one, unless `I` is one of the
    /// types in `reading/plain.rs`. Those come with an `input` and a `validator` of their own.
    input (writes): dyn Fn(&I) -> String => reading(input);
    /// A right output, found from the rules alone. With `small`, `random` or `generate`, it gives
    /// stress.
    brute_force (takes): dyn Fn(&I) -> String => reading(brute_force);
    /// Every input up to a small size, smallest first.
    small (gives): dyn Fn(Depth) -> Vec<I> => move |depth| hide_all(small(depth));
    /// An input that the brute force can still answer.
    random (gives): dyn Fn(&mut Rng, Depth) -> I
        => move |rng: &mut Rng, depth| hide(random(rng, depth));

    // Several right answers. With the flag `cases`, these two get a whole input.

    /// Judges an output in place of the comparison. `checkers.rs` has ready ones.
    checker (ignores): Checker;
    /// With a checker, says which inputs can do without it. Only those are exported.
    has_one_answer (ignores): dyn Fn(&str) -> bool;

    // Simpler inputs, large inputs and refusals.

    /// Inputs one step simpler, for shrinking one that fails.
    simpler (gives): dyn Fn(&I) -> Vec<I> => move |input: &Input| hide_all(simpler(reveal(input)));
    /// Inputs from across the statement's whole range. Up to 90, with `largest`, fit in an export.
    sweep (gives): dyn Fn(&mut Rng) -> Vec<Named<I>> => move |rng: &mut Rng| hide_named(sweep(rng));
    /// Answers what is too large for the brute force. The stress tests compare the two.
    second_method (takes): dyn Fn(&I) -> String => reading(second_method);
    /// Inputs with the statement's largest counts times a scale, which is 1 or 10. It returns a
    /// list of `Known`, or of `Named` to leave the answers to the second method.
    largest (gives): dyn Fn(&mut Rng, usize) -> Vec<Large<I>>
        => move |rng: &mut Rng, scale| hide_large(largest(rng, scale));
    /// Large inputs that get no answer. They are run last, for a crash and the limits only.
    heavy (gives): dyn Fn(&mut Rng) -> Vec<Named<I>> => move |rng: &mut Rng| hide_named(heavy(rng));
    /// Every outcome that the problem has. Stress must reach them all, and so must large inputs.
    outcomes (ignores): dyn Fn() -> Vec<String>;
    /// The outcome of an input and its answer, where that is not the answer itself.
    outcome (takes): dyn Fn(&I, &str) -> String
        => move |input: &Input, answer: &str| outcome(reveal(input), answer);
    /// Cases beyond the statement's bounds, on which the binary must stay exact.
    extremes (ignores): dyn Fn() -> Vec<Case>;
    /// Bad inputs, each with the message that follows `error: `.
    refusals (ignores): dyn Fn() -> Vec<(&'static str, &'static str)>;

    // The validator and the game.

    /// Checks an input against the statement's lines and bounds. It returns `Valid<I>`, the input
    /// that it read; with plain `Valid` it only checks.
    validator (reads): dyn Fn(&mut Lines) -> Valid<Option<I>>
        => move |lines: &mut Lines| Ok(validator(lines)?.map(hide));
    /// The game at its opening, for `cargo explain`, `cargo play`, `cargo table` and the report on a
    /// wrong answer. It is made by `Game::sum`, `Game::from_moves` or another constructor.
    game (takes): dyn Fn(&I) -> Game => reading(game);
    /// In place of `game`, where nobody has a choice: what happens, for `cargo explain`.
    steps (takes): dyn Fn(&I) -> String => reading(steps);

    // The reason, and a position to play.

    /// The argument for the answer to an input of any size, in a few lines, for `cargo explain`.
    /// If it names a move with `first_move`, the tests check that the move is a best one.
    why (takes): dyn Fn(&I) -> String => reading(why);
    /// A position that a person can think through, for `cargo play` to pick. It may break the
    /// statement's bounds. Without this part, the pick is from `small` and `random`.
    practice (gives): dyn Fn(&mut Rng) -> I => move |rng: &mut Rng| hide(practice(rng));

    // For a model problem.

    /// Named tests of the file's own, which fail by panicking.
    theorems (ignores): dyn Fn() -> Vec<(&'static str, fn())>;
    /// Puts the problem among those that the benchmark's speed-ups are taken from.
    headline (ignores): dyn Fn() -> Headline;
}

pub type Part<F> = Option<std::rc::Rc<F>>;

/// A name that gives the intent, and an input.
pub type Named<I> = (&'static str, I);

/// The same, with its answer.
pub type Known<I> = (&'static str, I, String);

/// A `Named` or a `Known` input.
pub struct Large<I> {
    pub name: &'static str,
    pub input: I,
    pub answer: Option<String>,
}

impl<I> From<Named<I>> for Large<I> {
    fn from((name, input): Named<I>) -> Self {
        Self { name, input, answer: None }
    }
}

impl<I> From<Known<I>> for Large<I> {
    fn from((name, input, answer): Known<I>) -> Self {
        Self { name, input, answer: Some(answer) }
    }
}

#[derive(Clone, Copy)]
pub struct Headline {
    /// How many of the `largest` inputs are timed.
    pub shapes: usize,
    /// Ten times the size may then cost far more than ten times the time.
    pub outgrows_the_cache: bool,
}

#[derive(Clone, Copy, PartialEq, Serialize, Deserialize)]
pub enum Depth {
    Quick,
    /// `cargo judge --deep`, and `cargo test --release -- --ignored`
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

fn hide_named<I: 'static>(inputs: Vec<Named<I>>) -> Vec<Named<Input>> {
    let mut hidden = Vec::new();
    for (name, input) in inputs {
        hidden.push((name, hide(input)));
    }
    hidden
}

fn hide_large<I: 'static>(inputs: Vec<Large<I>>) -> Vec<Large<Input>> {
    let mut hidden = Vec::new();
    for Large { name, input, answer } in inputs {
        hidden.push(Large { name, input: hide(input), answer });
    }
    hidden
}
