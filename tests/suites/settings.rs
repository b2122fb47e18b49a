//! The environment variables that change a run. An empty one counts as unset.

use std::env;
use std::ffi::OsString;
use std::path::PathBuf;

use crate::catalog::cases::Problem;
use crate::judge::{Limits, Program};

pub const NAMES: [&str; 4] = ["SOLUTION", "EXPORT", "TIME_LIMIT", "MEMORY_LIMIT"];

pub struct Settings {
    pub solution: Option<String>,
    pub export: Option<PathBuf>,
    limits: Limits,
}

impl Settings {
    pub fn from_environment() -> Result<Self, String> {
        let is_set = |value: &OsString| !value.to_string_lossy().trim().is_empty();
        let [solution, export, time, memory] = NAMES.map(|name| env::var_os(name).filter(is_set));
        let solution = solution.map(OsString::into_string).transpose();
        Ok(Self {
            solution: solution.map_err(|_| "SOLUTION: expected a command in UTF-8")?,
            export: export.map(PathBuf::from),
            limits: Limits {
                cpu_seconds: limit("TIME_LIMIT", "seconds", time)?,
                megabytes: limit("MEMORY_LIMIT", "megabytes", memory)?,
                ..Limits::default()
            },
        })
    }

    /// What the samples, stress and sizes of this problem are run on.
    pub fn program(&self, problem: &Problem) -> Program {
        self.solution.as_ref().map_or_else(|| problem.binary(), Program::shell).within(self.limits)
    }
}

fn limit(name: &str, unit: &str, value: Option<OsString>) -> Result<f64, String> {
    let Some(value) = value else { return Ok(f64::INFINITY) };
    if !cfg!(unix) {
        return Err(format!("{name} needs Unix"));
    }
    let number = value.to_string_lossy().trim().parse().ok();
    let positive = number.filter(|&number: &f64| number > 0.0 && number.is_finite());
    positive.ok_or(format!("{name}: expected a positive number of {unit}, found {value:?}"))
}
