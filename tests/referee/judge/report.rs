//! Writes a failure out for a person to read.

use std::path::{Path, PathBuf};
use std::sync::Mutex;
use std::{fmt, fs};

use itertools::Itertools;

use super::decode::{byte_behind, exact_text};
use super::places::hashed_name;
use super::{scratch, shell_word, tidy, write, Failure};

/// With the line that announces it, a report fits in 40.
const MOST_LINES: usize = 39;
/// At most so much is shown at each end of a long text or line, and half as much on each side of
/// a difference.
const END_LINES: usize = 8;
const END_COLUMNS: usize = 50;

/// Where two texts first differ, from 0.
#[derive(Clone, Copy)]
struct Mark {
    line: usize,
    column: usize,
    /// Between two lone words the difference needs no pointing out.
    has_pointer: bool,
}

/// The fullest report that is short enough. `report` is told how many lines to keep at each end of
/// a long text.
pub fn fitted(report: &dyn Fn(usize) -> String) -> String {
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
        f.write_str(&fitted(&|end_lines| self.shortened(end_lines)))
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

    pub fn shortened(&self, end_lines: usize) -> String {
        let input = tidy(&exact_text(&self.case.input));
        let expected = tidy(&self.case.answer);
        let actual = tidy(&exact_text(&self.run.stdout));
        let mark = first_difference(&expected, &actual);
        let mut lines = vec![self.headline()];
        lines.extend(excerpt("input", &input, None, end_lines));
        if self.has_an_answer {
            lines.extend(excerpt("expected", &expected, mark, end_lines));
            lines.extend(excerpt("actual", &actual, mark, end_lines));
        }
        if !self.run.stderr.is_empty() {
            lines.extend(excerpt("stderr", &tidy(&self.run.stderr_text()), None, end_lines));
        }
        lines.extend(self.program.note_on_its_standard());
        lines.push(format!("repeat: {}", self.repeat().unwrap_or_else(|reason| reason)));
        lines.join("\n")
    }

    fn repeat(&self) -> Result<String, String> {
        let input = match &self.case.file {
            Some(file) => file.clone(),
            None => stored(&self.case.input, "in")?,
        };
        self.program.keep_its_build();
        Ok(format!("{} < {}", self.program, shell_word(input)))
    }

    /// A command that copies the case to `<stem>.in` and `<stem>.out`.
    pub fn save_as(&self, stem: &Path) -> Result<String, String> {
        let mut commands = Vec::new();
        for (bytes, extension) in [(&self.case.input, "in"), (&self.case.answer_file(), "out")] {
            let from = shell_word(stored(bytes, extension)?);
            let to = shell_word(format!("{}.{extension}", stem.display()));
            commands.push(format!("cp {from} {to}"));
        }
        Ok(commands.join(" && "))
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

fn first_difference(one: &str, other: &str) -> Option<Mark> {
    if one == other {
        return None;
    }
    let has_several_words = |text: &str| text.split_whitespace().nth(1).is_some();
    let has_pointer = has_several_words(one) || has_several_words(other);
    let mut mark = Mark { line: 0, column: 0, has_pointer };
    for (letter, _) in one.chars().zip(other.chars()).take_while(|(a, b)| a == b) {
        mark.column += 1;
        if letter == '\n' {
            mark.line += 1;
            mark.column = 0;
        }
    }
    Some(mark)
}

/// Both ends of `text` and of its lines. With a `mark`, also what is around it, and spaces show.
fn excerpt(title: &str, text: &str, mark: Option<Mark>, end_lines: usize) -> Vec<String> {
    if text.is_empty() {
        return vec![format!("{title}: (empty)")];
    }
    let lines = text.split('\n').collect_vec();
    let rows = shown(lines.len(), end_lines, mark.map(|mark| mark.line));
    let mut excerpt = vec![format!("{title}:")];
    if rows.contains(&None) {
        excerpt[0] += &format!(" ({} lines, shortened)", lines.len());
    }
    for row in rows {
        let Some(row) = row else {
            excerpt.push(format!("{:>7} |", "…"));
            continue;
        };
        let own_mark = mark.filter(|mark| mark.line == row);
        let (drawn, indent) = draw_line(lines[row], own_mark, mark.is_some());
        excerpt.push(format!("{:>7} | {drawn}", row + 1));
        if own_mark.is_some_and(|mark| mark.has_pointer) {
            excerpt.push(format!("{:>7} | {:indent$}^ first difference", "", ""));
        }
    }
    excerpt
}

/// The line as it is shown, and how much of that comes before the mark.
fn draw_line(line: &str, mark: Option<Mark>, shows_spaces: bool) -> (String, usize) {
    let letters = line.chars().collect_vec();
    let marked_column = mark.map(|mark| mark.column);
    let mut drawn = String::new();
    let mut indent = None;
    for column in shown(letters.len(), END_COLUMNS, marked_column) {
        let Some(column) = column else {
            drawn.push('…');
            continue;
        };
        if Some(column) == marked_column {
            indent = Some(drawn.chars().count());
        }
        match letters[column] {
            ' ' if shows_spaces => drawn.push('·'),
            letter @ ('"' | '\'' | '\\') => drawn.push(letter),
            letter => match byte_behind(letter) {
                Some(byte) => drawn += &format!("\\x{byte:02X}"),
                None => drawn.extend(letter.escape_debug()),
            },
        }
    }
    let indent = indent.unwrap_or(drawn.chars().count());
    (drawn, indent)
}

/// The indexes to show, with `None` for each stretch that is left out.
fn shown(length: usize, at_each_end: usize, mark: Option<usize>) -> Vec<Option<usize>> {
    let mut indexes = Vec::new();
    for i in 0..length {
        let is_at_an_end = i < at_each_end || i + at_each_end >= length;
        let is_near_the_mark = mark.is_some_and(|mark| mark.abs_diff(i) <= at_each_end / 2);
        if is_at_an_end || is_near_the_mark {
            indexes.push(Some(i));
        } else if indexes.last() != Some(&None) {
            indexes.push(None);
        }
    }
    indexes
}
