//! Compiles one Rust text the way a judge does: by bare `rustc`, with no file beside it.

use std::env::{self, consts::EXE_SUFFIX};
use std::ffi::OsStr;
use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::sync::LazyLock;
use std::time::SystemTime;

use super::cargo_builds::{libraries, listed_sources, Library, Profile};
use super::compile_error::{fails_too, succeed, COMPILING_TIME};
use super::places::{hashed_name, modified};
use super::toolchain::{rustc, TARGET};
use super::{project_root, scratch, write, Compilation, NotBuilt, Program};

/// What cargo builds for us, and no judge has.
const LOCAL_LIBRARIES: [&str; 3] = ["simple_games", "encoding_rs", "rustc_lexer"];

const AS_ON_A_JUDGE: [&str; 3] = ["-O", "--cfg", "ONLINE_JUDGE"];
const ONLINE_JUDGE: (&str, &str) = ("ONLINE_JUDGE", "1");

static VERSION: LazyLock<Result<String, NotBuilt>> = LazyLock::new(|| succeed(rustc().arg("-vV")));

#[derive(Clone, Copy, PartialEq)]
pub enum Warnings {
    Allowed,
    Denied,
}

#[derive(Clone)]
pub struct RustText<'a> {
    /// What errors call the text.
    pub path: &'a str,
    pub text: String,
    /// The name of the file that rustc is given. It is not the user's name for it, as on a judge.
    pub file: &'a str,
    /// They are tried in this order.
    pub editions: &'a [&'static str],
    pub warnings: Warnings,
    pub libraries: Vec<Library>,
    /// More arguments and environment variables for rustc.
    pub arguments: Vec<&'a str>,
    pub variables: Vec<(&'a str, &'a str)>,
    /// One binary is kept for each path, list of editions and kind of text.
    pub kind: String,
}

pub struct Compiled {
    pub program: Program,
    pub edition: &'static str,
}

impl<'a> RustText<'a> {
    /// With no crates, optimised, and with `ONLINE_JUDGE` defined.
    pub fn new(path: &'a str, text: String, editions: &'a [&'static str]) -> Self {
        Self {
            path,
            text,
            file: "pasted_text.rs",
            editions,
            warnings: Warnings::Allowed,
            libraries: Vec::new(),
            arguments: AS_ON_A_JUDGE.into(),
            variables: vec![ONLINE_JUDGE],
            kind: String::new(),
        }
    }

    /// Rustc is run only if the binary that is kept was made of another text, or in another way.
    pub fn compile(&self) -> Result<Compiled, NotBuilt> {
        // Two checkouts may share the target folder.
        let slot = hashed_name((project_root(), self.path, self.editions, &self.kind));
        let recipe = (format!("{:?}", self.compilers()), VERSION.clone()?, self.build_times());
        let stem = scratch().join("rust").join(slot).join(hashed_name((recipe, &self.text)));
        let binary_in =
            |edition: &str| PathBuf::from(format!("{}_{edition}{EXE_SUFFIX}", stem.display()));

        let kept = self.editions.iter().copied().find(|edition| binary_in(edition).exists());
        let edition = match kept {
            Some(edition) => edition,
            None => {
                // It is compiled in a temporary folder, since two processes may compile it at once.
                let (workshop, edition) = self.run_rustc_or_blame_it()?;
                put_in_place(&workshop.binary(), &binary_in(edition))?;
                edition
            }
        };
        let program = Program::new(binary_in(edition)).run_as_a_file();
        Ok(Compiled { program: program.variable(ONLINE_JUDGE.0, ONLINE_JUDGE.1), edition })
    }

    /// A compile error is the text's own only if rustc takes a minimal program.
    fn run_rustc_or_blame_it(&self) -> Result<(Compilation, &'static str), NotBuilt> {
        let built = self.run_rustc();
        if let Err(NotBuilt::Refused(_)) = built {
            let minimal = Self { text: "fn main() {}".into(), ..self.clone() };
            if let Err(NotBuilt::Refused(error)) = minimal.run_rustc() {
                return Err(fails_too("the compiler", &error.message()).into());
            }
        }
        built.map_err(|refusal| refusal.with_the_name(self.file, Path::new(self.path)))
    }

    fn run_rustc(&self) -> Result<(Compilation, &'static str), NotBuilt> {
        let mut compilation = Compilation::start(COMPILING_TIME)?;
        let folder = compilation.folder.path().to_owned();
        write(&folder.join(self.file), &self.text)?;
        let mut compilers = self.compilers();
        for rustc in &mut compilers {
            rustc.current_dir(&folder);
        }
        let taken_by = compilation.first_to_succeed(compilers)?;

        let own_file = fs::canonicalize(folder.join(self.file)).ok();
        for source in listed_sources(&folder.join("main.d")).unwrap_or_default() {
            if fs::canonicalize(folder.join(&source)).ok() != own_file {
                return Err(NotBuilt::refused(format!(
                    "error: the text makes rustc read {source:?}, and no judge has that file"
                )));
            }
        }
        Ok((compilation, self.editions[taken_by]))
    }

    /// A command for each edition, with none of the variables that cargo has set for us.
    fn compilers(&self) -> Vec<Command> {
        let mut compilers = Vec::new();
        for edition in self.editions {
            let mut rustc = on_a_file(Path::new(self.file), edition, self.warnings);
            rustc.arg("--emit=link,dep-info").args(&self.arguments);
            link(&mut rustc, &self.libraries);
            for (variable, _) in env::vars_os().filter(|(variable, _)| is_cargos(variable)) {
                rustc.env_remove(variable);
            }
            rustc.envs(self.variables.iter().copied());
            compilers.push(rustc);
        }
        compilers
    }

    fn build_times(&self) -> Vec<Option<SystemTime>> {
        self.libraries
            .iter()
            .flat_map(|library| &library.files)
            .map(|file| modified(file))
            .collect()
    }
}

fn is_cargos(variable: &OsStr) -> bool {
    let name = variable.to_string_lossy();
    (name.starts_with("CARGO_") && name != "CARGO_HOME") || name == "SIMPLE_GAMES_ROOT"
}

/// Moves a new binary to where it is kept, and removes those that were made of earlier texts.
fn put_in_place(built: &Path, binary: &Path) -> Result<(), String> {
    let folder = binary.parent().expect("a file has a folder");
    for earlier in fs::read_dir(folder).into_iter().flatten().flatten() {
        if earlier.path() != binary {
            fs::remove_file(earlier.path()).ok();
        }
    }
    match fs::create_dir_all(folder).and_then(|()| fs::rename(built, binary)) {
        Err(error) if !binary.exists() => Err(format!("cannot write {binary:?}: {error}")),
        _ => Ok(()),
    }
}

/// The command for a user's file where it lies.
pub(super) fn with_crates(file: &Path, edition: &str, crates: &[Library]) -> Command {
    let mut rustc = on_a_file(file, edition, Warnings::Allowed);
    rustc.args(AS_ON_A_JUDGE).envs([ONLINE_JUDGE]);
    link(&mut rustc, crates);
    rustc
}

/// On Windows it is the linker that gives a program its stack.
fn on_a_file(file: &Path, edition: &str, warnings: Warnings) -> Command {
    let mut rustc = rustc();
    rustc.arg(file).args(["--crate-name", "main", "--edition", edition]);
    rustc.arg(if warnings == Warnings::Denied { "-Dwarnings" } else { "-Awarnings" });
    let stack = Program::STACK_MEGABYTES << 20;
    if cfg!(all(windows, target_env = "msvc")) {
        rustc.arg(format!("-Clink-arg=/STACK:{stack}"));
    } else if cfg!(windows) {
        rustc.arg(format!("-Clink-arg=-Wl,--stack,{stack}"));
    }
    rustc
}

/// Proconio, itertools and all that they depend on.
pub fn crates_of_a_judge(profile: Profile) -> Result<Vec<Library>, String> {
    let mut libraries = libraries(profile)?;
    libraries.retain(|library| !LOCAL_LIBRARIES.contains(&library.name.as_str()));
    Ok(libraries)
}

pub fn link(rustc: &mut Command, libraries: &[Library]) {
    if libraries.is_empty() {
        return;
    }
    if let Some(target) = &*TARGET {
        rustc.args(["--target", target]);
    }
    for Library { name, files } in libraries {
        for file in files {
            rustc.arg("--extern").arg(format!("{name}={}", file.display()));
            rustc.arg("-L").arg(format!("dependency={}", file.parent().unwrap().display()));
        }
    }
}
