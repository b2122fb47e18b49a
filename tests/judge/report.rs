//! Writes a failure out for a person to read.

use std::hash::{DefaultHasher, Hash, Hasher};
use std::path::PathBuf;
use std::{fmt, fs};

use itertools::Itertools;

use super::{scratch, shell_word, tidy, Failure, Verdict};

/// Shown at each end of a long text or line. Half as many are shown on each side of a difference.
const END_LINES: usize = 6;
const END_COLUMNS: usize = 50;

impl fmt::Display for Failure {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let verdict = match self.verdict {
            Verdict::WrongAnswer => "wrong answer",
            Verdict::RuntimeError => "runtime error",
            Verdict::TimeLimit => "time limit",
            Verdict::MemoryLimit => "memory limit",
            Verdict::OutputLimit => "output limit",
        };
        let reason = self.reason.as_ref().map_or(String::new(), |reason| format!(" ({reason})"));
        writeln!(f, "{verdict}{reason}")?;
        let text = |bytes| tidy(&String::from_utf8_lossy(bytes));
        let (expected, actual) = (tidy(&self.case.answer), text(&self.run.stdout));
        let mark = first_difference(&expected, &actual);
        excerpt(f, "input", &text(&self.case.input), None)?;
        excerpt(f, "expected", &expected, mark)?;
        excerpt(f, "actual", &actual, mark)?;
        excerpt(f, "stderr", &text(&self.run.stderr), None)?;
        let input = self.case.file.clone().unwrap_or_else(|| stored(&self.case.input, "in"));
        write!(f, "repeat: {} < {}", self.program, shell_word(input))
    }
}

impl Failure {
    /// A command that copies the case to `<stem>.in` and `<stem>.out`.
    pub fn save_as(&self, stem: &str) -> String {
        let copy = |bytes, extension| {
            let (from, to) = (stored(bytes, extension), format!("{stem}.{extension}"));
            format!("cp {} {}", shell_word(from), shell_word(to))
        };
        let answer = self.case.answer_file();
        format!("{} && {}", copy(&self.case.input, "in"), copy(&answer, "out"))
    }
}

/// Saves generated text under `target`, so that a command in the report has a file to read.
fn stored(bytes: &[u8], extension: &str) -> PathBuf {
    let mut hasher = DefaultHasher::new();
    bytes.hash(&mut hasher);
    let folder = scratch().join("failed");
    let file = folder.join(format!("{:016x}.{extension}", hasher.finish()));
    fs::create_dir_all(folder).and_then(|()| fs::write(&file, bytes)).unwrap();
    file
}

/// The line and the column, both from 0.
fn first_difference(a: &str, b: &str) -> Option<(usize, usize)> {
    let common = a.chars().zip(b.chars()).take_while(|(a, b)| a == b);
    let advance =
        |(line, column), (c, _)| if c == '\n' { (line + 1, 0) } else { (line, column + 1) };
    (a != b).then(|| common.fold((0, 0), advance))
}

/// The indexes to show, with `None` for each stretch that is left out.
fn shown(length: usize, at_each_end: usize, mark: Option<usize>) -> Vec<Option<usize>> {
    let is_near_mark = |i: usize| mark.is_some_and(|mark| mark.abs_diff(i) <= at_each_end / 2);
    let is_shown = |&i: &usize| i < at_each_end || i + at_each_end >= length || is_near_mark(i);
    (0..length).map(|i| Some(i).filter(is_shown)).dedup().collect()
}

/// Both ends of `text` and of its lines. With a `mark`, also what is around it, and spaces show.
fn excerpt(
    f: &mut fmt::Formatter,
    title: &str,
    text: &str,
    mark: Option<(usize, usize)>,
) -> fmt::Result {
    if text.is_empty() {
        return writeln!(f, "{title}: (empty)");
    }
    let lines = text.split('\n').collect_vec();
    let rows = shown(lines.len(), END_LINES, mark.map(|(line, _)| line));
    let shortened = if rows.contains(&None) {
        format!(" ({} lines, shortened)", lines.len())
    } else {
        String::new()
    };
    writeln!(f, "{title}:{shortened}")?;
    let visible = |c: char| match c {
        ' ' if mark.is_some() => "·".to_owned(),
        '"' | '\'' | '\\' => c.to_string(),
        _ => c.escape_debug().to_string(),
    };
    for row in rows {
        let Some(row) = row else {
            writeln!(f, "{:>7} |", "…")?;
            continue;
        };
        let line = lines[row].chars().collect_vec();
        let marked = mark.filter(|&(line, _)| line == row).map(|(_, column)| column);
        let columns = shown(line.len(), END_COLUMNS, marked);
        let draw = |column: &Option<usize>| column.map_or("…".into(), |i| visible(line[i]));
        writeln!(f, "{:>7} | {}", row + 1, columns.iter().map(draw).join(""))?;
        if marked.is_some() {
            let before = columns.iter().take_while(|&&column| column != marked);
            let indent = before.map(draw).join("").chars().count();
            writeln!(f, "{:>7} | {:indent$}^ first difference", "", "")?;
        }
    }
    Ok(())
}
