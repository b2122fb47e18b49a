//! What a run costs, what it may cost, and the most that any has cost.

use std::fmt;
use std::time::Duration;

use serde::{Deserialize, Serialize};

/// A guard against hangs, far above what any solution needs.
pub const GUARD: Duration = Duration::from_secs(10);

/// More than judges give, and little enough to stop a runaway before it takes the machine.
pub(super) const DEFAULT_MEGABYTES: f64 = 2048.0;

/// JSON, in which a supervisor gets its limits, has no infinity.
pub(super) const NO_LIMIT: f64 = f64::MAX;

/// What a program and its children have used. A megabyte is 2^20 bytes, as on judges.
#[derive(Clone, Copy, Debug, Default, Serialize, Deserialize)]
pub struct Cost {
    pub cpu_seconds: f64,
    pub wall_seconds: f64,
    pub megabytes: f64,
}

#[derive(Clone, Copy, Serialize, Deserialize)]
pub struct Limits {
    /// Seconds of CPU, or on the clock where the clock is all that we can measure.
    pub seconds: f64,
    pub megabytes: f64,
    pub least_guard: Duration,
}

impl Default for Limits {
    fn default() -> Self {
        Self::new(None, None)
    }
}

impl Limits {
    pub fn new(seconds: Option<f64>, megabytes: Option<f64>) -> Self {
        Self {
            seconds: seconds.unwrap_or(NO_LIMIT),
            megabytes: megabytes.unwrap_or(DEFAULT_MEGABYTES),
            least_guard: GUARD,
        }
    }

    /// The time on the clock after which a run is cut off. It is well above the CPU limit, so that a
    /// busy machine does not reach it.
    pub fn guard(&self) -> Duration {
        let seconds = if self.seconds < NO_LIMIT { 5.0 * self.seconds } else { 0.0 };
        self.least_guard.max(Duration::from_secs_f64(seconds.min(1e9)))
    }

    /// A program may run well past the limit, so that the verdict can say by how much.
    pub(super) fn stop_seconds(&self) -> f64 {
        2.0 * self.seconds + 0.1
    }

    /// A program may also run well past a small limit on memory. A large limit protects the machine,
    /// and so stops the program at once.
    #[cfg(unix)]
    pub(super) fn stop_megabytes(&self) -> f64 {
        self.megabytes.max(1024.0)
    }
}

/// A time limit as a user writes it, in a variable or after a flag.
pub(crate) fn parse_seconds(text: &str) -> Result<f64, String> {
    parse_limit(text, "seconds")
}

pub(crate) fn parse_megabytes(text: &str) -> Result<f64, String> {
    if !cfg!(unix) {
        return Err("a memory limit needs Unix".into());
    }
    parse_limit(text, "megabytes")
}

fn parse_limit(text: &str, unit: &str) -> Result<f64, String> {
    match text.trim().parse::<f64>() {
        Ok(number) if number > 0.0 && number.is_finite() => Ok(number),
        _ => Err(format!("expected a positive number of {unit}, found {text:?}")),
    }
}

/// The longest time and the peak memory of a program's runs.
#[derive(Clone, Default)]
pub(crate) struct Records {
    cpu_seconds: Record,
    megabytes: Record,
}

#[derive(Clone, Default)]
struct Record {
    figure: f64,
    case: String,
}

impl Records {
    pub(crate) fn cpu_seconds(&self) -> f64 {
        self.cpu_seconds.figure
    }

    pub(crate) fn megabytes(&self) -> f64 {
        self.megabytes.figure
    }

    pub(super) fn add(&mut self, cost: Cost, case: &str) {
        self.cpu_seconds.raise_to(cost.cpu_seconds, case);
        self.megabytes.raise_to(cost.megabytes, case);
    }
}

impl Record {
    fn raise_to(&mut self, figure: f64, case: &str) {
        if figure > self.figure || self.case.is_empty() {
            *self = Self { figure, case: case.to_owned() };
        }
    }
}

impl fmt::Display for Records {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let (time, memory) = (&self.cpu_seconds, &self.megabytes);
        write!(f, "longest CPU time {:.3} s ({}), ", time.figure, time.case)?;
        write!(f, "peak memory {:.1} MB ({})", memory.figure, memory.case)
    }
}
