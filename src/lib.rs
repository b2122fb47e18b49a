//! The local `input!` and `require!`: proconio's syntax, with error messages for people.
//!
//! Bytes become text in `decode`, words in `tokens`, values in `kinds` and named fields in
//! `reader`. `console` has the rest of what a person sees: `--help` and the ways out.

// Judges never compile this library, so it may use newer Rust than the solutions do.
#![allow(clippy::incompatible_msrv)]

mod console;
mod decode;
mod kinds;
mod reader;
mod tokens;

#[doc(hidden)]
pub use {console::refuse, decode::decode, reader::Reader};

/// Reads the whole input, as `proconio::input!` does, and refuses a slip or a leftover value.
///
/// It takes numbers, `char`, `String`, proconio's markers, tuples and arrays. A program that
/// reads in stages, or reads types of its own, uses plain proconio.
#[macro_export]
macro_rules! input {
    ($($fields:tt)*) => {
        // A second call in the block would define this twice, and so fail to compile.
        #[allow(dead_code)]
        struct CallInputOnlyOnce;
        let mut reader = $crate::Reader::open(
            env!("CARGO_BIN_NAME"),
            include_str!(concat!(env!("CARGO_MANIFEST_DIR"), "/src/bin/", env!("CARGO_BIN_NAME"), ".rs")),
        );
        $crate::read_fields!(reader, $($fields)*);
        reader.finish();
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

// Here and below, a kind is one token tree or a path: `u64`, `[u8; n]`, `marker::Chars`.
#[doc(hidden)]
#[macro_export]
macro_rules! read_fields {
    ($reader:ident $(,)?) => {};
    ($reader:ident, mut $name:ident: $($kind:tt)::+ $(, $($rest:tt)*)?) => {
        $crate::read_fields!($reader, $name: $($kind)::+);
        let mut $name = $name;
        $crate::read_fields!($reader $(, $($rest)*)?);
    };
    ($reader:ident, $name:tt: $($kind:tt)::+ $(, $($rest:tt)*)?) => {
        $reader.begin_field(stringify!($name));
        let $name = $crate::read_kind!($reader, $($kind)::+);
        $crate::read_fields!($reader $(, $($rest)*)?);
    };
}

#[doc(hidden)]
#[macro_export]
macro_rules! read_kind {
    ($reader:ident, [$($item:tt)::+; $length:expr]) => {
        $reader.array($length, |$reader| $crate::read_kind!($reader, $($item)::+))
    };
    ($reader:ident, [$($item:tt)::+]) => {{
        let length = $reader.value::<usize>();
        $crate::read_kind!($reader, [$($item)::+; length])
    }};
    ($reader:ident, ($($($item:tt)::+),+)) => {
        ($($crate::read_kind!($reader, $($item)::+),)+)
    };
    ($reader:ident, $kind:ty) => {
        $reader.value::<$kind>()
    };
}
