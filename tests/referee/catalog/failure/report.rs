//! Reports a failure with the help of the problem file: it shrinks the input, and shows its game.

use std::rc::Rc;

use serde::{Deserialize, Serialize};

use super::shrinker::{Answering, Shrinker};
use crate::catalog::cases::in_time::MADE_BY_THE_VALIDATOR;
use crate::catalog::helper::{Helper, Question, Served, Session, Subject};
use crate::catalog::{Confirmed, Problem, Single};
use crate::judge::{fitted, project_root, Case, Origin, PartError, Verdict};
use crate::kit::Play;

const IF_A_SUM_IS_BOUNDED: &str =
    "if the statement bounds a sum over all the cases, say so in the \
    validator, as in `lines.sum_over_cases(n, 200_000)?`";

pub struct Report<'a> {
    problem: &'a Problem,
    /// The case that failed, before any shrinking.
    first_case: Case,
    answering: Option<Answering>,
    confirmed: Confirmed,
    /// What the problem file would need for the input to be shrunk.
    lack: Option<&'static str>,
}

/// The game of the single case whose answer is wrong.
struct WrongGame {
    /// The index of that case, if the input has several.
    index: Option<usize>,
    evidence: Evidence,
}

/// What shows the right answer of a game.
#[derive(Serialize, Deserialize)]
enum Evidence {
    BestPlay(Play),
    /// For a sum, the lines with the values of its pieces. They tell more than its moves would.
    GrundyValues(String),
}

impl<'a> Report<'a> {
    pub fn new(problem: &'a Problem, confirmed: Confirmed) -> Self {
        let first_case = confirmed.failure.case.clone();
        let answering = Answering::for_inputs_like(&confirmed, problem);
        Self { problem, first_case, answering, confirmed, lack: None }
    }

    /// Outside stress, size itself is what breaks a limit, so a smaller input would explain less.
    fn is_about_size(&self) -> bool {
        self.first_case.origin != Origin::Stress && self.confirmed.failure.verdict.is_a_limit()
    }

    pub(crate) fn can_shrink(&self) -> bool {
        let offer = &self.problem.offer;
        let can_simplify = (offer.simpler.is_some() || offer.generate) && self.answering.is_some();
        (can_simplify || self.confirmed.singles.len() > 1) && !self.is_about_size()
    }

    fn lack_for_shrinking(&self) -> Option<&'static str> {
        let offer = &self.problem.offer;
        if offer.generate || self.is_about_size() {
            None
        } else if !self.first_case.has_an_answer() {
            Some("the flag `generate`")
        } else if offer.simpler.is_none() {
            Some("the flag `generate` or the part `simpler`")
        } else {
            None
        }
    }

    /// The report on the simplest input that could be found to get the same verdict.
    pub fn shrunk(mut self) -> Self {
        self.lack = self.lack_for_shrinking();
        if self.can_shrink() {
            if let Err(trouble) = Shrinker::new(self.problem, &mut self.confirmed).shrink() {
                self.confirmed.failure.note = Some(trouble);
            }
        }
        self
    }

    /// The same, but a sample is shown as it is, unless it is too long for that.
    pub(crate) fn shrunk_if_long(self) -> Self {
        if self.first_case.is_a_sample() && !self.confirmed.failure.has_a_long_input() {
            return self;
        }
        self.shrunk()
    }

    pub fn text(mut self) -> String {
        let game = self.wrong_game();
        self.text_with(game)
    }

    pub(crate) fn without_the_game(self) -> String {
        self.text_with(None)
    }

    fn text_with(self, game: Option<WrongGame>) -> String {
        let Self { problem, first_case, confirmed, lack, .. } = self;
        let failure = &confirmed.failure;
        let (mut header, mut footer) = (vec![failure.headline()], Vec::new());
        if let Some(lack) = lack {
            footer.push(format!("note: {lack} in {} would shrink this input", problem.file()));
        }
        if confirmed.is_invented() {
            footer.push(format!("note: {MADE_BY_THE_VALIDATOR}"));
        }
        let is_shrunk = failure.case.input != first_case.input;
        if is_shrunk {
            header.push(format!("shrunk from {}", first_case.name));
        } else {
            footer.push(format!("case: {}", first_case.name));
        }
        let is_generated = matches!(first_case.origin, Origin::Stress | Origin::Sizes);
        if (is_shrunk || is_generated) && failure.verdict == Verdict::WrongAnswer {
            footer.extend(note_on_the_answer(&confirmed));
        }
        if is_generated && may_break_an_unstated_sum(problem, &confirmed) {
            footer.push(format!("note: {IF_A_SUM_IS_BOUNDED}"));
        }
        if (is_shrunk || is_generated) && failure.case.has_an_answer() {
            let folder = project_root().join("samples").join(&problem.name);
            let stem = format!("stress_{}", first_case.file_stem());
            if let Ok(command) = failure.save_as(&folder, &stem) {
                footer.push(format!("save as a sample: {command}"));
            }
        }
        if let Some(note) = &failure.note {
            footer.push(format!("note: {note}"));
        }
        let (header, footer) = (header.join("\n"), footer.join("\n"));
        fitted(&|end_lines| {
            let game = game.as_ref().map_or(String::new(), |game| game.shortened(end_lines));
            format!("{header}\n{}\n{game}{footer}", failure.details(end_lines))
        })
    }

    /// A helper searches the game, so that no fault in the game's code can lose the verdict.
    fn wrong_game(&mut self) -> Option<WrongGame> {
        let has_a_game = self.problem.offer.game.is_some() && self.answering.is_some();
        if !has_a_game || self.confirmed.failure.verdict != Verdict::WrongAnswer {
            return None;
        }
        let (singles, index) = (&self.confirmed.singles, wrong_single(&self.confirmed)?);
        match Helper::new(self.problem).ask(FindEvidence, &Subject::of(&singles[index])) {
            Ok(evidence) => {
                Some(WrongGame { index: (singles.len() > 1).then_some(index), evidence })
            }
            Err(PartError::TooLarge(_)) => None,
            Err(PartError::Broken(trouble)) => {
                self.confirmed.failure.note = Some(trouble);
                None
            }
        }
    }
}

/// We cannot know whether a part is right on an input of this size.
fn note_on_the_answer(confirmed: &Confirmed) -> Option<String> {
    let part = confirmed.singles[0].answered_by?;
    let mut note = format!("note: `{part}` gave the expected answer");
    if confirmed.is_invented() {
        note += "; if it is right only on smaller inputs, have it call `too_large`";
    }
    Some(note)
}

fn may_break_an_unstated_sum(problem: &Problem, Confirmed { singles, .. }: &Confirmed) -> bool {
    let states_no_sum = |single: &Rc<Single>| {
        problem.measure_of(single).is_ok_and(|measure| measure.sums.is_empty())
    };
    singles.len() > 1 && singles.iter().all(states_no_sum)
}

/// The index of the single case whose answer is wrong. A checker takes outputs that differ from the
/// answer, so with one it cannot be told among several.
fn wrong_single(Confirmed { failure, singles }: &Confirmed) -> Option<usize> {
    if singles.len() == 1 {
        return Some(0);
    }
    if failure.case.checker.is_some() {
        return None;
    }
    let (wrong_line, mut lines) = (failure.right_lines(), 0);
    for (index, single) in singles.iter().enumerate() {
        lines += single.answer_text().lines().filter(|line| !line.is_empty()).count();
        if wrong_line < lines {
            return Some(index);
        }
    }
    None
}

impl WrongGame {
    fn shortened(&self, end_lines: usize) -> String {
        let game = match &self.evidence {
            Evidence::BestPlay(play) => play.shortened(end_lines),
            Evidence::GrundyValues(why) => format!("why:\n{}", both_ends_of(why, end_lines + 1)),
        };
        match self.index {
            Some(index) => format!("case {} of this input is wrong\n{game}", index + 1),
            None => game,
        }
    }
}

/// Indented, and without the middle of a long text.
fn both_ends_of(text: &str, at_each_end: usize) -> String {
    let mut lines = Vec::from_iter(text.lines());
    if lines.len() > 2 * at_each_end + 1 {
        lines.splice(at_each_end..lines.len() - at_each_end, ["..."]);
    }
    lines.iter().map(|line| format!("  {line}\n")).collect()
}

#[derive(Serialize, Deserialize)]
struct FindEvidence;

inventory::submit!(Served::of::<FindEvidence>());

impl Question for FindEvidence {
    type Reply = Evidence;

    fn reply(self, session: &mut Session, subject: &Subject) -> Result<Evidence, PartError> {
        session.with_the_game(subject, |game| match game.why() {
            Some(why) => Evidence::GrundyValues(why),
            None => Evidence::BestPlay(game.best_play()),
        })
    }
}
