//! Finds what a problem file offers in vain. To pass over it would leave cases untried in silence.

use std::path::Path;

use itertools::Itertools;

use crate::kit::parts::Offer;
use crate::kit::registry::{name_in, Entry, Returned};

/// Each part on the left runs only along with one of those on the right. A `validator` counts if it
/// returns the input that it read, since the part then serves `cargo explain`.
const NEEDS: [(&str, &str); 16] = [
    ("small", "brute_force"),
    ("random", "brute_force"),
    ("sweep", "brute_force second_method"),
    ("brute_force", "random small sweep largest validator"),
    ("second_method", "sweep largest random small validator"),
    ("simpler", "random small sweep largest validator"),
    ("simpler", "brute_force second_method"),
    ("outcomes", "random small sweep"),
    ("outcome", "outcomes"),
    ("game", "validator practice random small sweep largest"),
    ("best_play", "validator random small sweep largest"),
    ("steps", "validator"),
    ("why", "validator random small sweep largest"),
    ("practice", "game"),
    ("headline", "largest"),
    ("headline", "strict"),
];

/// The error is the rest of a sentence that begins with the file's path.
pub fn check_needs(offer: &Offer) -> Result<(), String> {
    let offered = offer.parts();
    let counts = |part: &str| match part {
        "validator" => offer.validator_returns != Returned::Nothing,
        _ => offered.contains(&part),
    };
    // A second method answers all but stress in the brute force's place.
    let beside_a_second_method = counts("second_method").then_some(("brute_force", "random small"));
    for (part, partners) in NEEDS.into_iter().chain(beside_a_second_method) {
        if offered.contains(&part) && !partners.split(' ').any(counts) {
            let missing = partners.split(' ').map(|partner| format!("`{partner}`")).join(" or ");
            let missing = missing.replace("`validator`", "a `validator` that returns the input");
            return Err(format!("offers `{part}`, which never runs without {missing}"));
        }
    }
    Ok(())
}

/// Only a file's last `offer!` counts, so it must have all that the others have.
pub fn check_nothing_is_dropped(offers: &[Offer]) -> Result<(), String> {
    let Some((last, earlier)) = offers.split_last() else {
        return Ok(());
    };
    let mut dropped = Vec::new();
    for offer in earlier {
        // In another module, the same name is another function.
        let kept = if offer.module == last.module { last.parts() } else { Vec::new() };
        dropped.extend(offer.parts().into_iter().filter(|part| !kept.contains(part)));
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
    let is_a_fixture = Path::new(file).starts_with("tests/selftest");
    if is_a_fixture || name_in("problems", file).is_some() {
        return Ok(());
    }
    Err(format!(
        "the `offer!` in {file} belongs to no problem; move it to tests/problems/<problem>.rs"
    ))
}
