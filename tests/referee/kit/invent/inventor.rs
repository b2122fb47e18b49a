//! Gives a validator each value that it asks for, and records the text and the choices.

use std::fmt::{Display, Write};
use std::ops::RangeInclusive;

use typed_arena::Arena;

use super::replay::{Choice, Replay};
use crate::kit::number::Number;
use crate::kit::site::Site;
use crate::kit::{ensure, Bounds, Valid};

/// No statement has more values in one input. A validator that asks for more is refused.
const MOST_VALUES: usize = 5_000_000;
/// So the distance of any value from its simplest one is a `u64`.
const FARTHEST: i128 = u64::MAX as i128;

/// The offsets that a value may have. One of them is 0.
pub(super) type Offsets = RangeInclusive<i128>;

pub(super) enum Source<'a> {
    /// It picks each offset. One beyond the bounds is taken as the bound.
    Picker(Box<dyn FnMut(Site, Offsets) -> i128 + 'a>),
    /// The choices of another input, which may have been changed.
    Replay(Replay),
    /// The words on each line of a valid input, which is copied to learn its choices.
    Model(Vec<Vec<&'a str>>),
}

pub(in crate::kit) struct Inventor<'a> {
    source: Source<'a>,
    /// A validator borrows its words for as long as it runs.
    words: &'a Arena<u8>,
    /// How many lines are written, and how many values of the next.
    lines: u32,
    values_in_the_line: usize,
    pub(super) text: String,
    pub(super) choices: Vec<Choice>,
    /// Some value could not be given. A validator may go on after that, as one does that reads until
    /// the input ends.
    pub(super) has_failed: bool,
}

impl<'a> Inventor<'a> {
    pub(super) fn new(source: Source<'a>, words: &'a Arena<u8>) -> Self {
        let (text, choices) = (String::new(), Vec::new());
        Self { source, words, lines: 0, values_in_the_line: 0, text, choices, has_failed: false }
    }

    /// It is not inlined, which keeps the code for reading a number small.
    #[inline(never)]
    pub fn number<T: Number>(&mut self, site: Site, bounds: RangeInclusive<T>) -> Valid<T> {
        self.require(!bounds.is_empty())?;
        let in_steps = |number: T| number.to_steps(&bounds);
        let copied = self.word_of_the_model().parse().map_or(0, in_steps);
        let steps =
            self.choose(site, in_steps(*bounds.start())..=in_steps(*bounds.end()), copied)?;
        let number = T::from_steps(steps, &bounds);
        self.write(number.written());
        Ok(number)
    }

    /// Its letters are those of ASCII that `is_letter` takes, without the space.
    pub fn word(
        &mut self,
        site: Site,
        lengths: Bounds,
        is_letter: fn(char) -> bool,
    ) -> Valid<&'a str> {
        let alphabet = Vec::from_iter((b'!'..=b'~').filter(|&letter| is_letter(letter.into())));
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
        self.text.push('\n');
        self.lines += 1;
        self.values_in_the_line = 0;
    }

    /// One of these values. `copied` is the model's, and counts only if there is a model.
    fn choose(&mut self, site: Site, values: RangeInclusive<i128>, copied: i128) -> Valid<i128> {
        self.require(!values.is_empty() && self.choices.len() < MOST_VALUES)?;
        let (lowest, highest) = values.into_inner();
        let simplest = 0.clamp(lowest, highest);
        let offsets = (lowest - simplest).max(-FARTHEST)..=(highest - simplest).min(FARTHEST);
        let offset = match &mut self.source {
            Source::Picker(pick) => pick(site, offsets.clone()),
            Source::Replay(replay) => replay.next(site, self.lines),
            Source::Model(_) => copied.saturating_sub(simplest),
        };
        let offset = offset.clamp(*offsets.start(), *offsets.end());
        self.choices.push(Choice { site, line: self.lines, offset });
        Ok(simplest + offset)
    }

    /// Empty if there is no model, or if its line has no more words.
    fn word_of_the_model(&self) -> &'a str {
        let Source::Model(lines) = &self.source else { return "" };
        let line = lines.get(self.lines as usize).map_or(&[][..], Vec::as_slice);
        line.get(self.values_in_the_line).copied().unwrap_or("")
    }

    fn write(&mut self, value: impl Display) {
        if self.values_in_the_line > 0 {
            self.text.push(' ');
        }
        write!(self.text, "{value}").expect("a string can grow");
        self.values_in_the_line += 1;
    }

    fn require(&mut self, holds: bool) -> Valid {
        self.has_failed |= !holds;
        ensure(holds, "a value that can be invented")
    }
}
