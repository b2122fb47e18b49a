//! Looks a problem up by its name, and turns its inputs into text and back.

use super::files::{module_file, module_names, problem_names};
use super::list::List;
use super::module_line::module_line;
use super::samples::check_that_none_is_too_high;
use super::unused::{check_flags, check_needs, check_no_offer_is_astray, check_nothing_is_dropped};
use crate::judge::{guarded, project_root, Program};
use crate::kit::parts::Offer;
use crate::kit::registry::{offers, Input, Returned};
use crate::kit::{ends_early, validate, validate_typed, Game, Valid};

pub struct Problem {
    pub name: String,
    /// It has no parts if the problem has no file.
    pub offer: Offer,
}

impl Problem {
    pub fn named(name: &str) -> Self {
        Self { name: name.to_owned(), offer: offers("problems", name).pop().unwrap_or_default() }
    }

    /// The problem with a name that a user typed, which must exist.
    pub fn find(name: &str) -> Result<Self, String> {
        let names = problem_names(project_root());
        if !names.contains(name) && !module_names(project_root()).contains(name) {
            let names =
                if names.is_empty() { "none".into() } else { Vec::from_iter(names).join(", ") };
            return Err(format!("no problem {name:?}; the problems are: {names}"));
        }
        let problem = Self::named(name);
        if problem.is_not_linked_in() {
            check_no_offer_is_astray()?;
            return Err(format!("{} needs an `offer!(...)`", problem.file()));
        }
        Ok(problem)
    }

    /// As `find`, but it is also an error if a part or a sample could never run. A verdict or an
    /// export must not leave one out in silence.
    pub fn find_whole(name: &str) -> Result<Self, String> {
        let problem = Self::find(name)?;
        check_no_offer_is_astray()?;
        check_that_none_is_too_high(project_root(), name)?;
        problem.check_every_part_runs()?;
        Ok(problem)
    }

    pub fn check_every_part_runs(&self) -> Result<(), String> {
        check_nothing_is_dropped(&offers("problems", &self.name))
            .and_then(|()| check_needs(&self.offer))
            .map_err(|fault| format!("{} {fault}", self.file()))
    }

    pub(crate) fn check_the_flags(&self) -> Result<(), String> {
        check_flags(&self.offer).map_err(|fault| format!("{} {fault}", self.file()))
    }

    /// The path of its problem file, from the root.
    pub fn file(&self) -> String {
        format!("tests/problems/{}", module_file(&self.name))
    }

    /// Whether it has a file, from which no offer has reached this executable.
    fn is_not_linked_in(&self) -> bool {
        module_names(project_root()).contains(&self.name)
            && offers("problems", &self.name).is_empty()
    }

    /// `cargo test` compiles only the files in the list. Any other would go untested in silence.
    pub fn check_listed(&self) -> Result<(), String> {
        if !self.is_not_linked_in() {
            return Ok(());
        }
        let (file, in_the_folder) = (self.file(), module_file(&self.name));
        if List::read()?.has(&in_the_folder) {
            return Err(format!(
                "{file} needs an `offer!(...)`; code that problems share goes in a folder that has \
                 no problem's name, as in tests/problems/shared/mod.rs"
            ));
        }
        let line = module_line(&self.name, &in_the_folder);
        Err(format!("{file} needs the line `{line}` in tests/problems/mod.rs"))
    }

    /// Says that the problem's file offers no such part.
    pub fn lacks(&self, part: &str) -> String {
        let file = self.file();
        if offers("problems", &self.name).is_empty() && !project_root().join(&file).exists() {
            return format!("there is no {file}, so {} has no {part}", self.name);
        }
        format!("{file} offers no {part}")
    }

    /// The problem's solution, as cargo built it for the tests.
    pub fn binary(&self) -> Program {
        self.on_its_terms(Program::built(&self.name))
    }

    /// It has its last line end, even if the part `input` leaves that out.
    pub fn text_of(&self, input: &Input) -> String {
        let mut text = self.offer.input.as_ref().expect("`offer!` checks for it")(input);
        if !text.ends_with('\n') {
            text.push('\n');
        }
        text
    }

    /// Checks a whole input against the statement's lines and bounds, as far as the problem knows
    /// them.
    pub fn validate(&self, text: &[u8]) -> Valid {
        if let Some(validator) = self.whole_validator() {
            validate(text, &validator)?;
        }
        Ok(())
    }

    /// Whether a text passes `validate`. The error tells of a panic in the validator.
    pub fn is_valid(&self, name: &str, text: &[u8]) -> Result<bool, String> {
        Ok(guarded("validator", name, || self.validate(text).is_ok())?)
    }

    pub fn can_parse(&self) -> bool {
        self.offer.validator_returns == Returned::TheInput
    }

    /// The input that a text holds, in any spacing and within the statement's bounds. Under the flag
    /// `cases`, that is a single one.
    pub fn parse(&self, text: &str) -> Result<Input, String> {
        let Some(validator) = &self.offer.validator else {
            return Err(self.lacks("`validator`, which is what reads an input"));
        };
        self.check_validator_type()?;
        // Only exact lines can hold a word that is empty, or has spaces in it.
        let input = match validate(text.as_bytes(), &**validator) {
            Ok(input) => input,
            Err(_) => validate_typed(text, &**validator)?,
        };
        match input {
            Some(input) if self.can_parse() => Ok(input),
            _ => Err(self.lacks("`validator` that returns the input for a part such as `game`")),
        }
    }

    /// Whether a text is only the beginning of an input.
    pub(crate) fn needs_more_than(&self, text: &str) -> bool {
        self.offer.validator.as_ref().is_some_and(|validator| ends_early(text, &**validator))
    }

    /// A validator that returns the wrong type would be taken in silence for one that only checks.
    pub fn check_validator_type(&self) -> Result<(), String> {
        let Returned::AnotherType { found, input } = self.offer.validator_returns else {
            return Ok(());
        };
        Err(format!(
            "the `validator` of {} returns `{found}`, but its input is `{input}`; \
             return that type, or `()` to only check",
            self.file()
        ))
    }

    pub fn has_small_or_random(&self) -> bool {
        let invents_them = self.offer.generate && self.offer.validator_returns != Returned::Nothing;
        self.offer.small.is_some() || self.offer.random.is_some() || invents_them
    }

    /// Without a brute force, `small` only serves the game: in a table, say.
    pub fn has_stress(&self) -> bool {
        self.has_small_or_random() && self.offer.brute_force.is_some()
    }

    pub(crate) fn has_answered_sizes_of_its_own(&self) -> bool {
        self.offer.sweep.is_some() || self.offer.largest.is_some()
    }

    /// Whether the file has the game's rules, and no stage that compares a program with them.
    pub(crate) fn leaves_its_rules_unused(&self) -> bool {
        let has_rules = self.offer.game.is_some() || self.has_a_method();
        let answers_invented_sizes = self.offer.generate && self.has_a_method();
        let has_sizes = self.has_answered_sizes_of_its_own() || answers_invented_sizes;
        has_rules && !self.has_stress() && !has_sizes
    }

    /// Whether it has any way to the answer of an input.
    pub fn has_a_method(&self) -> bool {
        self.offer.brute_force.is_some() || self.offer.second_method.is_some()
    }

    /// The game of an input, at its opening.
    pub fn game(&self, input: &Input) -> Result<Game, String> {
        let game_of = self.offer.game.as_ref().ok_or_else(|| self.lacks("`game`"))?;
        Ok(game_of(input))
    }

    /// The file's own reason, or else that of a sum.
    pub fn why(&self, input: &Input) -> Option<String> {
        match &self.offer.why {
            Some(why) => Some(why(input)),
            None => self.offer.game.as_ref()?(input).why(),
        }
    }

    pub fn outcome(&self, input: &Input, answer: &str) -> String {
        match &self.offer.outcome {
            Some(outcome) => outcome(input, answer),
            None => answer.to_owned(),
        }
    }
}
