//! The flag `generate`: makes the cases of the stage sizes. One that gets no answer is only timed.

use std::rc::Rc;
use std::time::Duration;

use rustc_hash::FxHashMap;

use super::invented::{briefly_for, bytes_in, Answerer};
use super::inventing::Invented;
use super::whole_input::{answer_length, MOST_ANSWER_BYTES};
use crate::catalog::{helper, Method, Problem, Single, Whole};
use crate::judge::{Origin, OUTPUT_BYTES};
use crate::kit::invent::Order;
use crate::kit::parts::Depth::Quick;

/// The stage asks for no more answers after this time.
const TIME_FOR_ANSWERS: Duration = Duration::from_secs(5);
/// Nor after the brute force has spent this time on inputs that it could not answer.
const TIME_IN_VAIN: Duration = Duration::from_millis(600);
/// The share that the inputs with the powers have of those two.
const TIME_FOR_POWERS: Duration = Duration::from_secs(1);
const POWERS_IN_VAIN: Duration = Duration::from_millis(100);
/// Each long answer leaves less room for the next, but never less than this.
const LEAST_ANSWER_BYTES: usize = 1 << 20;

/// A large input on its way to a `Whole`.
struct Draft {
    different: Vec<Single>,
    /// How many it has, with those that come again.
    cases: usize,
}

impl Problem {
    /// The short inputs with the powers, and then the large ones from short to long.
    pub fn invented_sizes(&self) -> Result<Invented<Whole>, String> {
        let mut answerer = self.answerer_for_sizes()?;
        let powers = self.powers_invented(&mut answerer)?;
        let Invented { cases: large, shortfall } = self.large_invented(&mut answerer)?;
        Ok(Invented { cases: [powers, large].concat(), shortfall })
    }

    /// The shortest get their answers first.
    fn powers_invented(&self, answerer: &mut Answerer) -> Result<Vec<Whole>, String> {
        let inputs = self.invent("short", Order::Powers, Quick)?.cases;
        let mut cases = Vec::from_iter(inputs.into_iter().flat_map(|input| input.different));
        cases.sort_by_key(|case| (case.text.len(), case.text.clone()));
        let single =
            |(number, case)| self.invented_case(format!("power_{number}"), case, Origin::Sizes);
        let mut singles = Vec::from_iter((1..).zip(cases).map(single));
        answerer.asker.allowed = TIME_FOR_POWERS;
        // A second method is so quick that waiting for each answer would take most of its time.
        let at_once = if self.offer.second_method.is_some() { usize::MAX } else { 1 };
        for batch in singles.chunks_mut(at_once) {
            self.answer_in_time(answerer, batch, POWERS_IN_VAIN)?;
        }
        let (answered, only_timed) = singles.into_iter().partition(|single| single.has_an_answer());
        let groups = [self.in_groups(answered)?, self.in_groups(only_timed)?].concat();
        Ok(self.numbered_wholes("power", groups))
    }

    pub(super) fn answerer_for_sizes(&self) -> Result<Answerer<'_>, String> {
        let mut answerer = Answerer::new(self, Method::Fastest, self.smallest_invented()?.as_ref());
        // Nobody has promised that a brute force means anything at the bounds.
        answerer.asker.excuses_any_panic = self.offer.second_method.is_none();
        Ok(answerer)
    }

    /// A second method is meant for the bounds, so it gets the most telling plans first. A brute force
    /// gets the shortest inputs first, since it may answer only those.
    pub(super) fn large_invented(
        &self,
        answerer: &mut Answerer,
    ) -> Result<Invented<Whole>, String> {
        let Invented { cases: mut drafts, shortfall } = self.large_drafts()?;
        if self.offer.second_method.is_none() {
            drafts.sort_by_key(|draft| bytes_in(&draft.different));
        }
        answerer.asker.allowed = TIME_FOR_ANSWERS;
        let (mut wholes, mut room_for_answers) = (Vec::new(), MOST_ANSWER_BYTES);
        for mut draft in drafts {
            let first = &mut draft.different[..1];
            if self.answer_in_time(answerer, first, TIME_IN_VAIN)? {
                // Its answer shows how many more are worth asking for.
                let fitting = (room_for_answers / answer_length(&first[0])).max(1);
                if fitting < draft.different.len() {
                    draft.different.truncate(fitting);
                    draft.cases = fitting;
                }
                self.answer_in_time(answerer, &mut draft.different[1..], TIME_IN_VAIN)?;
            }
            let whole = self.whole_of(draft.into_singles(room_for_answers));
            let used = whole.answer_bytes().len();
            room_for_answers = room_for_answers.saturating_sub(used / 2).max(LEAST_ANSWER_BYTES);
            if used <= OUTPUT_BYTES {
                wholes.push(whole);
            }
        }
        wholes.sort_by_key(|whole| whole.input.len());
        Ok(Invented { cases: wholes, shortfall })
    }

    /// Each is named for its plan: `highest_1`, `mixed_1`, `mixed_2`.
    fn large_drafts(&self) -> Result<Invented<Draft>, String> {
        let order = Order::Large { most_cases: self.offer.cases.unwrap_or(1) };
        let Invented { cases: inputs, shortfall } = self.invent("large", order, Quick)?;
        let (mut drafts, mut uses_of_a_name) = (Vec::new(), FxHashMap::default());
        for input in inputs {
            let uses: &mut usize = uses_of_a_name.entry(input.plan_name.clone()).or_default();
            *uses += 1;
            let name = format!("{}_{uses}", input.plan_name);
            let single = |case| self.invented_case(name.clone(), case, Origin::Sizes);
            let different = input.different.into_iter().map(single).collect();
            drafts.push(Draft { different, cases: input.cases });
        }
        Ok(Invented { cases: drafts, shortfall })
    }

    /// Returns whether all have their answers.
    fn answer_in_time(
        &self,
        answerer: &mut Answerer,
        singles: &mut [Single],
        most_in_vain: Duration,
    ) -> Result<bool, String> {
        if self.offer.second_method.is_some() {
            return answerer.answer(singles, helper::TIME);
        }
        Ok(answerer.in_vain < most_in_vain && answerer.answer(singles, briefly_for(singles))?)
    }
}

impl Draft {
    /// Those that have room for their answers, as far as these are known. The first always has.
    fn into_singles(self, room_for_answers: usize) -> Vec<Rc<Single>> {
        let different = Vec::from_iter(self.different.into_iter().map(Rc::new));
        let (mut singles, mut answer_bytes) = (Vec::new(), 0);
        for single in different.into_iter().cycle().take(self.cases) {
            answer_bytes += answer_length(&single);
            if answer_bytes > room_for_answers && !singles.is_empty() {
                break;
            }
            singles.push(single);
        }
        singles
    }
}
