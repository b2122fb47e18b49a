//! The local `input!` and `require!`: proconio's syntax, with error messages for people.
//!
//! The reader behind `input!` is in `reader/`. The referee shares the three modules beside it:
//! `header`, `lexer` and `refusal`. `no_crates.rs` is no module of this library. It is a text that
//! is appended to a solution, for a judge that has no crates.
//!
//! # The fine print
//!
//! **Limits.** Numbers have the range of their type. A list has at most 2,000,000 items, a word as
//! many bytes, and the input 100 MB. A terminal cuts a line at 4,095 bytes (1,023 on macOS), so a
//! line that long is refused: use a file or a pipe.
//!
//! **A plain file** gets line numbers in its errors, and prompts at a terminal. It is a whole
//! program, with no `mod x;`, `include!` or `extern`. It names no crate but `std` and itertools,
//! nothing of proconio but its markers and `fastout`, and nothing of ours but the two macros. It also
//! has none of the words `stdin`, `Stdin`, `fd`, `Command` and `unsafe`, even as a name or in a
//! string, since each may be another way to the input. What is imported under
//! `#[cfg(not(feature = "local"))]` does not count, nor do comments.
//!
//! **Any other file** reads through proconio's buffer, with none of the limits. Whatever proconio
//! takes, it takes too; where proconio would panic, it gives an `error:` line with no line number.
//!
//! **Leftover input** is refused if a plain file has one `input!`, directly in `main`, and neither
//! a macro of its own nor another use of the name `main`. To leave input unread, add an `input! {}`.
//! A pipe that stays open after the last value has 0.2 s to bring its leftovers.
//!
//! **Arguments** are left alone if the file mentions `args`, or calls code that is not in it.
//! Otherwise `--help`, `-h` and `--version` are answered, and a plain file refuses any other.
//!
//! **In another package** the source is looked up when the program runs. If it is gone or has
//! changed since the build, the file is not plain. Without the feature `local`, `input!` is
//! proconio's own.

// Judges never compile this library, so it may use newer Rust than the solutions do.
#![allow(clippy::incompatible_msrv)]

mod header;
#[cfg(feature = "lexer")]
#[doc(hidden)]
pub mod lexer;
#[cfg(feature = "local")]
#[doc(hidden)]
pub mod reader;
mod refusal;

#[doc(hidden)]
pub use header::Header;
#[cfg(not(feature = "local"))]
pub use proconio::input;
#[doc(hidden)]
pub use refusal::{quote, quote_at_most, refuse, tell};

/// Tells the referee how the binaries beside it were built.
#[doc(hidden)]
pub const IS_LOCAL: bool = cfg!(feature = "local");

/// Ties this library, and so all that is built with it, to one folder. See `.cargo/config.toml`.
#[doc(hidden)]
pub const IS_TIED_TO_ITS_FOLDER: bool = option_env!("SIMPLE_GAMES_ROOT").is_some();

/// Reads values as `proconio::input!` does, any number of times, and refuses a slip.
///
/// It takes numbers, `char`, `String`, proconio's markers, tuples and arrays.
#[cfg(feature = "local")]
#[macro_export]
macro_rules! input {
    ($($fields:tt)*) => {
        // The features here are those of the calling package, which need not know them.
        #[allow(unexpected_cfgs)]
        let mut reader = $crate::reader::Reader::lock(&$crate::reader::Caller {
            binary_name: option_env!("CARGO_BIN_NAME"),
            version: env!("CARGO_PKG_VERSION"),
            module_path: module_path!(),
            has_local_feature: cfg!(feature = "local"),
            #[cfg(feature = "embed-source")]
            source: $crate::reader::Source::Embedded(
                include_str!(concat!(env!("CARGO_MANIFEST_DIR"), "/", file!()))
            ),
            #[cfg(not(feature = "embed-source"))]
            source: $crate::reader::Source::OnDisk {
                package_folder: env!("CARGO_MANIFEST_DIR"),
                file: file!(),
            },
        });
        $crate::read_fields!(reader, $($fields)*);
        reader.finish();
        ::std::mem::drop(reader);
    };
}

/// Like `assert!`, for a mistake in the input: prints one `error:` line and exits with status 2.
#[macro_export]
macro_rules! require {
    ($condition:expr $(,)?) => {
        $crate::require!($condition, "expected {}", stringify!($condition))
    };
    ($condition:expr, $($message:tt)+) => {
        if !$condition {
            $crate::refuse(format_args!($($message)+))
        }
    };
}

// Here and below, a form is one token tree or a path: `u64`, `[u8; n]`, `marker::Chars`.
#[doc(hidden)]
#[macro_export]
macro_rules! read_fields {
    ($reader:ident $(,)?) => {};
    ($reader:ident, mut $name:ident: $($form:tt)::+ $(, $($rest:tt)*)?) => {
        $crate::read_fields!($reader, $name: $($form)::+);
        let mut $name = $name;
        $crate::read_fields!($reader $(, $($rest)*)?);
    };
    ($reader:ident, $name:tt: $($form:tt)::+ $(, $($rest:tt)*)?) => {
        $reader.begin_field(stringify!($name));
        let $name = $crate::read_form!($reader, $($form)::+);
        $crate::read_fields!($reader $(, $($rest)*)?);
    };
}

#[doc(hidden)]
#[macro_export]
macro_rules! read_form {
    ($reader:ident, [$($item:tt)::+; $length:expr]) => {
        $reader.array(0..$length, |$reader| $crate::read_form!($reader, $($item)::+))
    };
    ($reader:ident, [$($item:tt)::+]) => {{
        let length = $reader.value::<usize>();
        $crate::read_form!($reader, [$($item)::+; length])
    }};
    ($reader:ident, ($($($item:tt)::+),+ $(,)?)) => {
        ($($crate::read_form!($reader, $($item)::+),)+)
    };
    ($reader:ident, $form:ty) => {
        $reader.value::<$form>()
    };
}
