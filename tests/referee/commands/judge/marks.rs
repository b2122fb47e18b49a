//! The table of `--csv`: a row for each file, with each stage as a subtask.

use std::fs::{self, File};
use std::io::Write;
use std::path::{Path, PathBuf};

use csv::{Writer, WriterBuilder};

use super::examination::Outcome;
use crate::catalog::Stage;

const HEADER: &str = "file,verdict,samples,small,random,sizes,case,milliseconds,megabytes";
/// Without it, Excel reads the file in a legacy code page.
const BYTE_ORDER_MARK: &str = "\u{feff}";
/// A spreadsheet takes a cell that begins with one of these for a formula.
const FORMULA_SIGNS: [char; 4] = ['=', '+', '-', '@'];

pub struct Marks {
    path: PathBuf,
    table: Writer<File>,
}

impl Marks {
    pub fn create(path: &Path) -> Result<Self, String> {
        if is_someones_file(path) {
            return Err(format!(
                "{path:?} is no table of marks, and is left as it is; name the table right after \
                 --csv, as in `--csv marks.csv`"
            ));
        }
        let cannot_write = |error| format!("cannot write {path:?}: {error}");
        let mut file = File::create(path).map_err(cannot_write)?;
        writeln!(file, "{BYTE_ORDER_MARK}{HEADER}").map_err(cannot_write)?;
        // Some spreadsheets split at `;` too. As the sign of a comment, it makes its cell quoted.
        let table = WriterBuilder::new().comment(Some(b';')).from_writer(file);
        Ok(Self { path: path.into(), table })
    }

    /// `outcome` is `None` for a file that was not judged, and `stages` are those that the problem
    /// has. The row is written at once, so that Ctrl-C leaves the marks so far.
    pub fn add(
        &mut self,
        file: &str,
        outcome: Option<&Outcome>,
        stages: &[Stage],
    ) -> Result<(), String> {
        let mut row = vec![as_text(file), verdict(outcome)];
        for stage in Stage::IN_ORDER {
            row.push(match outcome.filter(|_| stages.contains(&stage)) {
                None => String::new(),
                Some(Outcome::Ran(ran)) if ran.passed_stages.contains(&stage) => "1".into(),
                Some(_) => "0".into(),
            });
        }
        row.extend(case_and_figures(outcome));
        let written = self.table.write_record(row).and_then(|()| Ok(self.table.flush()?));
        written.map_err(|error| format!("cannot write {:?}: {error}", self.path))
    }
}

/// As in `--csv *.cpp`, where the table's name is forgotten and the shell puts a pupil's there.
fn is_someones_file(path: &Path) -> bool {
    let is_named_as_a_table = path.extension().is_some_and(|end| end.eq_ignore_ascii_case("csv"));
    if is_named_as_a_table || !path.is_file() {
        return false;
    }
    let our_start = format!("{BYTE_ORDER_MARK}{HEADER}");
    !fs::read(path).is_ok_and(|held| held.starts_with(our_start.as_bytes()))
}

fn verdict(outcome: Option<&Outcome>) -> String {
    match outcome {
        None => "not judged".into(),
        Some(Outcome::CompileError(_)) => "compile error".into(),
        Some(Outcome::Ran(ran)) => match &ran.first_mistake {
            Some(mistake) => mistake.failure.verdict.to_string(),
            None => "passed".into(),
        },
    }
}

/// The figures are whole, since a decimal point means different things in different countries.
fn case_and_figures(outcome: Option<&Outcome>) -> [String; 3] {
    let Some(Outcome::Ran(ran)) = outcome else {
        return Default::default();
    };
    let case = ran.first_mistake.as_ref().map_or("", |mistake| &mistake.failure.case.name);
    let Some(records) = ran.program.records() else {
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
