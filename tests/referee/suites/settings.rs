//! The environment variables that change a run. An empty one counts as unset.

use std::env;
use std::ffi::OsString;
use std::path::PathBuf;

use crate::catalog::Problem;
use crate::judge::{parse_limit, Limits, Program};

pub struct Settings {
    pub solution: Option<Program>,
    pub export: Option<PathBuf>,
    limits: Limits,
}

impl Settings {
    pub fn from_environment() -> Result<Self, String> {
        Ok(Self {
            solution: variable("SOLUTION").map(Program::shell),
            export: variable("EXPORT").map(PathBuf::from),
            limits: Limits::new(
                limit("TIME_LIMIT", "seconds")?,
                limit("MEMORY_LIMIT", "megabytes")?,
            ),
        })
    }

    /// What the samples, stress and sizes of this problem are run on.
    pub fn program(&self, problem: &Problem) -> Program {
        let program = match &self.solution {
            Some(solution) => solution.clone(),
            None => problem.binary(),
        };
        program.within(self.limits)
    }
}

fn variable(name: &str) -> Option<OsString> {
    env::var_os(name).filter(|value| !value.to_string_lossy().trim().is_empty())
}

fn limit(name: &str, unit: &str) -> Result<Option<f64>, String> {
    let Some(value) = variable(name) else {
        return Ok(None);
    };
    match parse_limit(&value.to_string_lossy(), unit) {
        Ok(limit) => Ok(Some(limit)),
        Err(fault) => Err(format!("{name}: {fault}")),
    }
}
