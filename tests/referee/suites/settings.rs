//! The environment variables that change a run. An empty one counts as unset.

use std::env;
use std::ffi::OsString;
use std::path::PathBuf;

use crate::judge::{parse_megabytes, parse_seconds, Limits, Program};

pub struct Settings {
    pub solution: Option<Program>,
    pub export: Option<PathBuf>,
    pub limits: Limits,
}

impl Settings {
    pub fn from_environment() -> Result<Self, String> {
        Ok(Self {
            solution: variable("SOLUTION").map(Program::shell),
            export: variable("EXPORT").map(PathBuf::from),
            limits: Limits::new(
                limit("TIME_LIMIT", parse_seconds)?,
                limit("MEMORY_LIMIT", parse_megabytes)?,
            ),
        })
    }
}

fn variable(name: &str) -> Option<OsString> {
    env::var_os(name).filter(|value| !value.to_string_lossy().trim().is_empty())
}

fn limit(name: &str, parse: fn(&str) -> Result<f64, String>) -> Result<Option<f64>, String> {
    let Some(value) = variable(name) else {
        return Ok(None);
    };
    match parse(&value.to_string_lossy()) {
        Ok(limit) => Ok(Some(limit)),
        Err(fault) => Err(format!("{name}: {fault}")),
    }
}
