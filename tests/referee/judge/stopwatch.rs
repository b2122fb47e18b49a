//! Measures the time that we spend waiting, and leaves out any for which we were stopped.
//!
//! After Ctrl-Z, or a night with the lid closed, the clock is past every deadline, and that is no
//! fault of the program's. So a wait is cut into ticks, and a long gap between two counts as short.

use std::time::{Duration, Instant};

const TICK: Duration = Duration::from_millis(100);
const LONGEST_GAP: Duration = Duration::from_millis(300);

pub struct Stopwatch {
    counted: Duration,
    last_look: Instant,
}

impl Stopwatch {
    pub fn start() -> Self {
        Self { counted: Duration::ZERO, last_look: Instant::now() }
    }

    pub fn elapsed(&mut self) -> Duration {
        let now = Instant::now();
        self.counted += LONGEST_GAP.min(now - self.last_look);
        self.last_look = now;
        self.counted
    }

    /// How long to wait before asking again, or `None` once the limit is reached.
    pub fn next_wait(&mut self, limit: Duration) -> Option<Duration> {
        let time_left = limit.checked_sub(self.elapsed())?;
        Some(time_left.min(TICK))
    }
}
