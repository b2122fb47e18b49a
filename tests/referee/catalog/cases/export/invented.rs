//! Picks the invented cases of an export: small ones, random ones and large ones.
//!
//! Which of them have answers depends on the machine. So one that an earlier export has written
//! keeps its number, and a new one gets the next number.

use std::collections::HashSet;
use std::ops::RangeInclusive;
use std::path::Path;

use serde::{Deserialize, Serialize};

use super::{file_name, has_one_answer, runs_of, Selection, MOST_CASES, MOST_SMALL};
use crate::catalog::cases::checking::time_for_checks;
use crate::catalog::cases::in_time::Asker;
use crate::catalog::helper::{self, Question, Served, Session, Subject};
use crate::catalog::{Problem, Stage, Whole};
use crate::judge::{names_in, PartError};
use crate::kit::parts::Depth::Quick;

const MOST_LARGE: usize = 30;

struct Choosing<'a> {
    problem: &'a Problem,
    selection: &'a mut Selection,
    /// The inputs so far.
    seen: HashSet<Vec<u8>>,
    in_the_folder: HashSet<String>,
    /// Those that come after the file's own cases.
    numbers: RangeInclusive<usize>,
    /// How many more cases there may be.
    room: usize,
}

/// `seen` has the inputs that the selection has considered.
pub(super) fn add_invented(
    selection: &mut Selection,
    problem: &Problem,
    folder: &Path,
    seen: HashSet<Vec<u8>>,
) -> Result<(), String> {
    let (own, in_the_folder) = (selection.cases.len(), HashSet::from_iter(names_in(folder)));
    let (numbers, room) = (own + 1..=MOST_CASES, MOST_CASES - own);
    let mut choosing = Choosing { problem, selection, seen, in_the_folder, numbers, room };
    let mut small = invented_in(problem, Stage::Small)?;
    small.truncate(MOST_SMALL);
    let small = choosing.new_among(small, MOST_SMALL)?;
    let large = choosing.new_among(invented_in(problem, Stage::Sizes)?, MOST_LARGE)?;
    let random = choosing.new_among(invented_in(problem, Stage::Random)?, MOST_CASES)?;

    let taken = selection.cases.iter().chain(&selection.unchecked).map(|&(number, _)| number);
    let free_numbers = taken.max().unwrap_or(0) + 1..=MOST_CASES;
    selection.cases.extend(free_numbers.zip([small, random, large].concat()));
    Ok(())
}

impl Choosing<'_> {
    /// Cuts the cases into at most `most` runs. Of each run that has none in the folder yet, it
    /// returns the last case that can be exported.
    fn new_among(&mut self, mut cases: Vec<Whole>, most: usize) -> Result<Vec<Whole>, String> {
        cases.retain(|case| self.seen.insert(case.input.clone()));
        let (mut asker, mut new) = (Asker::new(self.problem, time_for_checks(Quick)), Vec::new());
        for run in runs_of(&cases, most.min(self.room)) {
            if self.keep_those_in_the_folder(run, &mut asker)? {
                self.room -= 1;
                continue;
            }
            let picked = self.last_to_export(run, &mut asker)?;
            // A run that lacks answers keeps its place for a later export.
            if picked.is_some() || run.iter().any(|case| !case.has_an_answer()) {
                self.room -= 1;
            }
            new.extend(picked);
        }
        Ok(new)
    }

    /// Returns whether there are any.
    fn keep_those_in_the_folder(
        &mut self,
        run: &[Whole],
        asker: &mut Asker,
    ) -> Result<bool, String> {
        let mut are_there_any = false;
        for case in run {
            let has_it =
                |&number: &usize| self.in_the_folder.contains(&file_name(number, case, "in"));
            let Some(number) = self.numbers.clone().find(has_it) else { continue };
            are_there_any = true;
            if self.can_export(case, asker)? {
                self.selection.cases.push((number, case.clone()));
            } else {
                self.selection.unchecked.push((number, case.clone()));
            }
        }
        Ok(are_there_any)
    }

    fn last_to_export(
        &mut self,
        run: &[Whole],
        asker: &mut Asker,
    ) -> Result<Option<Whole>, String> {
        for case in run.iter().rev() {
            if self.can_export(case, asker)? {
                return Ok(Some(case.clone()));
            }
        }
        Ok(None)
    }

    /// Whether the case has an answer, and that is known to be the only one.
    fn can_export(&mut self, case: &Whole, asker: &mut Asker) -> Result<bool, String> {
        let has_one_answer = if !case.has_an_answer() {
            None
        } else if self.problem.offer.has_one_answer.is_some() {
            asker.ask(&HasOneAnswer, Subject::of_a_whole(case), helper::TIME)?
        } else {
            Some(true)
        };
        self.selection.lacks_answers |= has_one_answer.is_none();
        Ok(has_one_answer == Some(true))
    }
}

/// The cases are grouped before any is left out, so that each name has one input on every run.
fn invented_in(problem: &Problem, stage: Stage) -> Result<Vec<Whole>, String> {
    if !problem.invents(stage) || !problem.has_a_method() || !stage.applies_to(problem) {
        return Ok(Vec::new());
    }
    if stage == Stage::Sizes {
        return Ok(problem.large_invented(&mut problem.answerer_for_sizes()?)?.cases);
    }
    let cases = problem.invented_stress(stage, Quick)?.cases;
    Ok(problem.numbered_wholes(stage.name(), problem.in_groups(cases)?))
}

#[derive(Serialize, Deserialize)]
struct HasOneAnswer;

inventory::submit!(Served::of::<HasOneAnswer>());

impl Question for HasOneAnswer {
    type Reply = bool;

    fn reply(self, session: &mut Session, subject: &Subject) -> Result<bool, PartError> {
        has_one_answer(&session.problem, &subject.name, &subject.text)
    }
}
