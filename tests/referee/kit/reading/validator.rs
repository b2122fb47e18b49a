//! Checks an input against the statement. It does so as strictly as a problem setter does, with one
//! space between values and LF after each line, or else in any spacing, as people type it. For
//! the flag `generate` the same calls invent an input, as `invent` describes.
//!
//! What runs for each value is generic or `#[inline]`. So it is compiled with the problem files,
//! which are optimised for speed, as the referee is not.

use std::fmt::Display;
use std::mem;
use std::ops::RangeInclusive;
use std::str::{SplitTerminator, SplitWhitespace};

use simple_games::quote;

use super::extents::{Extents, Measure};
use super::number::Number;
use super::room::{SumOverCases, Sums};
use crate::kit::{invent::Inventor, Bounds, Site};

/// The error says where the input departs from the statement.
pub type Valid<T = ()> = Result<T, String>;

const ENDED_EARLY: &str = "found the end of the input";

pub struct Lines<'a> {
    spacing: Spacing<'a>,
    /// Lines if the spacing is exact, and words otherwise.
    taken: usize,
    /// A word was asked for after the last.
    has_run_out: bool,
    /// If there is one, it gives the values, and there is no text to read.
    inventor: Option<Inventor<'a>>,
    /// If there are any, each value that is read is added to them.
    extents: Option<Extents>,
    /// Those of all the cases so far.
    sums: Sums,
}

/// The values of one line, for `Lines::mixed`.
pub struct MixedLine<'l, 'a> {
    lines: &'l mut Lines<'a>,
    words: Words<'a>,
}

/// A plain `char` would start a search for each space, which is slow where words are short.
type Words<'a> = SplitTerminator<'a, [char; 1]>;

enum Spacing<'a> {
    Exact { rest: &'a str },
    Any { words: SplitWhitespace<'a> },
}

/// Runs a validator on the whole input, which must keep to the statement's lines.
pub fn validate<T>(input: &[u8], validator: &dyn Fn(&mut Lines) -> Valid<T>) -> Valid<T> {
    let rest = std::str::from_utf8(input).map_err(|_| "not UTF-8")?;
    Lines::new(Spacing::Exact { rest }).read_all(validator)
}

/// The same in any spacing. The bounds still hold.
pub fn validate_typed<T>(input: &str, validator: &dyn Fn(&mut Lines) -> Valid<T>) -> Valid<T> {
    Lines::new(Spacing::Any { words: input.split_whitespace() }).read_all(validator)
}

/// Whether all that is wrong with a typed input is that it stops too soon.
pub fn ends_early<T>(input: &str, validator: &dyn Fn(&mut Lines) -> Valid<T>) -> bool {
    let mut lines = Lines::new(Spacing::Any { words: input.split_whitespace() });
    validator(&mut lines).is_err() && lines.has_run_out
}

/// Whether the validator refuses one of the values of a typed input, and not only their number.
pub(crate) fn breaks_a_bound<T>(input: &str, validator: &dyn Fn(&mut Lines) -> Valid<T>) -> bool {
    let mut lines = Lines::new(Spacing::Any { words: input.split_whitespace() });
    validator(&mut lines).is_err() && !lines.has_run_out
}

/// Reads a count from 1 to `most`, and that many cases. It returns the number of each one's last
/// line.
pub(crate) fn read_cases<T>(
    lines: &mut Lines,
    most: u64,
    validator: &dyn Fn(&mut Lines) -> Valid<T>,
) -> Valid<Vec<usize>> {
    let [count] = lines.numbers([1..=most])?;
    let mut last_lines = Vec::new();
    for _ in 0..count {
        validator(lines)?;
        last_lines.push(lines.taken);
    }
    Ok(last_lines)
}

/// As `validate`, for one case.
pub(crate) fn measure<T>(rest: &str, validator: &dyn Fn(&mut Lines) -> Valid<T>) -> Valid<Measure> {
    let mut lines = Lines::new(Spacing::Exact { rest });
    lines.extents = Some(Extents::default());
    lines.read_all(validator)?;
    Ok(lines.take_the_measure())
}

/// Runs a validator on the inventor's values. It returns the inventor, and their measure if they
/// were taken.
pub(in crate::kit) fn validate_invented<'a, T>(
    inventor: Inventor<'a>,
    validator: &dyn Fn(&mut Lines) -> Valid<T>,
) -> (Inventor<'a>, Option<Measure>) {
    let mut lines = Lines::new(Spacing::Any { words: "".split_whitespace() });
    (lines.inventor, lines.extents) = (Some(inventor), Some(Extents::default()));
    let measure = validator(&mut lines).ok().map(|_| lines.take_the_measure());
    (lines.inventor.expect("it was put there"), measure)
}

#[inline]
pub fn ensure(holds: bool, expected: &str) -> Valid {
    if holds {
        Ok(())
    } else {
        Err(expected.to_owned())
    }
}

impl<'a> Lines<'a> {
    fn new(spacing: Spacing<'a>) -> Self {
        let sums = Sums::default();
        Self { spacing, taken: 0, has_run_out: false, inventor: None, extents: None, sums }
    }

    /// A line with one number for each of the bounds.
    #[track_caller]
    pub fn numbers<const N: usize>(&mut self, bounds: [Bounds; N]) -> Valid<[u64; N]> {
        self.one_for_each(Site::of_the_call(), bounds)
    }

    /// The same with numbers that may be negative.
    #[track_caller]
    pub fn integers<const N: usize>(
        &mut self,
        bounds: [RangeInclusive<i64>; N],
    ) -> Valid<[i64; N]> {
        self.one_for_each(Site::of_the_call(), bounds)
    }

    /// The same with numbers such as -1.5.
    #[track_caller]
    pub fn fractions<const N: usize>(
        &mut self,
        bounds: [RangeInclusive<f64>; N],
    ) -> Valid<[f64; N]> {
        self.one_for_each(Site::of_the_call(), bounds)
    }

    /// A line of `count` numbers, which is empty if there are none.
    #[inline]
    #[track_caller]
    pub fn list(&mut self, count: u64, bounds: Bounds) -> Valid<Vec<u64>> {
        self.list_of(Site::of_the_call(), count, bounds)
    }

    #[inline]
    #[track_caller]
    pub fn integer_list(&mut self, count: u64, bounds: RangeInclusive<i64>) -> Valid<Vec<i64>> {
        self.list_of(Site::of_the_call(), count, bounds)
    }

    #[inline]
    #[track_caller]
    pub fn fraction_list(&mut self, count: u64, bounds: RangeInclusive<f64>) -> Valid<Vec<f64>> {
        self.list_of(Site::of_the_call(), count, bounds)
    }

    /// A line of one word.
    #[track_caller]
    pub fn word(&mut self, lengths: Bounds, is_letter: fn(char) -> bool) -> Valid<&'a str> {
        let word = if let Some(inventor) = &mut self.inventor {
            let word = inventor.word(Site::of_the_call(), lengths.clone(), is_letter);
            inventor.end_the_line();
            word?
        } else {
            checked_word(self.take(), &lengths, is_letter)?
        };
        self.note(Site::of_the_call(), word.len() as u64, &lengths);
        Ok(word)
    }

    /// A line of any values, which `read` takes one by one. For `add -5`:
    /// `lines.mixed(|line| Ok((line.word(1..=3, char::is_alphabetic)?, line.integer(-9..=9)?)))`.
    pub fn mixed<T>(&mut self, read: impl FnOnce(&mut MixedLine<'_, 'a>) -> Valid<T>) -> Valid<T> {
        let mut line = MixedLine { words: self.next_line()?, lines: self };
        let values = read(&mut line)?;
        ensure(line.words.next().is_none(), "the end of the line")?;
        if let Some(inventor) = &mut self.inventor {
            inventor.end_the_line();
        }
        Ok(values)
    }

    /// Says that the sum of this value over all the cases of an input is at most `most`. Each call in
    /// the source is a sum of its own. It reads nothing.
    #[track_caller]
    pub fn sum_over_cases(&mut self, value: u64, most: u64) -> Valid {
        let total =
            self.sums.add(&SumOverCases { call: Site::of_the_call().place(), total: value, most });
        if total > most {
            return Err(format!("a sum of at most {most} over all cases, found {total}"));
        }
        Ok(())
    }

    fn one_for_each<T: Number, const N: usize>(
        &mut self,
        site: Site,
        bounds: [RangeInclusive<T>; N],
    ) -> Valid<[T; N]> {
        self.mixed(|line| {
            let mut numbers = [T::default(); N];
            for (index, bounds) in bounds.into_iter().enumerate() {
                numbers[index] = line.any_number(site.with_the_index(index), bounds)?;
            }
            Ok(numbers)
        })
    }

    fn list_of<T: Number>(
        &mut self,
        site: Site,
        count: u64,
        bounds: RangeInclusive<T>,
    ) -> Valid<Vec<T>> {
        self.mixed(|line| (0..count).map(|_| line.any_number(site, bounds.clone())).collect())
    }

    #[inline]
    fn note<T: Number>(&mut self, site: Site, value: T, bounds: &RangeInclusive<T>) {
        if let Some(extents) = &mut self.extents {
            extents.add(site, value, bounds);
        }
    }

    fn take_the_measure(&mut self) -> Measure {
        self.extents.take().unwrap_or_default().with_the_sums(mem::take(&mut self.sums))
    }

    fn read_all<T>(&mut self, validator: &dyn Fn(&mut Lines) -> Valid<T>) -> Valid<T> {
        let expected = match validator(self) {
            Ok(input) if self.is_at_the_end() => return Ok(input),
            Ok(_) => format!("the end of the input, found {}", quote(self.take().unwrap_or(""))),
            Err(expected) => expected,
        };
        let unit = match self.spacing {
            Spacing::Exact { .. } => "line",
            Spacing::Any { .. } => "value",
        };
        Err(format!("{unit} {}: expected {expected}", self.taken))
    }

    fn is_at_the_end(&self) -> bool {
        match &self.spacing {
            Spacing::Exact { rest } => rest.is_empty(),
            Spacing::Any { words } => words.clone().next().is_none(),
        }
    }

    /// The next line if the spacing is exact, and the next word otherwise.
    #[inline]
    fn take(&mut self) -> Option<&'a str> {
        self.taken += 1;
        match &mut self.spacing {
            Spacing::Exact { rest } => {
                let line;
                (line, *rest) = rest.split_once('\n')?;
                Some(line)
            }
            Spacing::Any { words } => {
                let word = words.next();
                self.has_run_out = word.is_none();
                word
            }
        }
    }

    /// The words of the next line. In any spacing there are no lines to take.
    #[inline]
    fn next_line(&mut self) -> Valid<Words<'a>> {
        let line = match self.spacing {
            Spacing::Exact { .. } => self.take().ok_or("a line that ends in LF")?,
            Spacing::Any { .. } => "",
        };
        ensure(!line.ends_with(' '), "no space at the end of the line")?;
        Ok(line.split_terminator([' ']))
    }
}

impl<'a> MixedLine<'_, 'a> {
    #[inline]
    #[track_caller]
    pub fn number(&mut self, bounds: Bounds) -> Valid<u64> {
        self.any_number(Site::of_the_call(), bounds)
    }

    #[inline]
    #[track_caller]
    pub fn integer(&mut self, bounds: RangeInclusive<i64>) -> Valid<i64> {
        self.any_number(Site::of_the_call(), bounds)
    }

    #[inline]
    #[track_caller]
    pub fn fraction(&mut self, bounds: RangeInclusive<f64>) -> Valid<f64> {
        self.any_number(Site::of_the_call(), bounds)
    }

    #[track_caller]
    pub fn word(&mut self, lengths: Bounds, is_letter: fn(char) -> bool) -> Valid<&'a str> {
        let word = if let Some(inventor) = &mut self.lines.inventor {
            // Among other values, an empty word could not be read back.
            let lengths = *lengths.start().max(&1)..=*lengths.end();
            inventor.word(Site::of_the_call(), lengths, is_letter)?
        } else {
            checked_word(self.take("one more word")?, &lengths, is_letter)?
        };
        self.lines.note(Site::of_the_call(), word.len() as u64, &lengths);
        Ok(word)
    }

    /// `None` at the end of the input. At the end of an exact line, `expected` is the error.
    #[inline]
    fn take(&mut self, expected: &str) -> Valid<Option<&'a str>> {
        match self.lines.spacing {
            Spacing::Exact { .. } => Ok(Some(self.words.next().ok_or(expected)?)),
            Spacing::Any { .. } => Ok(self.lines.take()),
        }
    }

    pub(super) fn any_number<T: Number>(
        &mut self,
        site: Site,
        bounds: RangeInclusive<T>,
    ) -> Valid<T> {
        let number = match &mut self.lines.inventor {
            Some(inventor) => T::invent(inventor, site, bounds.clone())?,
            None => self.read_a_number(&bounds)?,
        };
        self.lines.note(site, number, &bounds);
        Ok(number)
    }

    fn read_a_number<T: Number>(&mut self, bounds: &RangeInclusive<T>) -> Valid<T> {
        let Some(word) = self.take("one more number")? else {
            return Err(format!("a number {}, {ENDED_EARLY}", in_words(bounds)));
        };
        if let Spacing::Exact { .. } = self.lines.spacing {
            ensure(T::is_plain(word), T::PLAIN_FORM)?;
        }
        match word.parse() {
            Ok(number) if bounds.contains(&number) => Ok(number),
            _ => Err(format!("a number {}, found {}", in_words(bounds), quote(word))),
        }
    }
}

fn checked_word<'a>(
    word: Option<&'a str>,
    lengths: &Bounds,
    is_letter: fn(char) -> bool,
) -> Valid<&'a str> {
    let Some(word) = word else {
        return Err(format!("a word, {ENDED_EARLY}"));
    };
    if let Some(stray) = word.chars().find(|&letter| !is_letter(letter)) {
        let alphabet: String = (' '..='~').filter(|&letter| is_letter(letter)).collect();
        return Err(format!("only letters of {alphabet:?}, found {stray:?}"));
    }
    if !lengths.contains(&(word.len() as u64)) {
        return Err(format!("a word of length {}, found {}", in_words(lengths), word.len()));
    }
    Ok(word)
}

fn in_words<T: Display + PartialEq>(bounds: &RangeInclusive<T>) -> String {
    if bounds.start() == bounds.end() {
        return format!("equal to {}", bounds.start());
    }
    format!("from {} to {}", bounds.start(), bounds.end())
}
