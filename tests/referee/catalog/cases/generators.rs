//! Calls the generators of a problem file, and names the inputs that they give.

use std::collections::HashMap;

use fastrand::Rng;

use crate::catalog::{Problem, Single, Source};
use crate::judge::{guarded, Case, Origin};
use crate::kit::parts::{Depth, Large, Named, Part};
use crate::kit::registry::Input;

/// The seed of `sweep`, `largest` and `heavy`. The seeds of `random` count from 0.
const SEED: u64 = 1;

/// What a part is working on, if it makes all its inputs at once.
pub(super) const ITS_LIST: &str = "its list of inputs";

/// The signature of `sweep` and of `heavy`.
type Sweep = dyn Fn(&mut Rng) -> Vec<Named<Input>>;

/// Each of these gives no inputs if the file lacks the part. Only `largest` may give answers.
impl Problem {
    pub fn small(&self, depth: Depth) -> Result<Vec<Single>, String> {
        let Some(small) = &self.offer.small else {
            return Ok(Vec::new());
        };
        let mut singles = Vec::new();
        for (number, input) in (1..).zip(guarded("small", ITS_LIST, || small(depth))?) {
            singles.push(self.generated(format!("small_{number}"), input, Origin::Stress)?);
        }
        Ok(singles)
    }

    pub fn random(&self, depth: Depth) -> Result<Vec<Single>, String> {
        let Some(random) = &self.offer.random else {
            return Ok(Vec::new());
        };
        let mut singles = Vec::new();
        for seed in 0..depth.pick(200, 3000) {
            let name = format!("seed_{seed}");
            let input = guarded("random", &name, || random(&mut Rng::with_seed(seed), depth))?;
            singles.push(self.generated(name, input, Origin::Stress)?);
        }
        Ok(singles)
    }

    /// Inputs that the brute force and the search can be given in this process. Under `generate`,
    /// those that the validator makes are among them only as far as that is so.
    pub(crate) fn small_and_random(&self, depth: Depth) -> Result<Vec<Single>, String> {
        let mut singles = self.small(depth)?;
        singles.extend(self.quick_invented_inputs(depth)?);
        singles.extend(self.random(depth)?);
        Ok(singles)
    }

    /// At a scale of 10 they break the statement's bounds.
    pub(crate) fn largest(&self, scale: usize) -> Result<Vec<Single>, String> {
        let Some(largest) = &self.offer.largest else {
            return Ok(Vec::new());
        };
        let large = guarded("largest", ITS_LIST, || largest(&mut Rng::with_seed(SEED), scale))?;
        let mut singles = Vec::new();
        for Large { name, input, answer } in large {
            let mut single = self.generated(name.into(), input, Origin::Sizes)?;
            if let Some(answer) = answer {
                single.set_answer(answer, "largest");
            }
            singles.push(single);
        }
        Ok(singles)
    }

    pub(crate) fn sweep_and_largest(&self) -> Result<Vec<Single>, String> {
        let sweep = self.numbered("sweep", &self.offer.sweep)?;
        Ok(sweep.into_iter().chain(self.largest(1)?).collect())
    }

    pub(super) fn heavy(&self) -> Result<Vec<Single>, String> {
        self.numbered("heavy", &self.offer.heavy)
    }

    /// The inputs that share a name are numbered: `path_1`, `star_1`, `path_2`.
    fn numbered(&self, part: &str, generator: &Part<Sweep>) -> Result<Vec<Single>, String> {
        let Some(generator) = generator else {
            return Ok(Vec::new());
        };
        let mut uses: HashMap<&str, usize> = HashMap::new();
        let mut singles = Vec::new();
        for (name, input) in guarded(part, ITS_LIST, || generator(&mut Rng::with_seed(SEED)))? {
            let number = uses.entry(name).or_default();
            *number += 1;
            singles.push(self.generated(format!("{name}_{number}"), input, Origin::Sizes)?);
        }
        Ok(singles)
    }

    /// The case of an input that a part has given. It has no answer yet.
    pub fn generated(&self, name: String, input: Input, origin: Origin) -> Result<Single, String> {
        let text = guarded("input", &name, || self.text_of(&input))?;
        let case = self.with_the_checker(Case { name, origin, ..Case::unanswered(text) });
        Ok(Single::new(case, Source::Value(input.into())))
    }
}
