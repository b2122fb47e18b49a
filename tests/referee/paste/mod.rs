//! Makes the texts that are pasted into a judge, and compiles each of them as that judge would.

mod text;

use crate::judge::cargo::Profile;
use crate::judge::rustc::{crates_of_a_judge, RustText};
use crate::judge::{Case, CompileError};
pub use text::paste_of;
pub(crate) use text::with_all_the_stand_ins;

/// The smallest limit on a judge, which is that of Codeforces.
pub(crate) const MOST_BYTES: usize = 64_000;

/// A test compares these lists with `src/no_crates.rs` and with the manual.
pub const WHAT_A_PASTE_HAS: &str = "\
a paste is this one file, with no crates. Of proconio it has `input!`, the markers and
`#[fastout]`. Of itertools it has `collect_vec`, `collect_tuple`, `combinations`, `find_position`,
`iproduct!`, `join`, `permutations`, `sorted`, `sorted_by`, `sorted_by_key` and `tuple_windows` for
pairs. If the error names another method or crate, write that part with std, or submit the file
unedited to a judge that has the crate.";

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
    format!("{error}\nnote: {WHAT_A_PASTE_HAS}")
}

/// The stand-in splits words only at ASCII spaces. No judge sends another.
pub(crate) fn can_read(case: &Case) -> bool {
    !case.input_text().contains(|letter: char| letter.is_whitespace() && !letter.is_ascii())
}
