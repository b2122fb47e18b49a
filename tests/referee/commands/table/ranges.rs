//! An input with one or two ranges in the place of numbers, and the inputs that it stands for.

use itertools::Itertools;

pub const MOST_CELLS: usize = 100_000;

#[derive(Clone, Copy)]
pub struct Range {
    pub first: i128,
    pub count: usize,
}

impl Range {
    pub fn at(self, index: usize) -> i128 {
        self.first + index as i128
    }
}

pub struct Inputs {
    /// There are one or two ranges.
    pub ranges: Vec<Range>,
    /// The text before, between and after the ranges.
    texts: Vec<String>,
}

impl Inputs {
    pub fn parse(text: &str) -> Result<Self, String> {
        let (mut ranges, mut texts) = (Vec::new(), vec![String::new()]);
        for spaced_word in text.split_inclusive(char::is_whitespace) {
            let word = spaced_word.trim_end();
            match range_in(word)? {
                Some(range) => {
                    ranges.push(range);
                    texts.push(spaced_word[word.len()..].to_owned());
                }
                None => texts.last_mut().expect("there is a first").push_str(spaced_word),
            }
        }
        match ranges.len() {
            0 => Err("expected a range in the place of a number, such as 0..30 or 0..=30".into()),
            1 => Ok(Self { ranges, texts }),
            2 if ranges[0].count.saturating_mul(ranges[1].count) > MOST_CELLS => Err(too_many()),
            2 => Ok(Self { ranges, texts }),
            count => Err(format!("expected one or two ranges, found {count}")),
        }
    }

    pub fn count(&self) -> usize {
        self.ranges.iter().map(|range| range.count).product()
    }

    /// What the ranges stand for in this cell. Cells are numbered row by row.
    fn numbers_at(&self, cell: usize) -> Vec<i128> {
        match self.ranges[..] {
            [rows, columns] => {
                vec![rows.at(cell / columns.count), columns.at(cell % columns.count)]
            }
            _ => vec![self.ranges[0].at(cell)],
        }
    }

    pub fn text_at(&self, cell: usize) -> String {
        let numbers = self.numbers_at(cell).into_iter().map(|number| number.to_string());
        self.texts.iter().cloned().interleave(numbers).collect()
    }

    /// What a message on a fault of the problem file calls it.
    pub fn name_of(&self, cell: usize) -> String {
        format!("the cell at {}", self.place_of(cell))
    }

    /// Such as "7", or "(7, 2)".
    pub fn numbers_of(&self, cell: usize) -> String {
        match &self.numbers_at(cell)[..] {
            [row, column] => format!("({row}, {column})"),
            numbers => numbers[0].to_string(),
        }
    }

    /// Such as "7", or "row 7, column 2".
    pub fn place_of(&self, cell: usize) -> String {
        match &self.numbers_at(cell)[..] {
            [row, column] => format!("row {row}, column {column}"),
            numbers => numbers[0].to_string(),
        }
    }
}

/// `None` for any other word, such as the row `..o` of a grid.
fn range_in(word: &str) -> Result<Option<Range>, String> {
    let Some((first, last)) = bounds_in(word) else {
        return Ok(None);
    };
    if last < first {
        return Err(format!("the range {word} is empty"));
    }
    if last.abs_diff(first) >= MOST_CELLS as u128 {
        return Err(too_many());
    }
    Ok(Some(Range { first, count: (last - first) as usize + 1 }))
}

/// The first number of a range and its last.
fn bounds_in(word: &str) -> Option<(i128, i128)> {
    let number = |text: &str| text.replace('_', "").parse::<i128>().ok();
    let (start, end) = word.split_once("..")?;
    let last = match end.strip_prefix('=') {
        Some(last) => number(last)?,
        None => number(end)?.checked_sub(1)?,
    };
    Some((number(start)?, last))
}

fn too_many() -> String {
    format!("expected at most {MOST_CELLS} cells")
}
