//! Has a helper run the validator, which may be too slow or too deep for the inputs that it makes.

use std::cell::Cell;
use std::rc::Rc;
use std::sync::Arc;
use std::time::{Duration, Instant};

use itertools::Itertools;
use serde::{Deserialize, Serialize};

use super::generators::ITS_LIST;
use super::in_time::has_a_sign_of_size;
use crate::catalog::helper::{self, Helper, NoReply, Question, Served, Session, Subject};
use crate::catalog::{Problem, Single, Source};
use crate::judge::{guarded, hashed_name, Case, Origin, PartError, Stopwatch};
use crate::kit::invent::{Ceiling, Generator, InventedCase, Invention, Order};
use crate::kit::invent::{Shortfall, MOST_VALUES};
use crate::kit::parts::Depth;
use crate::kit::Lines;

/// After this time, the validator gets no further try under a lower ceiling.
const TIME_FOR_TRIES: Duration = Duration::from_secs(5);
const TIME_BETWEEN_SIGNS_OF_LIFE: Duration = Duration::from_millis(100);

/// What the validator has made for one stage. Unless it is slow, that is the same on each run, but for
/// which cases have answers.
pub struct Invented<T> {
    pub cases: Vec<T>,
    /// Why there are none, or why they are smaller than the bounds allow.
    pub shortfall: Option<String>,
}

#[derive(Serialize, Deserialize)]
struct Invent {
    order: Order,
    depth: Depth,
    ceiling: Ceiling,
}

#[derive(Serialize, Deserialize)]
enum News {
    /// The validator begins another run. So the helper's usual time is for one run, and not for the
    /// search for an input.
    StillWorking,
    Made(Invention),
    Done(Option<Shortfall>),
}

inventory::submit!(Served::of::<Invent>());

impl Question for Invent {
    type Reply = News;

    fn reply(self, session: &mut Session, subject: &Subject) -> Result<News, PartError> {
        let validator = session.problem.offer.validator.clone().expect("the flag needs one");
        let last_sign = Cell::new(Instant::now());
        let with_signs_of_life = Rc::new(move |lines: &mut Lines| {
            if last_sign.get().elapsed() > TIME_BETWEEN_SIGNS_OF_LIFE {
                helper::reply_early(&News::StillWorking);
                last_sign.set(Instant::now());
            }
            validator(lines)
        });
        guarded("validator", &subject.name, || {
            let generator = Generator::new(with_signs_of_life, self.depth, self.ceiling);
            let deliver = &mut |input| helper::reply_early(&News::Made(input));
            News::Done(generator.invent(self.order, deliver))
        })
    }
}

impl Problem {
    /// No two are the same. `kind` is what a pass calls them.
    pub(super) fn invent(
        &self,
        kind: &str,
        order: Order,
        depth: Depth,
    ) -> Result<Invented<Invention>, String> {
        self.check_the_flags()?;
        let (start, mut made) = (Instant::now(), Vec::new());
        let (mut trouble, mut shortfall) = (None, None);
        for &ceiling in order.ceilings() {
            let setback = match self.listen_to(&Invent { order, depth, ceiling }, &mut made) {
                Ok(Some(Shortfall::OutOfTime)) | Err(NoReply::OutOfTime) => "was too slow".into(),
                Ok(other) => {
                    shortfall = other;
                    break;
                }
                Err(NoReply::OutOfMemory) => "ran out of memory".into(),
                Err(NoReply::Part(PartError::TooLarge(limit))) => format!("gave up ({limit})"),
                Err(NoReply::Part(PartError::Broken(fault))) => {
                    if matches!(order, Order::Small { .. }) || !has_a_sign_of_size(&fault) {
                        return Err(fault);
                    }
                    format!("failed ({fault})")
                }
            };
            trouble.get_or_insert(setback);
            if start.elapsed() > TIME_FOR_TRIES {
                break;
            }
        }
        let texts_of = |input: &Invention| {
            hashed_name(input.different.iter().map(|case| &case.text).collect_vec())
        };
        let cases = made.into_iter().unique_by(texts_of).collect_vec();
        let shortfall = in_words(kind, cases.is_empty(), trouble, shortfall);
        Ok(Invented { cases, shortfall })
    }

    /// What was made before a failure is kept.
    fn listen_to(
        &self,
        question: &Invent,
        made: &mut Vec<Invention>,
    ) -> Result<Option<Shortfall>, NoReply> {
        let mut helper = Helper::new(self);
        let mut replies = helper.ask_about_each(question, [Subject::new(ITS_LIST, "")].into_iter());
        let mut news = replies.next(&mut Stopwatch::start(), helper::TIME)?;
        loop {
            match news {
                News::StillWorking => {}
                News::Made(input) => made.push(input),
                News::Done(shortfall) => return Ok(shortfall),
            }
            news = replies.another(ITS_LIST)?;
        }
    }

    /// It has no answer yet.
    pub(crate) fn invented_case(&self, name: String, made: InventedCase, origin: Origin) -> Single {
        let InventedCase { text, measure, is_tiny } = made;
        let case = self.with_the_checker(Case { name, origin, ..Case::unanswered(text) });
        Single::new(case, Source::Validator { measure: Arc::new(measure), is_tiny })
    }
}

/// `trouble` is what the validator did, such as "was too slow".
fn in_words(
    kind: &str,
    there_are_none: bool,
    trouble: Option<String>,
    shortfall: Option<Shortfall>,
) -> Option<String> {
    let none_ran = format!("no {kind} input ran, since");
    Some(match (trouble, shortfall) {
        (Some(trouble), _) if there_are_none => format!("{none_ran} the validator {trouble}"),
        (Some(trouble), _) => {
            format!("the {kind} inputs were fewer or shorter, since the validator {trouble}")
        }
        (_, Some(Shortfall::AllTooLong)) => {
            format!("{none_ran} each has over {MOST_VALUES} values")
        }
        (_, Some(Shortfall::CutDown)) => {
            format!("the largest inputs were cut down to {MOST_VALUES} values")
        }
        _ if there_are_none => format!("{none_ran} the validator refused each"),
        _ => return None,
    })
}
