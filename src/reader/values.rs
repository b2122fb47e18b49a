//! The values that `input!` reads from one word, and what each is called in a message.

use std::num::IntErrorKind::{NegOverflow, PosOverflow};

use proconio::marker::{Bytes, Chars, Isize1, Usize1};

pub trait FromWord {
    type Value;
    const EXPECTED: &'static str;

    /// The value, or else what was expected in place of `word`.
    fn parse(word: &str) -> Result<Self::Value, String>;

    /// A shorter way to the same value, from a word of digits.
    fn from_number(_: u64) -> Option<Self::Value> {
        None
    }
}

macro_rules! integers {
    ($expected:literal: $($integer:ty),*) => {$(
        impl FromWord for $integer {
            type Value = Self;
            const EXPECTED: &'static str = $expected;

            #[inline]
            fn from_number(number: u64) -> Option<Self> {
                Self::try_from(number).ok()
            }

            fn parse(word: &str) -> Result<Self, String> {
                word.parse::<Self>().map_err(|error| match error.kind() {
                    PosOverflow => format!("an integer of at most {}", Self::MAX),
                    NegOverflow => format!("an integer of at least {}", Self::MIN),
                    _ => Self::EXPECTED.into(),
                })
            }
        }
    )*};
}

integers!("a non-negative integer": u8, u16, u32, u64, u128, usize);
integers!("an integer": i8, i16, i32, i64, i128, isize);

macro_rules! texts {
    ($($type:ty => $value:ty, $expected:literal, |$word:ident| $parse:expr;)*) => {$(
        impl FromWord for $type {
            type Value = $value;
            const EXPECTED: &'static str = $expected;

            fn parse($word: &str) -> Result<$value, String> {
                $parse.ok_or_else(|| Self::EXPECTED.into())
            }
        }
    )*};
}

texts! {
    f32 => f32, "a number", |word| word.parse().ok();
    f64 => f64, "a number", |word| word.parse().ok();
    char => char, "one character", |word| word.parse().ok();
    String => String, "a word", |word| Some(word.to_owned());
    Bytes => Vec<u8>, "a word", |word| Some(word.as_bytes().to_vec());
    Chars => Vec<char>, "a word", |word| Some(word.chars().collect());
    Usize1 => usize, "a positive integer", |word| word.parse::<usize>().unwrap_or(0).checked_sub(1);
    Isize1 => isize, "an integer", |word| word.parse().unwrap_or(isize::MIN).checked_sub(1);
}
