//! The line that shows what a command is doing.

use std::time::Duration;

use indicatif::{ProgressBar, ProgressStyle};

/// It is drawn on stderr if that is a terminal, and wiped when it is dropped.
pub struct Progress(ProgressBar);

impl Progress {
    pub fn new() -> Self {
        let bar = ProgressBar::no_length().with_style(style(""));
        bar.enable_steady_tick(Duration::from_millis(100));
        Self(bar)
    }

    /// For work of unknown length.
    pub fn wait_for(&self, activity: &str) {
        self.0.set_style(style("{prefix:9} {spinner} {elapsed}"));
        self.0.set_prefix(activity.to_owned());
        self.0.force_draw();
    }

    pub fn begin(&self, work: &'static str, steps: usize) {
        self.0.set_position(0);
        self.0.set_length(steps as u64);
        self.0.set_style(style("{prefix:9} {bar:30} {pos}/{len} {wide_msg}"));
        self.0.set_prefix(work);
    }

    /// Says what the current step is.
    pub fn show(&self, message: &str) {
        self.0.set_message(message.to_owned());
    }

    pub fn advance(&self) {
        self.0.inc(1);
    }

    /// A line that stays above the bar.
    pub fn announce(&self, line: &str) {
        self.0.println(line);
    }
}

fn style(template: &str) -> ProgressStyle {
    ProgressStyle::with_template(template).expect("a valid template")
}
