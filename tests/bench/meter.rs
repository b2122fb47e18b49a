//! Measures one run of a program.
//!
//! A child's peak memory starts from its parent's, and the benchmark holds large inputs. So each
//! run is started and measured by a fresh, small copy of the benchmark: the meter. The few
//! megabytes of the meter itself are the least that it can report.

use std::fs::File;
use std::path::Path;
use std::process::{self, Command, Stdio};
use std::{env, time::Instant};

use crate::judge::Program;

const FLAG: &str = "--meter";
const BYTES_IN_RSS_UNIT: f64 = if cfg!(target_os = "macos") { 1.0 } else { 1024.0 };

#[derive(Clone, Copy)]
pub struct Cost {
    pub milliseconds: f64,
    pub megabytes: f64,
}

pub fn cost(program: &Program, input: &Path) -> Cost {
    let mut meter = Command::new(env::current_exe().unwrap());
    meter.arg(FLAG).arg(program.command().get_program()).stdin(File::open(input).unwrap());
    let report =
        String::from_utf8(meter.stderr(Stdio::inherit()).output().unwrap().stdout).unwrap();
    let (time, memory) = report.trim().split_once(' ').expect("the meter reports two numbers");
    Cost { milliseconds: time.parse().unwrap(), megabytes: memory.parse().unwrap() }
}

/// In the meter, this runs the program and exits.
pub fn serve_if_asked() {
    let Some(program) = env::args_os().skip_while(|argument| argument != FLAG).nth(1) else {
        return;
    };
    let start = Instant::now();
    let status = Command::new(program).stdout(Stdio::null()).status().unwrap();
    let milliseconds = start.elapsed().as_secs_f64() * 1e3;
    assert!(status.success(), "{status}");
    #[cfg(unix)]
    let peak = nix::sys::resource::getrusage(nix::sys::resource::UsageWho::RUSAGE_CHILDREN)
        .unwrap()
        .max_rss() as f64;
    #[cfg(not(unix))]
    let peak = f64::NAN;
    println!("{milliseconds} {}", peak * BYTES_IN_RSS_UNIT / 1e6);
    process::exit(0);
}
