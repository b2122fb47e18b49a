//! Collects what the problem files offer, and hides their input types, so that the rest of the
//! referee is compiled once and not once a problem.

use std::any::{type_name, Any, TypeId};
use std::marker::PhantomData;
use std::path::Path;
use std::rc::Rc;

use super::parts::{Large, Offer};
use super::{Lines, Plain, Valid};

/// `offer!(input, random, brute_force)` fills those fields of an `Offer` with the file's functions.
/// Flags may follow a semicolon, as in `; generate, cases = 100`. Each is a method of `Offering`.
//
// With its paths cut short, `offer!(input, random)` expands to:
//
//     inventory::submit!(Entry {
//         file: file!(),
//         line: line!(),
//         offer: || {
//             let mut offering = Offering::empty();
//             offering.input(&input);
//             offering.random(&random);
//             offering.finish(&["input", "random"], module_path!())
//         },
//     });
//
// The first call infers the file's input type, and the others are checked against it. Each method
// stores its function with that type hidden in an `Input`. `parts!`, below, writes the methods from
// the list in `parts.rs`.
#[macro_export]
macro_rules! offer {
    (@add $offering:ident validator $function:ident) => {
        $offering.validator(&|lines| Ok($crate::kit::registry::any_validator($function(lines)?)));
        $offering.note_what_is_returned_by($function)
    };
    (@add $offering:ident largest $function:ident) => {
        $offering.largest(&|rng, scale| $crate::kit::registry::any_largest($function(rng, scale)))
    };
    (@add $offering:ident $name:ident $function:ident) => { $offering.$name(&$function) };
    (@submit $begin:ident, $($part:ident),+ $(,)? $(; $($flag:ident $(= $value:expr)?),+ $(,)?)?) => {
        $crate::kit::registry::inventory::submit!($crate::kit::registry::Entry {
            file: file!(),
            line: line!(),
            offer: || {
                let mut offering = $crate::kit::registry::Offering::$begin();
                $($crate::offer!(@add offering $part $part);)+
                $($(offering.$flag($($value)?);)+)?
                offering.finish(&[$(stringify!($part),)+ $($(stringify!($flag),)+)?], module_path!())
            },
        });
    };

    // The rules from here on go through the list, to choose how the offering begins. They keep two
    // words: what the parts need of an input (`nothing`, `reading` or `writing`), and whether there
    // is a validator. `role_of!` passes on the word that stands beside a part in `parts.rs`.
    (@choose nothing $any:ident [] $($list:tt)+) => {
        $crate::offer!(@submit with_no_input, $($list)+);
    };
    (@choose reading validator [] $($list:tt)+) => { $crate::offer!(@submit empty, $($list)+); };
    (@choose $need:ident $any:ident [] $($list:tt)+) => {
        $crate::offer!(@submit plain, $($list)+);
    };
    (@choose $need:ident $any:ident [$part:ident $($rest:ident)*] $($list:tt)+) => {
        $crate::role_of!($part $need $any [$($rest)*] $($list)+);
    };
    (@writes $need:ident $any:ident $rest:tt $($list:tt)+) => {
        $crate::offer!(@submit empty, $($list)+);
    };
    (@reads $need:ident $any:ident $($state:tt)+) => {
        $crate::offer!(@choose $need validator $($state)+);
    };
    (@gives $need:ident $($state:tt)+) => { $crate::offer!(@choose writing $($state)+); };
    (@takes nothing $($state:tt)+) => { $crate::offer!(@choose reading $($state)+); };
    (@takes $($state:tt)+) => { $crate::offer!(@choose $($state)+); };
    (@ignores $($state:tt)+) => { $crate::offer!(@choose $($state)+); };
    ($($part:ident),+ $(,)? $(; $($flags:tt)+)?) => {
        $crate::offer!(@choose nothing none [$($part)+] $($part),+ $(; $($flags)+)?);
    };
}
pub use offer;

#[doc(hidden)]
pub use inventory;

/// Makes of each part in the list a field of `Offer`, and a method of `Offering` that fills it. The
/// list begins with a `$`, since a macro has no other way to write that sign in a macro of its
/// making.
macro_rules! parts {
    (
        $dollar:tt
        $($(#[$doc:meta])* $part:ident ($role:ident): $signature:ty $(=> $erased:expr)?;)+
    ) => {
        #[doc(hidden)]
        #[macro_export]
        macro_rules! role_of {
            $(($part $dollar($dollar state:tt)+) => {
                $crate::offer!(@$role $dollar($dollar state)+);
            };)+
            ($dollar other:ident $dollar($dollar state:tt)+) => {
                compile_error!(concat!(
                    "there is no part `", stringify!($dollar other), "`; the parts are:",
                    $(" ", stringify!($part),)+ ". A flag goes after a semicolon"
                ));
            };
        }

        /// What a file offers, with its input type hidden.
        pub struct Offer<I = Input> {
            $($(#[$doc])* pub $part: Part<$signature>,)+
            pub strict: bool,
            pub generate: bool,
            /// The most cases that one input may have, if it begins with their count.
            pub cases: Option<u64>,
            pub validator_returns: Returned,
            /// The names in the `offer!`. A plain input brings two parts that are not among them.
            #[doc(hidden)]
            pub listed: &'static [&'static str],
            /// Where the `offer!` stands.
            #[doc(hidden)]
            pub module: &'static str,
        }

        /// Spelled as in `offer!`, so that `Debug` gives the name for a message.
        #[allow(non_camel_case_types)]
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
        pub(crate) enum PartName { $($part,)+ strict, generate }

        impl Offer {
            /// The names of its parts, in the order of the list.
            pub(crate) fn parts(&self) -> Vec<PartName> {
                let all = [
                    $((PartName::$part, self.$part.is_some()),)+
                    (PartName::strict, self.strict),
                    (PartName::generate, self.generate),
                ];
                all.into_iter().filter(|&(_, is_offered)| is_offered).map(|(name, _)| name).collect()
            }
        }

        impl Default for Offer {
            fn default() -> Self {
                Self {
                    $($part: None,)+
                    strict: false,
                    generate: false,
                    cases: None,
                    validator_returns: Returned::Nothing,
                    listed: &[],
                    module: "",
                }
            }
        }

        impl<I: 'static> Offering<I> {
            $(pub fn $part(&mut self, $part: &'static $signature) {
                $(let $part = $erased;)?
                self.offer.$part = Some(std::rc::Rc::new($part));
            })+
        }
    };
}
pub(super) use parts;

/// What a file's validator gives back.
#[derive(Clone, Copy, PartialEq)]
pub enum Returned {
    /// It only checks, or there is none.
    Nothing,
    TheInput,
    /// With the names of the two types.
    AnotherType {
        found: &'static str,
        input: &'static str,
    },
}

/// An `Offer` in the making, which still knows its input type.
///
/// Its methods are compiled for each problem, so they are kept small.
pub struct Offering<I> {
    pub offer: Offer,
    input_type: PhantomData<I>,
}

impl Offering<()> {
    pub fn with_no_input() -> Self {
        Self::empty()
    }
}

impl<I: 'static> Offering<I> {
    pub fn empty() -> Self {
        Self { offer: Offer::default(), input_type: PhantomData }
    }

    /// With the `input` and the `validator` of a plain type. The file may still offer a validator.
    pub fn plain() -> Self
    where
        I: Plain,
    {
        let mut offering = Self::empty();
        offering.offer.input = Some(Rc::new(|input: &Input| reveal::<I>(input).write()));
        offering.offer.validator =
            Some(Rc::new(|lines: &mut Lines| Ok(Some(hide(I::read(lines)?)))));
        offering.offer.validator_returns = Returned::TheInput;
        offering
    }

    /// Asks of the problem what is asked of the fourteen.
    pub fn strict(&mut self) {
        self.offer.strict = true;
    }

    /// Has the validator make the inputs of each stage for which the file has no part.
    pub fn generate(&mut self) {
        self.offer.generate = true;
    }

    /// Says that an input is a count from 1 to `most`, and then that many cases. An `I` is one case.
    pub fn cases(&mut self, most: u64) {
        self.offer.cases = Some(most);
    }

    /// `listed` has the names in the `offer!`, and `module` is where that stands.
    pub fn finish(mut self, listed: &'static [&'static str], module: &'static str) -> Offer {
        if self.offer.input.is_none() && TypeId::of::<I>() == TypeId::of::<()>() {
            self.offer.validator_returns = Returned::Nothing;
        }
        Offer { listed, module, ..self.offer }
    }

    pub fn note_what_is_returned_by<T: 'static>(&mut self, _: impl Fn(&mut Lines) -> Valid<T>) {
        self.offer.validator_returns = if TypeId::of::<T>() == TypeId::of::<()>() {
            Returned::Nothing
        } else if TypeId::of::<T>() == TypeId::of::<I>() {
            Returned::TheInput
        } else {
            Returned::AnotherType { found: type_name::<T>(), input: type_name::<I>() }
        };
    }
}

pub struct Entry {
    pub file: &'static str,
    pub line: u32,
    pub offer: fn() -> Offer,
}

inventory::collect!(Entry);

/// Each `offer!` in `<folder>/<name>.rs` or `<folder>/<name>/mod.rs`, from the top.
pub fn offers(folder: &str, name: &str) -> Vec<Offer> {
    let mut entries = Vec::new();
    for entry in inventory::iter::<Entry> {
        if name_in(folder, entry.file) == Some(name) {
            entries.push(entry);
        }
    }
    entries.sort_by_key(|entry| entry.line);
    entries.iter().map(|entry| (entry.offer)()).collect()
}

/// The `x` of a path that ends in `<folder>/x.rs` or `<folder>/x/mod.rs`.
pub(crate) fn name_in<'a>(folder: &str, file: &'a str) -> Option<&'a str> {
    let path = Path::new(file);
    let parent = path.parent()?;
    let (around, name) = if path.ends_with("mod.rs") {
        (parent.parent()?, parent.file_name()?)
    } else {
        (parent, path.file_stem()?)
    };
    around.ends_with(folder).then_some(name.to_str()?)
}

/// A value of some problem's own input type.
pub type Input = Box<dyn Any>;

pub(super) fn hide<I: 'static>(input: I) -> Input {
    Box::new(input)
}

pub(super) fn hide_all<I: 'static>(inputs: Vec<I>) -> Vec<Input> {
    let mut hidden = Vec::new();
    for input in inputs {
        hidden.push(hide(input));
    }
    hidden
}

pub(super) fn reveal<I: 'static>(input: &Input) -> &I {
    input.downcast_ref().expect("an input returns to the problem that made it")
}

/// Hides the input type of a part that only reads an input.
pub(super) fn reading<I: 'static, T>(part: &'static dyn Fn(&I) -> T) -> impl Fn(&Input) -> T {
    move |input| part(reveal(input))
}

/// A validator may return any type. The result is `None` unless that is the problem's input type.
pub fn any_validator<I: 'static, T: 'static>(returned: T) -> Option<I> {
    hide(returned).downcast().ok().map(|input| *input)
}

/// The largest inputs may come with their answers or without.
pub fn any_largest<I, T: Into<Large<I>>>(inputs: Vec<T>) -> Vec<Large<I>> {
    inputs.into_iter().map(T::into).collect()
}
