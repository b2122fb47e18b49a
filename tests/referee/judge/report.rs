//! Writes a failure out for a person to read.

use std::path::{Path, PathBuf};
use std::sync::Mutex;
use std::{fmt, fs};

use itertools::Itertools;

use super::places::hashed_name;
use super::{escaped, scratch, tidy, write, Failure, Origin, Shell};

/// With the line that announces it, a report fits in 40.
const MOST_LINES: usize = 39;
/// At most so much is shown at each end of a long text or line, and half as much on each side of
/// a difference.
const END_LINES: usize = 8;
const END_COLUMNS: usize = 50;

/// Where two texts first differ, from 0.
#[derive(Clone, Copy)]
struct Difference {
    line: usize,
    column: usize,
    /// Between two lone words the difference needs no pointing out.
    has_pointer: bool,
}

/// The fullest report that is short enough. `report` is told how many lines to keep at each end of
/// a long text.
pub(crate) fn fitted(report: &dyn Fn(usize) -> String) -> String {
    for end_lines in (2..=END_LINES).rev() {
        let text = report(end_lines);
        if text.lines().count() <= MOST_LINES {
            return text;
        }
    }
    report(1)
}

impl fmt::Display for Failure {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(&fitted(&|end_lines| {
            format!("{}\n{}", self.headline(), self.details(end_lines))
        }))
    }
}

impl Failure {
    /// The verdict and its reason, on one line.
    pub fn headline(&self) -> String {
        match &self.reason {
            Some(reason) => format!("{} ({})", self.verdict, reason.lines().join(" ")),
            None => self.verdict.to_string(),
        }
    }

    /// Whether a report has to leave out a part of the input.
    pub(crate) fn has_a_long_input(&self) -> bool {
        let input = escaped(&tidy(&self.case.input));
        input.lines().count() > 2 * END_LINES
            || input.lines().any(|line| line.chars().count() > 2 * END_COLUMNS)
    }

    /// What follows the headline, from the input to the command that repeats the run.
    pub(crate) fn details(&self, end_lines: usize) -> String {
        let input = escaped(&tidy(&self.case.input));
        let expected = self.case.answer_text();
        let actual = escaped(&self.case.as_compared(&self.run.stdout));
        let difference = first_difference(&expected, &actual);
        let mut lines = excerpt("input", &input, None, end_lines);
        if self.case.has_an_answer() {
            lines.extend(excerpt("expected", &expected, difference, end_lines));
            lines.extend(excerpt("actual", &actual, difference, end_lines));
        }
        if !self.run.stderr.is_empty() {
            lines.extend(excerpt("stderr", &escaped(&tidy(&self.run.stderr)), None, end_lines));
        }
        lines.extend(self.program.note_on_its_standard());
        lines.push(format!("repeat: {}", self.repeat().unwrap_or_else(|reason| reason)));
        lines.join("\n")
    }

    fn repeat(&self) -> Result<String, String> {
        let input = self.input_file()?;
        self.program.keep_its_build();
        Ok(Shell::OF_THIS_SYSTEM.running(&self.program.command(), &input))
    }

    /// A file with the very bytes that the program got.
    pub(crate) fn input_file(&self) -> Result<PathBuf, String> {
        match &self.case.origin {
            Origin::Sample { input_file: Some(file), .. } => Ok(file.clone()),
            _ => stored(&self.case.input, "in"),
        }
    }

    /// A command that copies the case to `<stem>.in` and `<stem>.out` in this folder.
    pub(crate) fn save_as(&self, folder: &Path, stem: &str) -> Result<String, String> {
        let mut copies = Vec::new();
        for (bytes, extension) in [(&self.case.input, "in"), (&self.case.answer_file(), "out")] {
            copies.push([stored(bytes, extension)?, folder.join(format!("{stem}.{extension}"))]);
        }
        Ok(Shell::OF_THIS_SYSTEM.copying(&copies))
    }
}

/// Saves generated text under `target`, so that a command in the report has a file to read.
fn stored(bytes: &[u8], extension: &str) -> Result<PathBuf, String> {
    let file = scratch().join("failed").join(hashed_name(bytes)).with_extension(extension);
    // Two tests may fail on one text, and neither may see the other's half-written file.
    static TURN: Mutex<()> = Mutex::new(());
    let _turn = TURN.lock();
    if !fs::read(&file).is_ok_and(|held| held == bytes) {
        write(&file, bytes)?;
    }
    Ok(file)
}

fn first_difference(one: &str, other: &str) -> Option<Difference> {
    if one == other {
        return None;
    }
    let has_several_words = |text: &str| text.split_whitespace().nth(1).is_some();
    let has_pointer = has_several_words(one) || has_several_words(other);
    let mut difference = Difference { line: 0, column: 0, has_pointer };
    for (letter, _) in one.chars().zip(other.chars()).take_while(|(a, b)| a == b) {
        difference.column += 1;
        if letter == '\n' {
            difference.line += 1;
            difference.column = 0;
        }
    }
    Some(difference)
}

/// Both ends of `text` and of its lines. With a `difference`, also what is around it, and spaces
/// show.
fn excerpt(
    title: &str,
    text: &str,
    difference: Option<Difference>,
    end_lines: usize,
) -> Vec<String> {
    if text.is_empty() {
        return vec![format!("{title}: (empty)")];
    }
    let lines = text.split('\n').collect_vec();
    let rows = shown(lines.len(), end_lines, difference.map(|difference| difference.line));
    let mut excerpt = vec![format!("{title}:")];
    if rows.contains(&None) {
        excerpt[0] += &format!(" ({} lines, shortened)", lines.len());
    }
    for row in rows {
        let Some(row) = row else {
            excerpt.push(format!("{:>7} |", "…"));
            continue;
        };
        let in_this_line = difference.filter(|difference| difference.line == row);
        let (drawn, indent) = draw_line(lines[row], in_this_line, difference.is_some());
        excerpt.push(format!("{:>7} | {drawn}", row + 1));
        if in_this_line.is_some_and(|difference| difference.has_pointer) {
            excerpt.push(format!("{:>7} | {:indent$}^ first difference", "", ""));
        }
    }
    excerpt
}

/// The line as it is shown, and how much of that comes before the difference.
fn draw_line(line: &str, difference: Option<Difference>, shows_spaces: bool) -> (String, usize) {
    let letters = line.chars().collect_vec();
    let differing_column = difference.map(|difference| difference.column);
    let mut drawn = String::new();
    let mut indent = None;
    for column in shown(letters.len(), END_COLUMNS, differing_column) {
        let Some(column) = column else {
            drawn.push('…');
            continue;
        };
        if Some(column) == differing_column {
            indent = Some(drawn.chars().count());
        }
        match letters[column] {
            ' ' if shows_spaces => drawn.push('·'),
            letter @ ('"' | '\'' | '\\') => drawn.push(letter),
            letter => drawn.extend(letter.escape_debug()),
        }
    }
    let indent = indent.unwrap_or(drawn.chars().count());
    (drawn, indent)
}

/// The indexes to show, with `None` for each stretch that is left out.
fn shown(length: usize, at_each_end: usize, difference: Option<usize>) -> Vec<Option<usize>> {
    let mut indexes = Vec::new();
    for i in 0..length {
        let is_at_an_end = i < at_each_end || i + at_each_end >= length;
        let is_near_the_difference =
            difference.is_some_and(|difference| difference.abs_diff(i) <= at_each_end / 2);
        if is_at_an_end || is_near_the_difference {
            indexes.push(Some(i));
        } else if indexes.last() != Some(&None) {
            indexes.push(None);
        }
    }
    indexes
}
