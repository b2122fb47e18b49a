//! Writes a failure out for a person to read.

use std::hash::{DefaultHasher, Hash, Hasher};
use std::path::{Path, PathBuf};
use std::{fmt, fs};

use super::{normalise, shell_word, Ending, Failure, Verdict};

const SHOWN_LINES: usize = 12;
const SHOWN_COLUMNS: usize = 100;

impl fmt::Display for Failure {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match (self.verdict, self.run.ending) {
            (Verdict::RuntimeError, Ending::Exited(status)) => {
                writeln!(f, "runtime error ({status})")
            }
            (Verdict::TimeLimit, _) => writeln!(f, "time limit"),
            (Verdict::OutputLimit, _) => writeln!(f, "output limit"),
            _ => writeln!(f, "wrong answer"),
        }?;
        let text = |bytes| normalise(&String::from_utf8_lossy(bytes));
        let actual = text(&self.run.stdout);
        excerpt(f, "input", &text(&self.case.input), None)?;
        for (i, answer) in self.case.answers.iter().map(|answer| normalise(answer)).enumerate() {
            let title = if i == 0 { "expected" } else { "or" };
            excerpt(f, title, &answer, first_difference(&answer, &actual))?;
        }
        excerpt(
            f,
            "actual",
            &actual,
            first_difference(&normalise(&self.case.answers[0]), &actual),
        )?;
        excerpt(f, "stderr", &text(&self.run.stderr), None)?;
        write!(f, "repeat: {} < {}", self.program, shell_word(self.input_file()))
    }
}

impl Failure {
    /// A generated input is saved under `target`, so that the repeat command has a file to read.
    fn input_file(&self) -> PathBuf {
        self.case.file.clone().unwrap_or_else(|| {
            let mut hasher = DefaultHasher::new();
            self.case.input.hash(&mut hasher);
            let folder = Path::new(env!("CARGO_TARGET_TMPDIR")).join("failed");
            let file = folder.join(format!("{:016x}.in", hasher.finish()));
            fs::create_dir_all(folder).and_then(|()| fs::write(&file, &self.case.input)).unwrap();
            file
        })
    }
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
