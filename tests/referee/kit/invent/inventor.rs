//! Gives a validator each value that it asks for, and records the text and the choices.

use std::fmt::{Display, Write};
use std::ops::RangeInclusive;
use std::rc::Rc;

use rustc_hash::FxHashMap;
use typed_arena::Arena;

use super::digits::{Digits, FractionBounds};
use super::order::InventedCase;
use super::replay::{Choice, Replay};
use super::scale::NO_LIMIT;
use crate::kit::{ensure, Bounds, Measure, Site, Valid};

/// An input up to this size is tiny.
const TINY: u64 = 10;

pub(super) enum Chooser<'a> {
    /// It picks each value. One beyond the bounds is taken as the bound.
    Picker(Box<dyn FnMut(Wanted) -> i128 + 'a>),
    /// The choices of another input, which may have been changed.
    Replay(Replay),
    /// The words on each line of a valid input, which is copied to learn its choices.
    Model(Vec<Vec<&'a str>>),
}

/// A value that the validator asks for. A fraction is counted in steps, and a letter by its index.
#[derive(Clone, Copy)]
pub(super) struct Wanted {
    pub site: Site,
    pub lowest: i128,
    pub highest: i128,
    /// How many values stand before it on its line.
    pub column: usize,
}

pub(in crate::kit) struct Inventor<'a> {
    chooser: Chooser<'a>,
    /// A validator borrows its words for as long as it runs.
    words: &'a Arena<u8>,
    digits: &'a Digits,
    /// The letters that each test takes, by the address of the test.
    alphabets: FxHashMap<usize, Rc<[u8]>>,
    /// How many lines are written, and how many values of the next.
    lines: u32,
    values_in_the_line: usize,
    most_values: usize,
    attempt: Attempt,
}

/// One run of the validator. If that has refused it, it goes only as far as the validator came.
#[derive(Clone, Default)]
pub(super) struct Attempt {
    pub text: String,
    pub measure: Measure,
    /// How many numbers, lengths and letters it has.
    pub values: usize,
    /// The sum of their distances from their simplest values.
    pub size: u64,
    /// Those of a picker are not kept, since there may be millions.
    pub choices: Vec<Choice>,
    /// These are kept only in a replay.
    pub fraction_bounds: Vec<(Site, FractionBounds)>,
    /// The validator has not taken it, or asked for a value that could not be given.
    pub is_refused: bool,
    /// It is refused because the validator asked for more values than it may have.
    pub is_too_long: bool,
}

impl Attempt {
    /// `None` if it is refused.
    pub fn into_case(self) -> Option<InventedCase> {
        let Self { text, measure, size, is_refused, .. } = self;
        (!is_refused).then_some(InventedCase { text, measure, is_tiny: size <= TINY })
    }
}

impl Wanted {
    /// The value nearest to 0.
    pub fn simplest(self) -> i128 {
        0.clamp(self.lowest, self.highest)
    }

    /// With only the values that are at most this far from the simplest.
    pub fn within(self, distance: i128) -> Self {
        let lowest = self.lowest.max(self.simplest().saturating_sub(distance));
        let highest = self.highest.min(self.simplest().saturating_add(distance));
        Self { lowest, highest, ..self }
    }

    /// How many values it may have.
    pub fn span(self) -> i128 {
        self.highest - self.lowest + 1
    }
}

impl<'a> Inventor<'a> {
    pub(super) fn new(
        chooser: Chooser<'a>,
        words: &'a Arena<u8>,
        digits: &'a Digits,
        most_values: usize,
    ) -> Self {
        let (alphabets, attempt) = (FxHashMap::default(), Attempt::default());
        Self {
            chooser,
            words,
            digits,
            alphabets,
            lines: 0,
            values_in_the_line: 0,
            most_values,
            attempt,
        }
    }

    /// A validator may go on after a value that could not be given, as one does that reads until the
    /// input ends. Its input is refused all the same.
    pub(super) fn finish(mut self, measure: Option<Measure>) -> Attempt {
        self.attempt.is_refused |= measure.is_none();
        self.attempt.measure = measure.unwrap_or_default();
        self.attempt
    }

    pub fn integer(&mut self, site: Site, bounds: RangeInclusive<i128>) -> Valid<i128> {
        let copied = self.word_of_the_model().parse().unwrap_or(0);
        let integer = self.choose(site, bounds, copied)?;
        self.write(integer);
        Ok(integer)
    }

    /// It is invented in whole steps, each a unit of its last digit.
    pub fn fraction(&mut self, site: Site, bounds: FractionBounds) -> Valid<f64> {
        self.require(!bounds.is_empty())?;
        if let Chooser::Replay(_) = self.chooser {
            self.attempt.fraction_bounds.push((site, bounds.clone()));
        }
        let (digits, (lowest, highest)) = (self.digits.at(site, &bounds), bounds.into_inner());
        // Very wide bounds have more such steps than a value may go.
        let mut steps_in_one = 10_f64.powi(digits as i32);
        while steps_in_one > 1.0 && lowest.abs().max(highest.abs()) * steps_in_one > NO_LIMIT as f64
        {
            steps_in_one /= 10.0;
        }
        let in_steps = |fraction: f64| (fraction * steps_in_one).round() as i128;
        let of_steps = |steps: i128| steps as f64 / steps_in_one;
        let (mut fewest, mut most) = (in_steps(lowest), in_steps(highest));
        if of_steps(fewest) < lowest {
            fewest = fewest.saturating_add(1);
        }
        if of_steps(most) > highest {
            most = most.saturating_sub(1);
        }

        let copied = self.word_of_the_model().parse().map_or(0, in_steps);
        let chosen = self.choose(site, fewest..=most, copied)?;
        let written = format!("{:.digits$}", of_steps(chosen));
        self.write(&written);
        Ok(written.parse().expect("it was a number"))
    }

    /// Its letters are those of ASCII that `is_letter` takes, without the space.
    pub fn word(
        &mut self,
        site: Site,
        lengths: Bounds,
        is_letter: fn(char) -> bool,
    ) -> Valid<&'a str> {
        let alphabet = self.alphabet(is_letter);
        let model = self.word_of_the_model().as_bytes();
        let lengths = i128::from(*lengths.start())..=i128::from(*lengths.end());
        let length = self.choose(site, lengths, model.len() as i128)?;

        let mut word = String::new();
        for place in 0..length as usize {
            let copied = model.get(place).and_then(|letter| alphabet.binary_search(letter).ok());
            let indexes = 0..=alphabet.len() as i128 - 1;
            let index =
                self.choose(site.with_the_index(1), indexes, copied.unwrap_or(0) as i128)?;
            word.push(alphabet[index as usize].into());
        }
        self.write(&word);
        Ok(self.words.alloc_str(&word))
    }

    pub fn end_the_line(&mut self) {
        self.attempt.text.push('\n');
        self.lines += 1;
        self.values_in_the_line = 0;
    }

    /// One of these values. `copied` is the model's, and counts only if there is a model.
    fn choose(&mut self, site: Site, values: RangeInclusive<i128>, copied: i128) -> Valid<i128> {
        self.attempt.is_too_long = self.attempt.values == self.most_values;
        self.require(!values.is_empty() && !self.attempt.is_too_long)?;
        self.attempt.values += 1;
        let (lowest, highest) = values.into_inner();
        let wanted = Wanted { site, lowest, highest, column: self.values_in_the_line };
        let wanted = wanted.within(NO_LIMIT);
        let value = match &mut self.chooser {
            Chooser::Picker(pick) => pick(wanted),
            Chooser::Replay(replay) => {
                wanted.simplest().saturating_add(replay.next(site, self.lines))
            }
            Chooser::Model(_) => copied,
        };
        let value = value.clamp(wanted.lowest, wanted.highest);
        let choice = Choice { site, line: self.lines, offset: value - wanted.simplest() };
        self.attempt.size = self.attempt.size.saturating_add(choice.distance());
        if !matches!(self.chooser, Chooser::Picker(_)) {
            self.attempt.choices.push(choice);
        }
        Ok(value)
    }

    fn alphabet(&mut self, is_letter: fn(char) -> bool) -> Rc<[u8]> {
        let letters = || (b'!'..=b'~').filter(|&letter| is_letter(letter.into())).collect();
        self.alphabets.entry(is_letter as usize).or_insert_with(letters).clone()
    }

    /// Empty if there is no model, or if its line has no more words.
    fn word_of_the_model(&self) -> &'a str {
        let Chooser::Model(lines) = &self.chooser else { return "" };
        let line = lines.get(self.lines as usize).map_or(&[][..], Vec::as_slice);
        line.get(self.values_in_the_line).copied().unwrap_or("")
    }

    fn write(&mut self, value: impl Display) {
        if self.values_in_the_line > 0 {
            self.attempt.text.push(' ');
        }
        write!(self.attempt.text, "{value}").expect("a string can grow");
        self.values_in_the_line += 1;
    }

    fn require(&mut self, holds: bool) -> Valid {
        self.attempt.is_refused |= !holds;
        ensure(holds, "a value that can be invented")
    }
}
