//! Keeps what the search of one game has found, for the games of later inputs.
//!
//! That is right only if a function of moves gives the same moves for every input. So the function
//! must capture no variable, and no source of the problem file may declare a `static`, in which a
//! parameter could hide.

use std::any::{Any, TypeId};
use std::cell::RefCell;
use std::rc::Rc;

use rustc_hash::FxHashMap;
use serde::{Deserialize, Serialize};

use crate::judge::cargo_builds::statics;

/// Whether games share what their searches find, or else why not.
#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub enum Sharing {
    Shared,
    /// `Rules` hold their input, so they differ from game to game.
    HasItsOwnRules,
    CapturesAVariable,
    /// With a clause that says where it is.
    MayReadAStatic(String),
}

thread_local! {
    /// By the type of what is kept, and by that of the function of moves.
    static KEPT: RefCell<FxHashMap<TypeId, Rc<dyn Any>>> = RefCell::default();
}

impl Sharing {
    /// For the games whose function of moves has this type.
    pub(super) fn of<Function>() -> Self {
        if size_of::<Function>() > 0 {
            return Self::CapturesAVariable;
        }
        statics::found().map_or(Self::Shared, |finding| Self::MayReadAStatic(finding.into()))
    }
}

/// What all the games with this function of moves have in common. If they share nothing, it is new.
pub(super) fn kept_for<Function: 'static, Kept: Default + 'static>() -> Rc<Kept> {
    if Sharing::of::<Function>() != Sharing::Shared {
        return Rc::default();
    }
    let key = TypeId::of::<(Function, Kept)>();
    let kept = KEPT.with_borrow_mut(|kept| {
        Rc::clone(kept.entry(key).or_insert_with(|| Rc::new(Kept::default())))
    });
    kept.downcast().expect("its type is a part of the key")
}
