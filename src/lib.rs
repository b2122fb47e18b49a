//! The local `input!` and `require!`: proconio's syntax, with error messages for people.
//!
//! Bytes become text in `decode`, words in `tokens`, values in `values` and named fields in
//! `reader`. `survey` tells whether leftovers are a mistake. `console` has the rest of what a
//! person sees: the flags and the ways out.

// Judges never compile this library, so it may use newer Rust than the solutions do.
#![allow(clippy::incompatible_msrv)]

mod console;
mod decode;
mod reader;
mod survey;
mod tokens;
mod values;

#[doc(hidden)]
pub use {
    console::{refuse, Binary},
    decode::decode,
    reader::Reader,
    survey::{reading, Reading},
};

#[doc(hidden)]
pub const IS_LOCAL: bool = cfg!(feature = "local");

/// Reads values as `proconio::input!` does, any number of times, and refuses a slip.
///
/// It takes numbers, `char`, `String`, proconio's markers, tuples and arrays. If it is the file's
/// only `input!` and stands directly in `main`, it also refuses a leftover value.
#[macro_export]
macro_rules! input {
    ($($fields:tt)*) => {
        let mut reader = $crate::Reader::lock(&$crate::Binary {
            name: env!("CARGO_BIN_NAME"),
            version: env!("CARGO_PKG_VERSION"),
            source: include_str!(concat!(env!("CARGO_MANIFEST_DIR"), "/", file!())),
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
