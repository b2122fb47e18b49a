//! Calls the generators of a problem file, and names the inputs that they give.

use std::collections::HashMap;

use fastrand::Rng;

use crate::catalog::Problem;
use crate::judge::guarded;
use crate::kit::parts::{Depth, Large, Named, Part};
use crate::kit::registry::Input;

/// The seed of `sweep`, `largest` and `heavy`. The seeds of `random` count from 0.
const SEED: u64 = 1;

/// What a part is working on, if it makes all its inputs at once.
pub(super) const ITS_LIST: &str = "its list of inputs";

pub struct Generated {
    pub name: String,
    pub input: Input,
    /// The answer, if `largest` gave one with the input.
    pub known_answer: Option<String>,
    /// The text, if the validator made it. Any other is written by the part `input`.
    pub invented_text: Option<String>,
}

impl Generated {
    pub fn new(name: impl ToString, input: Input) -> Self {
        Self { name: name.to_string(), input, known_answer: None, invented_text: None }
    }
}

/// The signature of `sweep` and of `heavy`.
type Sweep = dyn Fn(&mut Rng) -> Vec<Named<Input>>;

/// Each of these gives no inputs if the file lacks the part.
impl Problem {
    pub fn small(&self, depth: Depth) -> Result<Vec<Generated>, String> {
        let Some(small) = &self.offer.small else {
            return Ok(Vec::new());
        };
        let mut inputs = Vec::new();
        for (number, input) in (1..).zip(guarded("small", ITS_LIST, || small(depth))?) {
            inputs.push(Generated::new(format!("small_{number}"), input));
        }
        Ok(inputs)
    }

    pub fn random(&self, depth: Depth) -> Result<Vec<Generated>, String> {
        let Some(random) = &self.offer.random else {
            return Ok(Vec::new());
        };
        let mut inputs = Vec::new();
        for seed in 0..depth.pick(200, 3000) {
            let name = format!("seed_{seed}");
            let input = guarded("random", &name, || random(&mut Rng::with_seed(seed), depth))?;
            inputs.push(Generated::new(name, input));
        }
        Ok(inputs)
    }

    /// Inputs that the brute force and the search can be given in this process. Under `generate`,
    /// those that the validator makes are among them only as far as that is so.
    pub(crate) fn small_and_random(&self, depth: Depth) -> Result<Vec<Generated>, String> {
        let mut inputs = self.small(depth)?;
        inputs.extend(self.quick_invented_inputs(depth)?);
        inputs.extend(self.random(depth)?);
        Ok(inputs)
    }

    pub(crate) fn text_of_generated(&self, generated: &Generated) -> Result<String, String> {
        match &generated.invented_text {
            Some(text) => Ok(text.clone()),
            None => Ok(guarded("input", &generated.name, || self.text_of(&generated.input))?),
        }
    }

    /// At a scale of 10 they break the statement's bounds.
    pub(crate) fn largest(&self, scale: usize) -> Result<Vec<Generated>, String> {
        let Some(largest) = &self.offer.largest else {
            return Ok(Vec::new());
        };
        let large = guarded("largest", ITS_LIST, || largest(&mut Rng::with_seed(SEED), scale))?;
        let mut inputs = Vec::new();
        for Large { name, input, answer } in large {
            inputs.push(Generated { known_answer: answer, ..Generated::new(name, input) });
        }
        Ok(inputs)
    }

    pub(crate) fn sweep_and_largest(&self) -> Result<Vec<Generated>, String> {
        Ok(numbered("sweep", &self.offer.sweep)?.into_iter().chain(self.largest(1)?).collect())
    }

    pub(super) fn heavy(&self) -> Result<Vec<Generated>, String> {
        numbered("heavy", &self.offer.heavy)
    }
}

/// The inputs that share a name are numbered: `path_1`, `star_1`, `path_2`.
fn numbered(part: &str, generator: &Part<Sweep>) -> Result<Vec<Generated>, String> {
    let Some(generator) = generator else {
        return Ok(Vec::new());
    };
    let mut uses: HashMap<&str, usize> = HashMap::new();
    let mut inputs = Vec::new();
    for (name, input) in guarded(part, ITS_LIST, || generator(&mut Rng::with_seed(SEED)))? {
        let number = uses.entry(name).or_default();
        *number += 1;
        inputs.push(Generated::new(format!("{name}_{number}"), input));
    }
    Ok(inputs)
}
