//! Holds an input to the statement: as strictly as a problem setter does, with one space between
//! values and LF after each line, or in any spacing, as people type it.

use std::str::{SplitTerminator, SplitWhitespace};

use simple_games::quote;

use super::Bounds;

/// The error says where the input departs from the statement.
pub type Valid<T = ()> = Result<T, String>;

/// How an error ends if the input is only too short.
pub const ENDED_EARLY: &str = "found the end of the input";

pub struct Lines<'a> {
    spacing: Spacing<'a>,
    /// Lines if the spacing is exact, and words otherwise.
    taken: usize,
}

type Words<'a> = SplitTerminator<'a, char>;

enum Spacing<'a> {
    Exact { rest: &'a str },
    Any { words: SplitWhitespace<'a> },
}

/// Holds the whole input to a validator, line for line.
pub fn validate<T>(input: &[u8], validator: &dyn Fn(&mut Lines) -> Valid<T>) -> Valid<T> {
    let rest = std::str::from_utf8(input).map_err(|_| "not UTF-8")?;
    Lines { spacing: Spacing::Exact { rest }, taken: 0 }.read_all(validator)
}

/// The same in any spacing. The bounds still hold.
pub fn validate_typed<T>(input: &str, validator: &dyn Fn(&mut Lines) -> Valid<T>) -> Valid<T> {
    let words = input.split_whitespace();
    Lines { spacing: Spacing::Any { words }, taken: 0 }.read_all(validator)
}

pub fn ensure(holds: bool, expected: &str) -> Valid {
    if holds {
        Ok(())
    } else {
        Err(expected.to_owned())
    }
}

impl<'a> Lines<'a> {
    /// A line with one number for each of the bounds.
    pub fn numbers<const N: usize>(&mut self, bounds: [Bounds; N]) -> Valid<[u64; N]> {
        let mut numbers = [0; N];
        let mut line = self.next_line()?;
        for (number, bounds) in numbers.iter_mut().zip(bounds) {
            *number = self.number(&mut line, bounds)?;
        }
        ensure(line.next().is_none(), "the end of the line")?;
        Ok(numbers)
    }

    /// A line of `count` numbers, which is empty if there are none.
    pub fn list(&mut self, count: u64, bounds: Bounds) -> Valid<Vec<u64>> {
        let mut numbers = Vec::new();
        let mut line = self.next_line()?;
        for _ in 0..count {
            numbers.push(self.number(&mut line, bounds.clone())?);
        }
        ensure(line.next().is_none(), "the end of the line")?;
        Ok(numbers)
    }

    /// A line of one word.
    pub fn word(&mut self, lengths: Bounds, is_letter: fn(char) -> bool) -> Valid<&'a str> {
        let Some(word) = self.take() else {
            return Err(format!("a word, {ENDED_EARLY}"));
        };
        if let Some(stray) = word.chars().find(|&letter| !is_letter(letter)) {
            let alphabet: String = (' '..='~').filter(|&letter| is_letter(letter)).collect();
            return Err(format!("only letters of {alphabet:?}, found {stray:?}"));
        }
        if !lengths.contains(&(word.len() as u64)) {
            return Err(format!("a word of length {}, found {}", in_words(&lengths), word.len()));
        }
        Ok(word)
    }

    fn read_all<T>(mut self, validator: &dyn Fn(&mut Lines) -> Valid<T>) -> Valid<T> {
        let expected = match validator(&mut self) {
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
    fn take(&mut self) -> Option<&'a str> {
        self.taken += 1;
        match &mut self.spacing {
            Spacing::Exact { rest } => {
                let line;
                (line, *rest) = rest.split_once('\n')?;
                Some(line)
            }
            Spacing::Any { words } => words.next(),
        }
    }

    /// The words of the next line. In any spacing there are no lines to take.
    fn next_line(&mut self) -> Valid<Words<'a>> {
        let line = match self.spacing {
            Spacing::Exact { .. } => self.take().ok_or("a line that ends in LF")?,
            Spacing::Any { .. } => "",
        };
        ensure(!line.ends_with(' '), "no space at the end of the line")?;
        Ok(line.split_terminator(' '))
    }

    fn number(&mut self, line: &mut Words<'a>, bounds: Bounds) -> Valid<u64> {
        let word = match self.spacing {
            Spacing::Exact { .. } => Some(plain(line.next().ok_or("one more number")?)?),
            Spacing::Any { .. } => self.take(),
        };
        let Some(word) = word else {
            return Err(format!("a number {}, {ENDED_EARLY}", in_words(&bounds)));
        };
        match word.parse() {
            Ok(number) if bounds.contains(&number) => Ok(number),
            _ => Err(format!("a number {}, found {}", in_words(&bounds), quote(word))),
        }
    }
}

fn plain(number: &str) -> Valid<&str> {
    let is_padded = matches!(number.as_bytes(), [b'0', _, ..] | [b'+', ..]);
    ensure(!is_padded, "a number with no leading 0 or +")?;
    Ok(number)
}

fn in_words(bounds: &Bounds) -> String {
    if bounds.start() == bounds.end() {
        return format!("equal to {}", bounds.start());
    }
    format!("from {} to {}", bounds.start(), bounds.end())
}
