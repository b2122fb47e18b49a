//! The tests that need what may be missing: a compiler, or the problem `nim`. A `#[test]` cannot be
//! reported as ignored once it has looked, so these have a `main` of their own.

// Where there is no `sh`, none of them is listed.
#![cfg_attr(not(unix), allow(dead_code))]

#[cfg(unix)]
mod compilers;
#[cfg(unix)]
mod this_project;

use std::process::{Command, ExitCode};

use libtest_mimic::{Arguments, Completion, Trial};
use referee::catalog::{files::binary_names, Problem};
use referee::judge::{profile_folder, project_root};
use selftest::Tested;

#[derive(Clone, Copy, Debug)]
enum Need {
    /// This command succeeds.
    Tool(&'static [&'static str]),
    OurNim,
    /// An alias builds in cargo's usual way, so after any other it would build everything anew.
    UsualBuild,
}

impl Need {
    fn is_met(self) -> bool {
        match self {
            Self::Tool(words) => {
                let output = Command::new(words[0]).args(&words[1..]).output();
                output.is_ok_and(|output| output.status.success())
            }
            Self::OurNim => {
                binary_names(project_root()).contains("nim") && Problem::named("nim").is_a_model()
            }
            Self::UsualBuild => {
                simple_games::IS_TIED_TO_ITS_FOLDER
                    && profile_folder() == project_root().join("target/debug")
            }
        }
    }
}

fn needing(needs: &'static [Need], name: &str, body: fn() -> Tested) -> Trial {
    Trial::ignorable_test(name, move || {
        if let Some(missing) = needs.iter().find(|need| !need.is_met()) {
            return Ok(Completion::ignored_with(format!("it needs {missing:?}")));
        }
        body().map_err(|message| message.0)?;
        Ok(Completion::Completed)
    })
}

fn main() -> ExitCode {
    referee::catalog::serve_if_asked();
    #[cfg(unix)]
    let trials = Vec::from_iter(compilers::trials().into_iter().chain(this_project::trials()));
    #[cfg(not(unix))]
    let trials = Vec::new();
    libtest_mimic::run(&Arguments::from_args(), trials).exit_code()
}
