//! What a run costs, what it may cost, and the most that any has cost.

use std::sync::Mutex;
use std::time::Duration;

/// A guard against hangs, far above what any solution needs.
pub const GUARD: Duration = Duration::from_secs(10);

/// Of a program and its children. A megabyte is 2^20 bytes, as on judges.
#[derive(Clone, Copy, Debug, Default)]
pub struct Cost {
    pub cpu_seconds: f64,
    #[allow(dead_code)] // Only the benchmark reads it.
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
        Self { cpu_seconds: f64::INFINITY, megabytes: f64::INFINITY, least_guard: GUARD }
    }
}

impl Limits {
    /// On the clock, and so well above the CPU limit: a busy machine must not reach it.
    pub fn guard(&self) -> Duration {
        let seconds = if self.cpu_seconds.is_finite() { 5.0 * self.cpu_seconds } else { 0.0 };
        self.least_guard.max(Duration::from_secs_f64(seconds.min(1e9)))
    }
}

/// The longest CPU time and the peak memory so far, each with the name of its case.
static RECORDS: Mutex<[Option<(f64, String)>; 2]> = Mutex::new([None, None]);

pub(super) fn record(cost: Cost, case: &str) {
    for (record, figure) in
        RECORDS.lock().unwrap().iter_mut().zip([cost.cpu_seconds, cost.megabytes])
    {
        if record.as_ref().is_none_or(|&(most, _)| figure > most) {
            *record = Some((figure, case.to_owned()));
        }
    }
}

/// One line, if any run was measured.
pub fn records() -> Option<String> {
    let [time, memory] = RECORDS.lock().unwrap().clone();
    let ((seconds, slowest), (megabytes, hungriest)) = (time?, memory?);
    Some(format!(
        "longest CPU time {seconds:.3} s ({slowest}), peak memory {megabytes:.1} MB ({hungriest})"
    ))
}
