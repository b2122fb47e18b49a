//! Collects what the problem files offer, and hides their input types, so that the rest of the
//! referee is compiled once and not once a problem.

use std::any::Any;
use std::path::Path;
use std::rc::Rc;

use fastrand::Rng;

use super::parts::{Large, Offer};
use super::{Lines, Valid};

/// `offer!(input, random, brute_force)` fills those fields of an `Offer` with the file's functions.
/// Ending the list with `; strict` holds the file to the standard of the fourteen.
macro_rules! offer {
    (@part validator $function:ident) => { $crate::kit::registry::any_validator($function) };
    (@part largest $function:ident) => { $crate::kit::registry::any_largest($function) };
    (@part $name:ident $function:ident) => { std::rc::Rc::new($function) };
    (@submit $input:ty, $($part:ident),+ $(,)? $(; $flag:ident)?) => {
        inventory::submit!($crate::kit::registry::Entry {
            file: file!(),
            line: line!(),
            offer: || $crate::kit::parts::Offer::<$input> {
                $($part: Some($crate::kit::registry::offer!(@part $part $part)),)+
                $($flag: true,)?
                ..Default::default()
            }
            .erased(),
        });
    };
    (input, $($rest:tt)+) => { $crate::kit::registry::offer!(@submit _, input, $($rest)+); };
    ($($part:ident),+ $(,)? $(; $flag:ident)?) => {
        $crate::kit::registry::offer!(@submit (), $($part),+ $(; $flag)?);
    };
}
pub(crate) use offer;

/// Makes `Offer` out of the list of parts: its fields, its empty value and its erasure.
macro_rules! parts {
    ($($(#[$doc:meta])* $part:ident: $signature:ty $(=> $erased:expr)?;)+) => {
        pub struct Offer<I> {
            $($(#[$doc])* pub $part: Part<$signature>,)+
            pub strict: bool,
        }

        impl<I> Default for Offer<I> {
            fn default() -> Self {
                Self { $($part: None,)+ strict: false }
            }
        }

        impl<I: 'static> Offer<I> {
            pub fn erased(self) -> Offer<Input> {
                let mut erased = Offer::<Input> { strict: self.strict, ..Offer::default() };
                $(if let Some($part) = self.$part {
                    $(let $part = std::rc::Rc::new($erased);)?
                    erased.$part = Some($part);
                })+
                erased
            }
        }
    };
}
pub(super) use parts;

pub struct Entry {
    pub file: &'static str,
    pub line: u32,
    pub offer: fn() -> Offer<Input>,
}

inventory::collect!(Entry);

/// Each `offer!` in `<folder>/<name>.rs`, from the top.
pub fn offers(folder: &str, name: &str) -> Vec<Offer<Input>> {
    let file = Path::new(folder).join(format!("{name}.rs"));
    let mut entries = Vec::new();
    for entry in inventory::iter::<Entry> {
        if Path::new(entry.file).ends_with(&file) {
            entries.push(entry);
        }
    }
    entries.sort_by_key(|entry| entry.line);
    entries.iter().map(|entry| (entry.offer)()).collect()
}

/// A value of some problem's own input type.
pub type Input = Box<dyn Any>;

pub(super) fn hide<I: 'static>(input: I) -> Input {
    Box::new(input)
}

pub(super) fn hide_all<I: 'static>(inputs: Vec<I>) -> Vec<Input> {
    inputs.into_iter().map(hide).collect()
}

pub(super) fn reveal<I: 'static>(input: &Input) -> &I {
    input.downcast_ref().expect("an input returns to the problem that made it")
}

/// The erasure of a part that only reads an input.
pub(super) fn reading<I: 'static, T>(part: Rc<dyn Fn(&I) -> T>) -> impl Fn(&Input) -> T {
    move |input| part(reveal(input))
}

type Validator<I> = dyn Fn(&mut Lines) -> Valid<Option<I>>;

/// A validator may return anything. Only the problem's own input is of use.
pub fn any_validator<I: 'static, T: 'static>(
    validator: impl Fn(&mut Lines) -> Valid<T> + 'static,
) -> Rc<Validator<I>> {
    Rc::new(move |lines| match hide(validator(lines)?).downcast::<I>() {
        Ok(input) => Ok(Some(*input)),
        Err(_) => Ok(None),
    })
}

type Largest<I> = dyn Fn(&mut Rng, usize) -> Vec<Large<I>>;

/// The largest inputs may come with their answers or without.
pub fn any_largest<I, T: Into<Large<I>>>(
    largest: impl Fn(&mut Rng, usize) -> Vec<T> + 'static,
) -> Rc<Largest<I>> {
    Rc::new(move |rng, scale| largest(rng, scale).into_iter().map(T::into).collect())
}
