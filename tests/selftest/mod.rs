//! Tests of the tests: a right program passes, a wrong one fails, and nothing is skipped.

mod discovery;
mod generators;
mod resources;
mod settings;
mod verdicts;

use libtest_mimic::Trial;

use crate::suites::test;

pub fn trials() -> Vec<Trial> {
    let all =
        [verdicts::TESTS, resources::TESTS, discovery::TESTS, generators::TESTS, settings::TESTS];
    all.concat().into_iter().map(|(name, body)| test(format!("harness::{name}"), body)).collect()
}

type Tests = &'static [(&'static str, fn())];
