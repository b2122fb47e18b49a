//! Makes the texts that are pasted into a judge, and compiles each of them as that judge would.

mod text;

use crate::judge::cargo_builds::Profile;
use crate::judge::rustc::{crates_of_a_judge, RustText};
use crate::judge::{Case, CompileError};
pub use text::paste_of;
pub(crate) use text::with_all_the_stand_ins;

/// The smallest limit on a judge, which is that of Codeforces.
pub(crate) const MOST_BYTES: usize = 64_000;

/// A test compares these lists with `src/no_crates.rs` and with the manual.
pub const WHAT_A_PASTE_HAS: &str = "\
a paste is this one file, with no crates. Of proconio it has `input!`, `input_interactive!`,
the markers and `#[fastout]`. Of itertools it has `cartesian_product`, `collect_tuple`,
`collect_vec`, `combinations`, `counts`, `dedup`, `find_position`, `iproduct!`, `izip!`, `join`,
`permutations`, `sorted`, `sorted_by`, `sorted_by_key`, `sorted_unstable`, `sorted_unstable_by`,
`sorted_unstable_by_key` and `unique`, and for two or three items `tuple_combinations` and
`tuple_windows`. If the error names another method or crate, write that part with std, or submit the
file unedited to a judge that has the crate.";

/// We leave the deleting to the user, since without an import a name may mean something else.
const IF_AN_IMPORT_IS_UNUSED: &str =
    "if nothing uses this import, as when it comes from a template, delete it.";

/// The texts that can be made of a solution.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Form {
    /// The file itself, for a judge that has the dependencies of our `Cargo.toml`, as AtCoder does.
    WithCrates,
    /// What `cargo paste` prints.
    Printed,
    /// What `cat` makes of the file and `src/no_crates.rs`.
    Appended,
}

impl Form {
    /// This form's text, ready to be compiled in the first of the editions that takes it. Errors call
    /// the text by `path`.
    pub fn for_rustc<'a>(
        self,
        path: &'a str,
        source: &str,
        editions: &'a [&'static str],
    ) -> Result<RustText<'a>, String> {
        let text = match self {
            Self::WithCrates => source.to_owned(),
            Self::Printed => paste_of(source)?,
            Self::Appended => with_all_the_stand_ins(source)?,
        };
        let mut paste = RustText::new(path, text, editions);
        paste.kind = format!("{self:?}");
        if self == Self::WithCrates {
            paste.libraries = crates_of_a_judge(Profile::Own)?;
        }
        Ok(paste)
    }
}

/// The report on a text with stand-ins that does not compile.
pub(crate) fn with_advice(error: &CompileError) -> String {
    let mut report = error.to_string();
    if is_about_an_import(&report) {
        report += &format!("\nnote: {IF_AN_IMPORT_IS_UNUSED}");
    }
    report + &format!("\nnote: {WHAT_A_PASTE_HAS}")
}

/// The codes are for an unresolved import, a missing `extern crate`, and any unresolved path.
fn is_about_an_import(error: &str) -> bool {
    error.contains("error[E0432]")
        || error.contains("error[E0463]")
        || (error.contains("error[E0433]") && error.lines().any(quotes_an_import))
}

/// As in `3 | use rand::prelude::*;`.
fn quotes_an_import(line: &str) -> bool {
    let (number, code) = line.split_once(" | ").unwrap_or_default();
    number.trim().parse::<u32>().is_ok() && code.split(' ').any(|word| word == "use")
}

/// The stand-in splits words only at ASCII spaces. No judge sends another.
pub(crate) fn can_read(case: &Case) -> bool {
    !case.input_text().contains(|letter: char| letter.is_whitespace() && !letter.is_ascii())
}
