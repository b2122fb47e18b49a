//! The kinds of number that a validator reads, and how a problem setter writes each.

use std::fmt::Display;
use std::ops::RangeInclusive;
use std::str::FromStr;

use crate::kit::{invent::Inventor, Mark, Site, Valid};

pub(super) trait Number: Copy + Default + PartialOrd + FromStr + Display {
    /// What is expected of a word that is not `is_plain`.
    const PLAIN_FORM: &'static str = "a number with no leading 0 or +";

    #[inline]
    fn is_plain(word: &str) -> bool {
        !is_padded(word) && !word.starts_with("-0")
    }

    fn mark(self) -> Mark;

    fn invent(inventor: &mut Inventor, site: Site, bounds: RangeInclusive<Self>) -> Valid<Self>;
}

macro_rules! integers {
    ($($integer:ty),+) => {$(
        impl Number for $integer {
            #[inline]
            fn mark(self) -> Mark {
                Mark::Integer(i128::try_from(self).unwrap_or(i128::MAX))
            }

            #[inline]
            fn invent(
                inventor: &mut Inventor,
                site: Site,
                bounds: RangeInclusive<Self>,
            ) -> Valid<Self> {
                let widened = |bound: &Self| i128::try_from(*bound).unwrap_or(i128::MAX);
                Ok(inventor.integer(site, widened(bounds.start())..=widened(bounds.end()))? as Self)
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

    /// A helper cannot send an infinite bound.
    fn mark(self) -> Mark {
        Mark::Fraction(self.clamp(f64::MIN, f64::MAX))
    }

    fn invent(inventor: &mut Inventor, site: Site, bounds: RangeInclusive<f64>) -> Valid<f64> {
        inventor.fraction(site, bounds)
    }
}

#[inline]
fn is_padded(word: &str) -> bool {
    matches!(word.as_bytes(), [b'0', _, ..] | [b'+', ..])
}

fn is_digits(text: &str) -> bool {
    !text.is_empty() && text.bytes().all(|byte| byte.is_ascii_digit())
}
