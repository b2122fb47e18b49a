//! What a run costs, what it may cost, and the most that any has cost.

use std::sync::Mutex;
use std::time::Duration;

/// A guard against hangs, far above what any solution needs.
pub const GUARD: Duration = Duration::from_secs(10);

/// Of a program and its children. A megabyte is 2^20 bytes, as on judges.
#[derive(Clone, Copy, Debug, Default)]
pub struct Cost {
    pub cpu_seconds: f64,
    pub wall_seconds: f64,
    pub megabytes: f64,
}

#[derive(Clone, Copy, PartialEq)]
pub struct Limits {
    pub cpu_seconds: f64,
    pub megabytes: f64,
    pub least_guard: Duration,
}

impl Default for Limits {
    fn default() -> Self {
        Self::new(None, None)
    }
}

impl Limits {
    pub fn new(cpu_seconds: Option<f64>, megabytes: Option<f64>) -> Self {
        Self {
            cpu_seconds: cpu_seconds.unwrap_or(f64::INFINITY),
            megabytes: megabytes.unwrap_or(f64::INFINITY),
            least_guard: GUARD,
        }
    }

    /// On the clock, and so well above the CPU limit: a busy machine must not reach it.
    pub fn guard(&self) -> Duration {
        let seconds = if self.cpu_seconds.is_finite() { 5.0 * self.cpu_seconds } else { 0.0 };
        self.least_guard.max(Duration::from_secs_f64(seconds.min(1e9)))
    }
}

/// A limit as a user writes it, in a variable or after a flag.
pub fn parse_limit(text: &str, unit: &str) -> Result<f64, String> {
    if !cfg!(unix) {
        return Err("the limits need Unix".into());
    }
    match text.trim().parse::<f64>() {
        Ok(number) if number > 0.0 && number.is_finite() => Ok(number),
        _ => Err(format!("expected a positive number of {unit}, found {text:?}")),
    }
}

struct Record {
    figure: f64,
    case: String,
}

static LONGEST_TIME: Mutex<Option<Record>> = Mutex::new(None);
static PEAK_MEMORY: Mutex<Option<Record>> = Mutex::new(None);

pub(super) fn record(cost: Cost, case: &str) {
    for (record, figure) in [(&LONGEST_TIME, cost.cpu_seconds), (&PEAK_MEMORY, cost.megabytes)] {
        let mut record = record.lock().unwrap();
        if record.as_ref().is_none_or(|most| figure > most.figure) {
            *record = Some(Record { figure, case: case.to_owned() });
        }
    }
}

/// One line on the runs since the last call, if any was measured.
pub fn take_records() -> Option<String> {
    let time = LONGEST_TIME.lock().unwrap().take()?;
    let memory = PEAK_MEMORY.lock().unwrap().take()?;
    Some(format!(
        "longest CPU time {:.3} s ({}), peak memory {:.1} MB ({})",
        time.figure, time.case, memory.figure, memory.case
    ))
}
