//! Says how far a pass came: how many cases it had, and which values stayed well short of their bounds.

use std::collections::BTreeMap;
use std::hash::BuildHasher;
use std::sync::Arc;

use itertools::Itertools;
use rustc_hash::{FxBuildHasher, FxHashMap, FxHashSet};

use super::checking::Pass;
use crate::catalog::{Problem, Whole};
use crate::kit::{several, Mark, Measure, Place};

/// A value that comes to this share of its bound has come far enough.
const FAR_ENOUGH: f64 = 0.9;
const MOST_NAMED: usize = 3;

/// The inputs that one program has passed.
#[derive(Default)]
pub struct Coverage {
    /// For each different case, whether an output on it was compared with an answer.
    cases: FxHashMap<u64, bool>,
    /// No sample is among them, since one at a bound says little about the inputs below it.
    generated: Vec<PassedCase>,
    /// Why the validator's inputs could not fill a stage.
    pub(crate) shortfalls: Vec<String>,
}

struct PassedCase {
    measure: Arc<Measure>,
    cases_in_its_input: Mark,
    pass: Pass,
    is_invented: bool,
}

/// That of one site, or of the count of cases.
struct Reach {
    bound: Mark,
    with_an_answer: Option<Mark>,
    without: Option<Mark>,
}

type Reaches<'a> = BTreeMap<&'a Place, Reach>;

impl Coverage {
    pub(crate) fn add(
        &mut self,
        problem: &Problem,
        whole: &Whole,
        pass: Pass,
    ) -> Result<(), String> {
        for key in self.keys_of_the_cases(problem, whole)? {
            *self.cases.entry(key).or_default() |= pass == Pass::Compared;
        }
        if whole.is_a_sample() {
            return Ok(());
        }
        for single in whole.different_singles() {
            let measure =
                if problem.offer.generate { problem.measure_of(single)? } else { Arc::default() };
            let cases_in_its_input = Mark::Integer(whole.singles().len() as i128);
            let is_invented = single.is_invented();
            self.generated.push(PassedCase { measure, cases_in_its_input, pass, is_invented });
        }
        Ok(())
    }

    /// Under either flag the same case may come many times, and then has the same key each time.
    fn keys_of_the_cases(&self, problem: &Problem, whole: &Whole) -> Result<Vec<u64>, String> {
        if !problem.offer.generate && problem.offer.cases.is_none() {
            return Ok(vec![self.cases.len() as u64]);
        }
        if !whole.is_a_sample() {
            let singles = whole.different_singles();
            return Ok(singles.iter().map(|single| key_of(&single.input)).collect());
        }
        if let Some(texts) = problem.texts_in(whole)? {
            return Ok(texts.iter().map(|text| key_of(text.as_bytes())).collect());
        }
        // The validator cannot take this sample apart, so only the count of its cases is known.
        let count = whole.input_text().split_whitespace().next().and_then(|word| word.parse().ok());
        let count = count.filter(|&count| count <= whole.input.len()).unwrap_or(1);
        Ok((self.cases.len() as u64..).take(count).collect())
    }

    /// Whether the validator has made this input again, after the program has passed it.
    pub(crate) fn has_passed(&self, whole: &Whole) -> bool {
        let Whole::One(single) = whole else { return false };
        single.is_invented() && self.cases.get(&key_of(&single.input)) == Some(&true)
    }

    pub(crate) fn cases(&self) -> usize {
        self.cases.len()
    }

    pub(crate) fn only_timed(&self) -> usize {
        self.cases.values().filter(|&&was_compared| !was_compared).count()
    }

    /// What the generated inputs did not try. Each is a clause.
    pub(crate) fn caveats(&self, problem: &Problem) -> Vec<String> {
        let most_cases = Mark::Integer(problem.offer.cases.unwrap_or(1).into());
        let (mut reaches, mut of_the_count) = (Reaches::new(), Reach::towards(most_cases));
        for case in &self.generated {
            of_the_count.include(case.cases_in_its_input, case.pass);
            for (site, extent) in &case.measure.extents {
                let reach = reaches.entry(site).or_insert(Reach::towards(extent.bound));
                reach.bound = reach.bound.or_farther(extent.bound);
                reach.include(extent.farthest, case.pass);
            }
        }

        let (mut caveats, expects_answers) = (self.shortfalls.clone(), problem.has_a_method());
        let short_values = short_values(&reaches, expects_answers);
        if !short_values.is_empty() {
            caveats.extend(short_values);
            caveats.push(format!("{} would go further", self.way_further(problem)));
        }
        if problem.offer.cases.is_some() {
            let how_far = of_the_count.if_short(expects_answers);
            caveats.extend(how_far.map(|how_far| format!("the count of cases {how_far}")));
        }
        let is_said_already =
            reaches.values().chain([&of_the_count]).any(Reach::lacks_only_answers);
        if expects_answers && !is_said_already && self.only_timed_the_largest(&reaches, most_cases)
        {
            let slow_part = if self.has_outgrown_the_checker() { "`checker`" } else { "method" };
            caveats.push(format!(
                "the inputs in which the values reach their bounds together were only timed, for \
                 want of a faster {slow_part}"
            ));
        }
        caveats
    }

    /// Whether an invented case has values at their bounds that no compared case has together.
    fn only_timed_the_largest(&self, reaches: &Reaches, most_cases: Mark) -> bool {
        let (mut compared, mut only_timed) = (FxHashSet::default(), FxHashSet::default());
        for case in &self.generated {
            if case.pass == Pass::Compared {
                compared.insert(case.at_their_bounds(reaches, most_cases));
            } else if case.is_invented {
                only_timed.insert(case.at_their_bounds(reaches, most_cases));
            }
        }
        let covers = |one: &[_], other: &[_]| other.iter().all(|site| one.contains(site));
        only_timed.iter().any(|timed| !compared.iter().any(|answered| covers(answered, timed)))
    }

    fn has_outgrown_the_checker(&self) -> bool {
        self.generated.iter().any(|case| case.pass == Pass::TooLargeForTheChecker)
    }

    fn way_further(&self, problem: &Problem) -> &'static str {
        let lacks_an_answer =
            |case: &PassedCase| case.is_invented && case.pass == Pass::HasNoAnswer;
        if problem.has_answered_sizes_of_its_own() {
            "more inputs in `sweep`"
        } else if !problem.has_a_method() {
            "`heavy`"
        } else if self.has_outgrown_the_checker() {
            "a faster `checker`"
        } else if !self.generated.iter().any(lacks_an_answer) {
            "`sweep` or `heavy`"
        } else if problem.offer.second_method.is_some() {
            "a faster `second_method` or `heavy`"
        } else {
            "`second_method` or `heavy`"
        }
    }
}

impl PassedCase {
    /// The sites whose values are far enough in this case. `None` stands for the count of cases.
    fn at_their_bounds(&self, reaches: &Reaches, most_cases: Mark) -> Vec<Option<&Place>> {
        let mut sites = Vec::new();
        for (site, extent) in &self.measure.extents {
            if is_far_enough(extent.farthest, reaches[site].bound) {
                sites.push(Some(site));
            }
        }
        if is_far_enough(self.cases_in_its_input, most_cases) {
            sites.push(None);
        }
        sites
    }
}

impl Reach {
    fn towards(bound: Mark) -> Self {
        Self { bound, with_an_answer: None, without: None }
    }

    fn include(&mut self, value: Mark, pass: Pass) {
        let farthest =
            if pass == Pass::Compared { &mut self.with_an_answer } else { &mut self.without };
        *farthest = Some(farthest.unwrap_or(value).or_farther(value));
    }

    fn is_reached_by(&self, farthest: Option<Mark>) -> bool {
        farthest.is_some_and(|value| is_far_enough(value, self.bound))
    }

    fn lacks_only_answers(&self) -> bool {
        self.is_reached_by(self.without) && !self.is_reached_by(self.with_an_answer)
    }

    /// A file that has no way to any answer is not told that answers fell short.
    fn if_short(&self, expects_answers: bool) -> Option<String> {
        if self.is_reached_by(self.with_an_answer)
            || (!expects_answers && self.is_reached_by(self.without))
        {
            return None;
        }
        let how_far = match (self.with_an_answer, self.without) {
            (None, None) => return None,
            (None, Some(without)) if !expects_answers => format!("but came only to {without}"),
            (None, Some(without)) => format!("and came to {without}, but never with an answer"),
            (Some(with), Some(without)) if without.is_beyond(with) => {
                format!("but came only to {with} with an answer, and to {without} without")
            }
            (Some(with), _) => format!("but came only to {with}"),
        };
        Some(format!("can be {}, {how_far}", self.bound))
    }
}

fn key_of(text: &[u8]) -> u64 {
    FxBuildHasher.hash_one(text)
}

fn is_far_enough(value: Mark, bound: Mark) -> bool {
    value.distance() >= FAR_ENOUGH * bound.distance()
}

/// A clause for each of the first few, and one for the rest.
fn short_values(reaches: &Reaches, expects_answers: bool) -> Vec<String> {
    let mut clauses = Vec::new();
    for (site, reach) in reaches {
        if let Some(how_far) = reach.if_short(expects_answers) {
            clauses.push(format!("{} {how_far}", name_of(site, reaches)));
        }
    }
    if clauses.len() > MOST_NAMED {
        let others = clauses.split_off(MOST_NAMED);
        clauses.push(format!("{} fell short too", several(others.len(), "more value")));
    }
    clauses
}

/// Where one line of the validator reads several values, they are numbered.
fn name_of(site: &Place, reaches: &Reaches) -> String {
    let line = site.line();
    let on_its_line = reaches.keys().filter(|other| other.line() == line).collect_vec();
    match on_its_line.iter().position(|&&other| other == site) {
        Some(index) if on_its_line.len() > 1 => format!("value {} at {line}", index + 1),
        _ => format!("the value at {line}"),
    }
}
