//! The table of `--csv`: a row for each file, with each stage as a subtask.

use std::fs::{self, File};
use std::io::{self, Write};
use std::path::{Path, PathBuf};

use csv::{ReaderBuilder, WriterBuilder};

use super::Judgement;
use crate::catalog::Stage;

const HEADER: &str = "file,verdict,samples,small,random,sizes,case,milliseconds,megabytes";
/// Without this mark, Excel reads the file in a legacy code page.
const BYTE_ORDER_MARK: &str = "\u{feff}";
/// A spreadsheet takes a cell that begins with one of these for a formula.
const FORMULA_SIGNS: [char; 4] = ['=', '+', '-', '@'];

pub struct Marks {
    path: PathBuf,
    file: File,
    /// The file still has the marks of an earlier run. They are replaced only at the first verdict.
    holds_earlier_marks: bool,
    unwritten: Vec<u8>,
}

impl Marks {
    /// `files` are the names of those that will get a row.
    pub fn open(path: &Path, files: &[String]) -> Result<Self, String> {
        let cannot_write = |error| format!("cannot write {path:?}: {error}");
        let held = if path.is_file() { fs::read(path).map_err(cannot_write)? } else { Vec::new() };
        // An empty file may be a blank submission, as after `--csv *.c`.
        let is_an_empty_table = held.is_empty()
            && path.extension().is_some_and(|extension| extension.eq_ignore_ascii_case("csv"));
        if path.is_file() && !is_an_empty_table && !has_our_header(&held) {
            return Err(format!(
                "{path:?} is no table of marks of ours, and is left as it is; name a new file \
                 right after --csv, as in `--csv marks.csv`"
            ));
        }
        if let Some(work) = what_would_be_lost(&held, files) {
            return Err(format!(
                "{path:?} has {work}, and is left as it is; name a new file right after --csv"
            ));
        }
        let file = File::options().write(true).create(true).truncate(false).open(path);
        Ok(Self {
            path: path.into(),
            file: file.map_err(cannot_write)?,
            holds_earlier_marks: !held.is_empty(),
            unwritten: format!("{BYTE_ORDER_MARK}{HEADER}\n").into(),
        })
    }

    /// `judgement` is `None` for a file that was not judged, and `stages` are those that the problem
    /// has. The row is written at once, so that Ctrl-C leaves the marks so far.
    pub fn add(
        &mut self,
        file: &str,
        judgement: Option<&Judgement>,
        stages: &[Stage],
    ) -> Result<(), String> {
        let mut row = vec![as_text(file), verdict(judgement)];
        for stage in Stage::IN_ORDER {
            row.push(match judgement.filter(|_| stages.contains(&stage)) {
                None => String::new(),
                Some(Judgement::Ran(runs)) if runs.passed_stages.contains(&stage) => "1".into(),
                Some(_) => "0".into(),
            });
        }
        row.extend(case_and_figures(judgement));
        let written = self.write(row, judgement.is_some());
        written.map_err(|error| format!("cannot write {:?}: {error}", self.path))
    }

    fn write(&mut self, row: Vec<String>, has_a_verdict: bool) -> io::Result<()> {
        // Some spreadsheets split at `;` too. As the sign of a comment, it makes its cell quoted.
        let mut table = WriterBuilder::new().comment(Some(b';')).from_writer(&mut self.unwritten);
        table.write_record(row)?;
        drop(table);
        if self.holds_earlier_marks {
            if !has_a_verdict {
                return Ok(());
            }
            self.file.set_len(0)?;
            self.holds_earlier_marks = false;
        }
        self.file.write_all(&std::mem::take(&mut self.unwritten))
    }
}

/// A spreadsheet that has saved the table may have dropped the byte-order mark, or written CRLF. One
/// more column, though, is someone's work.
fn has_our_header(table: &[u8]) -> bool {
    let table = String::from_utf8_lossy(table);
    table.trim_start_matches(BYTE_ORDER_MARK).lines().next() == Some(HEADER)
}

/// The rows of an earlier table are replaced, so each must be ours and about one of these files.
fn what_would_be_lost(table: &[u8], files: &[String]) -> Option<String> {
    let mut reader = ReaderBuilder::new().flexible(true).from_reader(table);
    for row in reader.byte_records().flatten() {
        let file = String::from_utf8_lossy(&row[0]);
        if row.len() > HEADER.split(',').count() {
            return Some(format!("more cells than ours in the row of {file:?}"));
        }
        let is_blank = row.iter().all(<[u8]>::is_empty);
        if !is_blank && !files.iter().any(|name| as_text(name) == file) {
            return Some(format!("a row for {file:?}, which is not judged in this call"));
        }
    }
    None
}

fn verdict(judgement: Option<&Judgement>) -> String {
    match judgement {
        None => "not judged".into(),
        Some(Judgement::CompileError(_)) => "compile error".into(),
        Some(Judgement::Ran(runs)) => match &runs.first_failure {
            Some(first) => first.failure.verdict.to_string(),
            None => "passed".into(),
        },
    }
}

/// The figures are whole, since a decimal point means different things in different countries.
fn case_and_figures(judgement: Option<&Judgement>) -> [String; 3] {
    let Some(Judgement::Ran(runs)) = judgement else {
        return Default::default();
    };
    let case = runs.first_failure.as_ref().map_or("", |first| &first.failure.case.name);
    let Some(records) = runs.program.records() else {
        return [as_text(case), String::new(), String::new()];
    };
    let (milliseconds, megabytes) = (1000.0 * records.cpu_seconds(), records.megabytes());
    [as_text(case), milliseconds.ceil().to_string(), megabytes.ceil().to_string()]
}

fn as_text(name: &str) -> String {
    if name.trim_start().starts_with(FORMULA_SIGNS) {
        return format!("./{name}");
    }
    name.into()
}
