//! The *plain* inputs, which a problem file need not write or read itself.

use std::fmt::Display;

use crate::kit::{counted, line, Lines, MixedLine, Site, Valid};

/// An integer, a `String`, an array or a tuple of those on one line, or a `Vec` of integers after
/// its count. Its only bounds are those of its type.
#[diagnostic::on_unimplemented(
    message = "this problem file needs the part `input`, since `{Self}` is not a plain input",
    label = "write `fn input(..: &{Self}) -> String`, and list it here",
    note = "a plain input is an integer, a `String`, an array or tuple of those, or a `Vec` of integers",
    note = "a part takes a `&String` or a `&Vec<_>`, and no `&str` or slice"
)]
pub trait Plain: Sized {
    fn write(&self) -> String;
    fn read(lines: &mut Lines) -> Valid<Self>;
}

/// One value of a line.
#[diagnostic::on_unimplemented(
    message = "this problem file needs the part `input`, since `{Self}` is neither an integer nor a `String`"
)]
pub trait Value: Sized + Display {
    fn take_from(line: &mut MixedLine) -> Valid<Self>;
}

macro_rules! integers {
    ($($integer:ty),+) => {$(
        impl Value for $integer {
            fn take_from(line: &mut MixedLine) -> Valid<Self> {
                line.any_number(Site::of_the_call(), Self::MIN..=Self::MAX)
            }
        }

        impl Plain for $integer {
            fn write(&self) -> String {
                line([self])
            }

            fn read(lines: &mut Lines) -> Valid<Self> {
                lines.mixed(Self::take_from)
            }
        }

        impl Plain for Vec<$integer> {
            fn write(&self) -> String {
                counted(self)
            }

            fn read(lines: &mut Lines) -> Valid<Self> {
                read_a_list(lines)
            }
        }
    )+};
}

integers!(u8, u16, u32, u64, u128, usize, i8, i16, i32, i64, i128, isize);

fn read_a_list<T: Value>(lines: &mut Lines) -> Valid<Vec<T>> {
    let count = usize::read(lines)?;
    lines.mixed(|line| (0..count).map(|_| T::take_from(line)).collect())
}

fn is_no_space(letter: char) -> bool {
    !letter.is_whitespace()
}

impl Value for String {
    fn take_from(line: &mut MixedLine) -> Valid<Self> {
        Ok(line.word(1..=u64::MAX, is_no_space)?.into())
    }
}

/// Alone on its line, it may be empty.
impl Plain for String {
    fn write(&self) -> String {
        line([self])
    }

    fn read(lines: &mut Lines) -> Valid<Self> {
        Ok(lines.word(0..=u64::MAX, is_no_space)?.into())
    }
}

impl<T: Value, const N: usize> Plain for [T; N] {
    fn write(&self) -> String {
        line(self)
    }

    fn read(lines: &mut Lines) -> Valid<Self> {
        let values: Vec<T> = lines.mixed(|line| (0..N).map(|_| T::take_from(line)).collect())?;
        Ok(values.try_into().ok().expect("as many were read"))
    }
}

/// For the tuple of all these types, and for each shorter one.
macro_rules! tuples {
    () => {};
    ($first:ident $($other:ident)*) => {
        impl<$first: Value, $($other: Value),*> Plain for ($first, $($other,)*) {
            #[allow(non_snake_case)]
            fn write(&self) -> String {
                let ($first, $($other,)*) = self;
                line([$first.to_string(), $($other.to_string()),*])
            }

            fn read(lines: &mut Lines) -> Valid<Self> {
                lines.mixed(|line| Ok(($first::take_from(line)?, $($other::take_from(line)?,)*)))
            }
        }

        tuples!($($other)*);
    };
}

tuples!(A B C D E F G H I J K L);
