//! Writes a failure out for a person to read.

use std::hash::{DefaultHasher, Hash, Hasher};
use std::path::PathBuf;
use std::{fmt, fs};

use super::{normalise, scratch, shell_word, Failure, Verdict};

const SHOWN_LINES: usize = 12;
const SHOWN_COLUMNS: usize = 100;

impl fmt::Display for Failure {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let verdict = match self.verdict {
            Verdict::WrongAnswer => "wrong answer",
            Verdict::RuntimeError => "runtime error",
            Verdict::TimeLimit => "time limit",
            Verdict::OutputLimit => "output limit",
        };
        let reason = self.reason.as_ref().map_or(String::new(), |reason| format!(" ({reason})"));
        writeln!(f, "{verdict}{reason}")?;
        let text = |bytes| normalise(&String::from_utf8_lossy(bytes));
        let (expected, actual) = (normalise(&self.case.answer), text(&self.run.stdout));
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
        let answer = normalise(&self.case.answer) + "\n";
        format!("{} && {}", copy(&self.case.input, "in"), copy(answer.as_bytes(), "out"))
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

/// The start of `text`, or the part around `mark` with its whitespace made visible.
fn excerpt(
    f: &mut fmt::Formatter,
    title: &str,
    text: &str,
    mark: Option<(usize, usize)>,
) -> fmt::Result {
    if text.is_empty() {
        return writeln!(f, "{title}: (empty)");
    }
    let total = text.split('\n').count();
    let shortened =
        if total > SHOWN_LINES { format!(" ({total} lines, shortened)") } else { String::new() };
    writeln!(f, "{title}:{shortened}")?;
    let (marked_line, marked_column) = mark.unwrap_or((0, 0));
    let first_line = marked_line.saturating_sub(SHOWN_LINES / 2);
    let first_column = marked_column.saturating_sub(SHOWN_COLUMNS / 2);
    let visible = |c: char| match c {
        ' ' if mark.is_some() => "·".to_owned(),
        '"' | '\'' | '\\' => c.to_string(),
        _ => c.escape_debug().to_string(),
    };
    for (i, line) in text.split('\n').enumerate().skip(first_line).take(SHOWN_LINES) {
        let up_to = |end: usize| -> String {
            let cut = if first_column > 0 { "…" } else { "" };
            cut.to_owned()
                + &line.chars().take(end).skip(first_column).map(visible).collect::<String>()
        };
        let end = first_column + SHOWN_COLUMNS;
        let cut = if line.chars().nth(end).is_some() { "…" } else { "" };
        writeln!(f, "{:>7} | {}{cut}", i + 1, up_to(end))?;
        if mark.is_some() && i == marked_line {
            let indent = up_to(marked_column).chars().count();
            writeln!(f, "{:>7} | {:indent$}^ first difference", "", "")?;
        }
    }
    Ok(())
}
