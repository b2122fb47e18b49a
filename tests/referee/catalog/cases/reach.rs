//! Says how far a pass came: which values of the validator stayed well short of their bounds.

use std::collections::BTreeMap;
use std::rc::Rc;

use itertools::Itertools;

use crate::catalog::{Problem, Whole};
use crate::kit::{several, Mark, Place};

/// A value that comes to this share of its bound has come far enough.
const FAR_ENOUGH: f64 = 0.9;
const MOST_NAMED: usize = 3;

/// That of one site, over all the cases.
#[derive(Default)]
struct Reach {
    bound: Mark,
    with_an_answer: Mark,
    without: Mark,
}

impl Problem {
    /// `None` if every value came far enough, or if the validator was not asked to make inputs.
    pub(crate) fn shortfall_in_reach(&self, wholes: &[&Whole]) -> Result<Option<String>, String> {
        if !self.offer.generate {
            return Ok(None);
        }
        let mut reaches: BTreeMap<Place, Reach> = BTreeMap::new();
        for whole in wholes.iter().filter(|whole| !whole.is_a_sample()) {
            for single in whole.singles().iter().unique_by(|single| Rc::as_ptr(single)) {
                for (site, extent) in self.measure_of(single)?.extents {
                    let reach = reaches.entry(site).or_default();
                    reach.bound.include(&extent.bound);
                    let mark = if whole.has_an_answer() {
                        &mut reach.with_an_answer
                    } else {
                        &mut reach.without
                    };
                    mark.include(&extent.farthest);
                }
            }
        }

        let mut clauses = Vec::new();
        for (site, reach) in &reaches {
            if let Some(how_far) = reach.if_short(self.has_a_method()) {
                clauses.push(format!("{} {how_far}", name_of(site, reaches.keys())));
            }
        }
        if clauses.is_empty() {
            return Ok(None);
        }
        if clauses.len() > MOST_NAMED {
            let others = clauses.split_off(MOST_NAMED);
            clauses.push(format!("{} fell short too", several(others.len(), "more value")));
        }
        Ok(Some(format!("{}; {} would go further", clauses.join("; "), self.way_further())))
    }

    fn way_further(&self) -> &'static str {
        if self.has_answered_sizes_of_its_own() {
            "more inputs in `sweep`"
        } else if self.offer.second_method.is_some() {
            "a faster `second_method` or `heavy`"
        } else {
            "`second_method` or `heavy`"
        }
    }
}

impl Reach {
    /// A file that has no way to any answer is not told that answers fell short.
    fn if_short(&self, expects_answers: bool) -> Option<String> {
        let is_far_enough =
            |mark: &Mark| mark.distance as f64 >= FAR_ENOUGH * self.bound.distance as f64;
        if is_far_enough(&self.with_an_answer) || (!expects_answers && is_far_enough(&self.without))
        {
            return None;
        }
        let how_far = match (&*self.with_an_answer.written, &*self.without.written) {
            (with, "") => format!("but came only to {with}"),
            ("", without) => format!("and came to {without}, but never with an answer"),
            (with, without) => {
                format!("but came only to {with} with an answer, and to {without} without")
            }
        };
        Some(format!("can be {}, {how_far}", self.bound.written))
    }
}

/// Where one line of the validator reads several values, they are numbered.
fn name_of<'a>(site: &Place, all: impl Iterator<Item = &'a Place>) -> String {
    let line = site.line();
    let on_its_line = all.filter(|other| other.line() == line).collect_vec();
    match on_its_line.iter().position(|&other| other == site) {
        Some(index) if on_its_line.len() > 1 => format!("value {} at {line}", index + 1),
        _ => format!("the value at {line}"),
    }
}
