//! Finds the parts of a problem file that could never run, so that no case is silently left out.

use itertools::Itertools;

use crate::kit::parts::{Offer, PartName as P};
use crate::kit::registry::{name_in, Entry, Returned};

/// Each part on the left runs only along with one of those on the right. A `validator` counts if it
/// returns the input that it read, since the part then serves `cargo explain`.
const NEEDS: [(P, &[P]); 16] = [
    (P::small, &[P::brute_force, P::game]),
    (P::random, &[P::brute_force]),
    (P::sweep, &[P::brute_force, P::second_method]),
    (P::brute_force, &[P::random, P::small, P::sweep, P::largest, P::validator]),
    (P::second_method, &[P::sweep, P::largest, P::random, P::small, P::validator]),
    (P::simpler, &[P::random, P::small, P::sweep, P::largest, P::validator]),
    (P::simpler, &[P::brute_force, P::second_method]),
    (P::outcomes, &[P::random, P::small, P::sweep]),
    (P::outcomes, &[P::brute_force, P::second_method]),
    (P::outcome, &[P::outcomes]),
    (P::game, &[P::validator, P::practice, P::random, P::small, P::sweep, P::largest]),
    (P::steps, &[P::validator]),
    (P::why, &[P::validator, P::random, P::small, P::sweep, P::largest]),
    (P::practice, &[P::game]),
    (P::headline, &[P::largest]),
    (P::headline, &[P::strict]),
];

/// A second method answers all but stress in the brute force's place.
const BESIDE_A_SECOND_METHOD: (P, &[P]) = (P::brute_force, &[P::random, P::small, P::generate]);

/// The error is the rest of a sentence that begins with the file's path.
pub fn check_needs(offer: &Offer) -> Result<(), String> {
    check_flags(offer)?;
    let offered = offer.parts();
    let counts = |part: &P| match part {
        P::validator => offer.validator_returns != Returned::Nothing,
        _ => offered.contains(part),
    };
    let mut needs = NEEDS.to_vec();
    if counts(&P::second_method) {
        needs.push(BESIDE_A_SECOND_METHOD);
    }
    for (part, partners) in needs {
        if offered.contains(&part) && !partners.iter().any(counts) {
            let missing = partners.iter().map(as_a_partner).join(" or ");
            return Err(format!("offers `{part:?}`, which never runs without {missing}"));
        }
    }
    if counts(&P::steps) && counts(&P::game) {
        return Err("offers `steps`, which never runs beside a `game`; call it `why`".into());
    }
    Ok(())
}

/// The error is as that of `check_needs`.
pub(super) fn check_flags(offer: &Offer) -> Result<(), String> {
    // The validator of a plain type knows none of the statement's bounds.
    if offer.generate && !offer.listed.contains(&"validator") {
        return Err("says `generate`, which needs a `validator` with the statement's bounds".into());
    }
    let takes_inputs = offer.brute_force.is_some() || offer.game.is_some();
    if offer.generate && takes_inputs && offer.validator_returns == Returned::Nothing {
        return Err("says `generate`, which needs a `validator` that returns the input".into());
    }
    if offer.cases == Some(0) {
        return Err("says `cases = 0`; give the most cases that an input may have".into());
    }
    if offer.cases.is_some() && offer.strict {
        return Err("says `cases` and `strict`, whose tests know only inputs of one case".into());
    }
    Ok(())
}

fn as_a_partner(part: &P) -> String {
    match part {
        P::validator => "a `validator` that returns the input".into(),
        _ => format!("`{part:?}`"),
    }
}

/// Only a file's last `offer!` counts, so it must have all that the others have.
pub fn check_nothing_is_dropped(offers: &[Offer]) -> Result<(), String> {
    let Some((last, earlier)) = offers.split_last() else {
        return Ok(());
    };
    let mut dropped: Vec<&str> = Vec::new();
    for offer in earlier {
        // In another module, the same name is another function.
        let kept = if offer.module == last.module { last.listed } else { &[] };
        dropped.extend(offer.listed.iter().filter(|&part| !kept.contains(part)));
    }
    if dropped.is_empty() {
        return Ok(());
    }
    let dropped = dropped.iter().unique().map(|part| format!("`{part}`")).join(", ");
    Err(format!("has a second `offer!`, which drops {dropped}; list all the parts in one"))
}

/// An `offer!` in any file but a problem's own belongs to no problem.
pub fn check_no_offer_is_astray() -> Result<(), String> {
    inventory::iter::<Entry>.into_iter().try_for_each(|entry| check_place(entry.file))
}

pub fn check_place(file: &str) -> Result<(), String> {
    if name_in("problems", file).is_some() {
        return Ok(());
    }
    Err(format!(
        "the `offer!` in {file} belongs to no problem; move it to tests/problems/<problem>.rs"
    ))
}
