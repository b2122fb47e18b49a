//! Lets a test write a validator in place, and see what that invents.

use std::rc::Rc;

use referee::catalog::{Problem, Stage};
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

/// The texts of a stage. Under the flag `cases`, only those of the stage sizes are whole inputs.
pub fn invented_texts(problem: &Problem, stage: Stage) -> Tested<Vec<String>> {
    let mut texts = Vec::new();
    if stage == Stage::Sizes {
        for whole in problem.invented_sizes()?.cases {
            problem.validate(&whole.input)?;
            texts.push(String::from_utf8(whole.input.clone())?);
        }
        return Ok(texts);
    }
    for single in problem.invented_stress(stage, Quick)?.cases {
        problem.validate(&problem.whole_of_one(single.clone()).input)?;
        texts.push(String::from_utf8(single.case.input)?);
    }
    Ok(texts)
}

pub fn numbers_in(text: &str) -> Vec<i64> {
    text.split_whitespace().map(|word| word.parse().unwrap()).collect()
}
