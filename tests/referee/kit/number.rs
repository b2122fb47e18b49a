//! The kinds of number that a validator reads, and how a problem setter writes each.

use std::fmt::Display;
use std::ops::RangeInclusive;
use std::str::FromStr;

pub(super) trait Number: Copy + Default + PartialOrd + FromStr + Display {
    /// What is expected of a word that is not `is_plain`.
    const PLAIN_FORM: &'static str = "a number with no leading 0 or +";

    #[inline]
    fn is_plain(word: &str) -> bool {
        !is_padded(word) && !word.starts_with("-0")
    }

    /// As an invented input has it.
    fn written(self) -> impl Display {
        self
    }

    /// How far from 0 it lies, as near as an `f64` can say.
    fn distance(self) -> f64;

    /// How many steps from 0 it lies. A number within these bounds is invented in whole steps.
    fn to_steps(self, bounds: &RangeInclusive<Self>) -> i128;

    fn from_steps(steps: i128, bounds: &RangeInclusive<Self>) -> Self;
}

macro_rules! integers {
    ($($integer:ty),+) => {$(
        impl Number for $integer {
            fn distance(self) -> f64 {
                (self as f64).abs()
            }

            fn to_steps(self, _: &RangeInclusive<Self>) -> i128 {
                i128::try_from(self).unwrap_or(i128::MAX)
            }

            fn from_steps(steps: i128, _: &RangeInclusive<Self>) -> Self {
                steps as Self
            }
        }
    )+};
}

integers!(u8, u16, u32, u64, u128, usize, i8, i16, i32, i64, i128, isize);

impl Number for f64 {
    const PLAIN_FORM: &'static str =
        "a number such as -1.5, with no exponent and no leading 0 or +";

    fn is_plain(word: &str) -> bool {
        let unsigned = word.strip_prefix('-').unwrap_or(word);
        let (whole, fraction) = unsigned.split_once('.').unwrap_or((unsigned, "0"));
        is_digits(whole) && is_digits(fraction) && !is_padded(whole)
    }

    /// A whole one keeps its point, since a program may look for that.
    fn written(self) -> impl Display {
        if self.fract() == 0.0 {
            format!("{self:.1}")
        } else {
            self.to_string()
        }
    }

    fn distance(self) -> f64 {
        self.abs()
    }

    fn to_steps(self, bounds: &RangeInclusive<f64>) -> i128 {
        (self * steps_in_one(bounds)).round() as i128
    }

    fn from_steps(steps: i128, bounds: &RangeInclusive<f64>) -> f64 {
        (steps as f64 / steps_in_one(bounds)).clamp(*bounds.start(), *bounds.end())
    }
}

/// A statement may limit the digits after the point, so an invented fraction has few: one, or as
/// many as give its bounds a hundred steps.
fn steps_in_one(bounds: &RangeInclusive<f64>) -> f64 {
    let width = bounds.end() - bounds.start();
    let mut steps = 10.0;
    while width > 0.0 && width * steps < 100.0 {
        steps *= 10.0;
    }
    steps
}

#[inline]
fn is_padded(word: &str) -> bool {
    matches!(word.as_bytes(), [b'0', _, ..] | [b'+', ..])
}

fn is_digits(text: &str) -> bool {
    !text.is_empty() && text.bytes().all(|byte| byte.is_ascii_digit())
}
