//! Lets a test write a validator in place, and see what that invents.

use std::rc::Rc;

use itertools::Itertools;
use referee::catalog::{Problem, Stage};
use referee::kit::invent::{Ceiling, Generator, Invention, Order, Shortfall};
use referee::kit::parts::{Depth::Quick, Offer};
use referee::kit::registry::Returned;
use referee::kit::{Lines, Valid};

use crate::Tested;

pub type Validator = fn(&mut Lines) -> Valid;

/// As with `offer!(validator; generate)`.
pub fn generated_by(validator: Validator) -> Problem {
    let offer = Offer {
        validator: Some(Rc::new(move |lines| validator(lines).map(|()| Some(Box::new(()) as _)))),
        validator_returns: Returned::TheInput,
        generate: true,
        listed: &["validator"],
        ..Offer::default()
    };
    Problem { name: "x".into(), offer }
}

/// They are made in this process, since no helper has the validator.
pub fn inventions(problem: &Problem, order: Order) -> (Vec<Invention>, Option<Shortfall>) {
    let validator = problem.offer.validator.clone().expect("it has a validator");
    let mut made = Vec::new();
    let generator = Generator::new(validator, Quick, Ceiling::NONE);
    let shortfall = generator.invent(order, &mut |input| made.push(input));
    (made, shortfall)
}

/// The texts of a stage's different inputs.
pub fn invented_texts(problem: &Problem, stage: Stage) -> Tested<Vec<String>> {
    let order = match stage {
        Stage::Small => Order::Small { count: 1000 },
        Stage::Random => Order::Random,
        _ => Order::Large { most_cases: problem.offer.cases.unwrap_or(1) },
    };
    texts_of(problem, order)
}

pub fn texts_of(problem: &Problem, order: Order) -> Tested<Vec<String>> {
    let mut texts = Vec::new();
    for input in inventions(problem, order).0 {
        let mut text = problem.offer.cases.map_or(String::new(), |_| format!("{}\n", input.cases));
        text.extend(input.different.iter().cycle().take(input.cases).map(|case| &*case.text));
        problem.validate(text.as_bytes())?;
        texts.push(text);
    }
    Ok(texts.into_iter().unique().collect())
}

pub fn numbers_in(text: &str) -> Vec<i64> {
    text.split_whitespace().map(|word| word.parse().unwrap()).collect()
}
