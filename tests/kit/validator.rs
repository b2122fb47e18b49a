//! Reads an input as strictly as a problem setter does: one space apart, and LF after each line.

use super::Bounds;

/// The error says where the input departs from the statement.
pub type Valid<T = ()> = Result<T, String>;

pub struct Lines<'a> {
    rest: &'a str,
    taken: usize,
}

/// Holds the whole input to a validator.
pub fn validate(input: &[u8], validator: &dyn Fn(&mut Lines) -> Valid) -> Valid {
    let mut lines = Lines { rest: std::str::from_utf8(input).map_err(|_| "not UTF-8")?, taken: 0 };
    let valid = validator(&mut lines).and(ensure(lines.rest.is_empty(), "the end of the input"));
    valid.map_err(|expected| format!("line {}: expected {expected}", lines.taken))
}

pub fn ensure(holds: bool, expected: &str) -> Valid {
    holds.then_some(()).ok_or_else(|| expected.to_owned())
}

impl<'a> Lines<'a> {
    fn next(&mut self) -> Valid<&'a str> {
        self.taken += 1;
        let (line, rest) = self.rest.split_once('\n').ok_or("a line that ends in LF")?;
        self.rest = rest;
        Ok(line)
    }

    /// A line with one number for each of the bounds.
    pub fn numbers<const N: usize>(&mut self, bounds: [Bounds; N]) -> Valid<[u64; N]> {
        let (mut words, mut numbers) = (self.next()?.split(' '), [0; N]);
        for (slot, bounds) in numbers.iter_mut().zip(&bounds) {
            *slot = number(words.next().unwrap_or(""), bounds)?;
        }
        ensure(words.next().is_none(), "the end of the line").map(|()| numbers)
    }

    /// A line of `count` numbers, which is empty if there are none.
    pub fn list(&mut self, count: u64, bounds: Bounds) -> Valid<Vec<u64>> {
        let line = self.next()?;
        let words = line.split(' ').filter(|_| !line.is_empty());
        let list = words.map(|word| number(word, &bounds)).collect::<Valid<Vec<_>>>()?;
        ensure(list.len() as u64 == count, &format!("{count} numbers")).map(|()| list)
    }

    /// A line of one word.
    pub fn word(&mut self, lengths: Bounds, is_letter: fn(char) -> bool) -> Valid<&'a str> {
        let word = self.next()?;
        let fits = lengths.contains(&(word.len() as u64)) && word.chars().all(is_letter);
        ensure(fits, &format!("{lengths:?} letters of the alphabet")).map(|()| word)
    }
}

fn number(word: &str, bounds: &Bounds) -> Valid<u64> {
    let is_plain = word == "0" || !matches!(word.as_bytes(), [b'0' | b'+', ..]);
    let number = word.parse().ok().filter(|number| is_plain && bounds.contains(number));
    number.ok_or_else(|| format!("a number in {bounds:?}, found {word:?}"))
}
