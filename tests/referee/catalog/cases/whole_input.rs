//! The flag `cases`: puts single cases together to a whole input, and takes a sample apart.

use std::rc::Rc;
use std::sync::Arc;

use fastrand::Rng;
use itertools::Itertools;

use crate::catalog::{Problem, Single, Source, Whole};
use crate::judge::{guarded, Case, OUTPUT_BYTES};
use crate::kit::{measure, read_cases, validate, Lines, Measure, Room, Valid};

/// An input of stress has at most this many cases. It also keeps to the validator's sums. For any
/// sum that is not stated, it has at most this many bytes, unless one case alone has more.
const MOST_SINGLES: u64 = 50;
const MOST_BYTES: usize = 1000;
/// No case is added to an input beyond this length of its answer. A right output may be longer.
pub(super) const MOST_ANSWER_BYTES: usize = OUTPUT_BYTES / 2;

impl Problem {
    /// The validator of a whole input. It returns the number of the last line of each single case,
    /// or no numbers without the flag.
    pub(crate) fn whole_validator(&self) -> Option<impl Fn(&mut Lines) -> Valid<Vec<usize>> + '_> {
        let validator = self.offer.validator.as_ref()?;
        Some(|lines: &mut Lines| match self.offer.cases {
            Some(most) => read_cases(lines, most, &**validator),
            None => validator(lines).map(|_| Vec::new()),
        })
    }

    /// The text of each single case in a sample. `None` if the validator does not take the sample.
    pub(crate) fn texts_in(&self, sample: &Case) -> Result<Option<Vec<String>>, String> {
        if self.offer.cases.is_none() {
            return Ok(Some(vec![sample.input_text()]));
        }
        let split = || {
            let text = self.on_exact_lines(&sample.input_text()).ok()?;
            let last_lines = validate(text.as_bytes(), &self.whole_validator()?).ok()?;
            let lines = text.split_inclusive('\n').collect_vec();
            let ends = [1].into_iter().chain(last_lines);
            Some(ends.tuple_windows().map(|(start, end)| lines[start..end].concat()).collect())
        };
        Ok(guarded("validator", &sample.name, split)?)
    }

    /// There must be at least one. The input has the name and the origin of the first.
    pub(crate) fn whole_of(&self, singles: Vec<Rc<Single>>) -> Whole {
        self.whole_named(singles[0].name.clone(), singles)
    }

    pub fn whole_of_one(&self, single: Single) -> Whole {
        self.whole_of(vec![single.into()])
    }

    /// The input with this number among those of its kind, such as "small".
    pub(super) fn numbered_whole(&self, kind: &str, number: usize, group: Vec<Single>) -> Whole {
        let name = format!("{kind}_{number}");
        self.whole_named(name, group.into_iter().map(Rc::new).collect())
    }

    pub(super) fn numbered_wholes(&self, kind: &str, groups: Vec<Vec<Single>>) -> Vec<Whole> {
        (1..).zip(groups).map(|(number, group)| self.numbered_whole(kind, number, group)).collect()
    }

    /// Without the flag, the input keeps the name of its case.
    pub(super) fn whole_named(&self, name: String, singles: Vec<Rc<Single>>) -> Whole {
        if self.offer.cases.is_none() {
            return Whole::One(singles[0].clone());
        }
        let (mut input, mut answer) = (format!("{}\n", singles.len()).into_bytes(), Vec::new());
        for single in &singles {
            append_as_lines(&mut input, &single.input);
            if !single.answer_bytes().is_empty() {
                append_as_lines(&mut answer, single.answer_bytes());
            }
        }
        let answer = singles.iter().all(|single| single.has_an_answer()).then_some(answer);
        let (checker, origin) = (self.offer.checker.clone(), singles[0].origin.clone());
        let case = Case { name, input, answer, checker, ignores_empty_lines: true, origin };
        Whole::Joined(case.into(), singles)
    }

    /// Divides the single cases of a stage of stress among whole inputs. Each group is shuffled,
    /// since state that a program forgets to clear shows most when a small case follows a large
    /// one.
    pub(super) fn in_groups(&self, singles: Vec<Single>) -> Result<Vec<Vec<Single>>, String> {
        let Some(most) = self.offer.cases else {
            return Ok(singles.into_iter().map(|single| vec![single]).collect());
        };
        let empty_room = || Room::new(most.min(MOST_SINGLES), MOST_BYTES);
        let (mut groups, mut room, mut answer_bytes) = (Vec::<Vec<Single>>::new(), empty_room(), 0);
        for single in singles {
            let (length, measure) = (single.input.len(), self.measure_of(&single)?);
            answer_bytes += answer_length(&single);
            let fits = room.fits(length, &measure.sums) && answer_bytes <= MOST_ANSWER_BYTES;
            if groups.is_empty() || !fits {
                groups.push(Vec::new());
                (room, answer_bytes) = (empty_room(), answer_length(&single));
            }
            room.add(length, &measure.sums);
            groups.last_mut().expect("there is one").push(single);
        }
        for (seed, group) in (0..).zip(&mut groups) {
            Rng::with_seed(seed).shuffle(group);
        }
        Ok(groups)
    }

    /// Whether these cases may stand in one input.
    pub(crate) fn keep_to_the_sums(&self, singles: &[Rc<Single>]) -> Result<bool, String> {
        if singles.len() == 1 {
            return Ok(true);
        }
        let mut room = Room::new(singles.len() as u64, usize::MAX);
        for single in singles {
            if !room.add(0, &self.measure_of(single)?.sums) {
                return Ok(false);
            }
        }
        Ok(true)
    }

    /// It is empty if the file has no validator with the statement's bounds, or if that refuses the
    /// case.
    pub(crate) fn measure_of(&self, single: &Single) -> Result<Arc<Measure>, String> {
        if let Source::Validator { measure, .. } = &single.source {
            return Ok(measure.clone());
        }
        match &self.offer.validator {
            Some(validator) if self.offer.listed.contains(&"validator") => {
                let measured = || measure(&single.input_text(), &**validator);
                Ok(guarded("validator", &single.name, measured)?.unwrap_or_default().into())
            }
            _ => Ok(Arc::default()),
        }
    }
}

/// With a line end after the last line too.
fn append_as_lines(whole: &mut Vec<u8>, text: &[u8]) {
    whole.extend_from_slice(text);
    if !text.ends_with(b"\n") {
        whole.push(b'\n');
    }
}

/// What a case adds to the answer of a whole input, at most.
pub(super) fn answer_length(single: &Single) -> usize {
    single.answer_bytes().len() + 1
}
