//! Compiles one source file the way a judge does: by bare `rustc -O`, in a folder under `target`.

use std::env::{self, consts::EXE_SUFFIX};
use std::fs;
use std::path::PathBuf;
use std::process::Command;
use std::sync::LazyLock;

use itertools::Itertools;

use crate::judge::{project_root, scratch, Program};

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Build {
    /// With `src/no_crates.rs` appended, in this edition.
    NoCrates(&'static str),
    /// As on AtCoder: in edition 2024, with the dependencies of our `Cargo.toml`.
    WithCrates,
    /// As a binary of this project would be, on the local reader.
    Local,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Standard {
    /// A user's solution, in which warnings are no fault.
    Lenient,
    Strict,
    /// A program of the tests' own. It is strict too, but not worth optimising.
    Fixture,
}

/// With LF, whatever the checkout has.
pub fn read(path: &str) -> String {
    let text = fs::read_to_string(project_root().join(path));
    text.unwrap_or_else(|error| panic!("{path}: {error}")).replace("\r\n", "\n")
}

pub fn solution(problem: &str) -> String {
    let is_folder = project_root().join("src/bin").join(problem).join("main.rs").exists();
    read(&format!("src/bin/{problem}{}.rs", if is_folder { "/main" } else { "" }))
}

pub fn paste(source: &str) -> String {
    source.to_owned() + &read("src/no_crates.rs")
}

/// Compiles a program of the tests' own, which must compile.
pub fn fixture(name: &str, source: &str, build: Build) -> Program {
    let compiled = compile(&format!("fixture_{name}"), source, build, Standard::Fixture);
    compiled.unwrap_or_else(|error| panic!("{name}, {build:?}: {error}"))
}

/// The program, or the compiler's first error. Builds that may run at once need different names.
pub fn compile(
    name: &str,
    source: &str,
    build: Build,
    standard: Standard,
) -> Result<Program, String> {
    let (place, edition, text) = match build {
        Build::NoCrates(edition) => (edition, edition, paste(source)),
        Build::WithCrates => ("crates", "2024", source.to_owned()),
        Build::Local => ("local", "2021", source.to_owned()),
    };
    let folder = scratch().join(place).join(name);
    // The local layout is the one that none of our own binaries has.
    let file = format!("src/bin/{name}{}.rs", if build == Build::Local { "/main" } else { "" });
    let binary = folder.join(format!("main{EXE_SUFFIX}"));
    let mut rustc = rustc();
    rustc.current_dir(&folder).args([&file, "--crate-name", "main", "--edition", edition]);
    rustc.args(match standard {
        Standard::Lenient => ["-O", "-Awarnings"],
        Standard::Strict => ["-O", "-Dwarnings"],
        Standard::Fixture => ["-Copt-level=0", "-Dwarnings"],
    });
    let mut recipe = format!("{}{text}", *RUSTC_VERSION);
    if !matches!(build, Build::NoCrates(_)) {
        rustc.args(TARGET.iter().flat_map(|target| ["--target", target]));
        for library in LIBRARIES.as_ref()? {
            let stem = library.file_stem().unwrap().to_string_lossy();
            let name = stem.strip_prefix("lib").unwrap_or(&stem).split('-').next().unwrap();
            if build == Build::Local || name != "simple_games" {
                rustc.arg("--extern").arg(format!("{name}={}", library.display()));
                rustc.arg("-L").arg(format!("dependency={}", library.parent().unwrap().display()));
                recipe += &format!("{:?}", library.metadata().and_then(|file| file.modified()));
            }
        }
    }
    if build == Build::Local {
        rustc.args(["--cfg", "feature=\"local\""]).env("CARGO_BIN_NAME", name);
        rustc.env("CARGO_MANIFEST_DIR", &folder).env("CARGO_PKG_VERSION", "0.0.0");
    }

    // All that decides the result is kept beside it, so that nothing is compiled twice.
    let (recipe, stamp) = (format!("{rustc:?}\n{recipe}"), folder.join("built_from"));
    if !(binary.exists() && fs::read_to_string(&stamp).is_ok_and(|last| last == recipe)) {
        fs::create_dir_all(folder.join(&file).parent().unwrap()).unwrap();
        fs::write(&stamp, "").and_then(|()| fs::write(folder.join(&file), text)).unwrap();
        succeed(&mut rustc)?;
        fs::write(&stamp, recipe).unwrap();
    }
    Ok(Program::binary(binary).strict(standard != Standard::Lenient))
}

fn rustc() -> Command {
    Command::new(env::var_os("RUSTC").unwrap_or("rustc".into()))
}

static RUSTC_VERSION: LazyLock<String> = LazyLock::new(|| succeed(rustc().arg("-vV")).unwrap());

/// The target that cargo was told to build for, if any: it shows in the name of a folder.
static TARGET: LazyLock<Option<String>> = LazyLock::new(|| {
    let targets = succeed(rustc().args(["--print", "target-list"])).unwrap();
    targets.lines().find(|target| scratch().parent().unwrap().ends_with(target)).map(String::from)
});

/// Our library and all that it depends on. Cargo has built them for the tests, and only says where.
static LIBRARIES: LazyLock<Result<Vec<PathBuf>, String>> = LazyLock::new(|| {
    let mut cargo = Command::new(env!("CARGO"));
    cargo.current_dir(project_root()).args([
        "build",
        "--lib",
        "--offline",
        "--message-format=json",
    ]);
    cargo.args(TARGET.iter().flat_map(|target| ["--target", target]));
    cargo.arg("--target-dir").arg(scratch().ancestors().nth(1 + TARGET.iter().len()).unwrap());
    cargo.args((!cfg!(debug_assertions)).then_some("--release"));
    cargo.args((!simple_games::IS_LOCAL).then_some("--no-default-features"));
    let json = succeed(&mut cargo)?.replace(r"\\", r"\u005c").replace(r#"\""#, r"\u0022");
    let strings = json.split('"').filter_map(|string| escape8259::unescape(string).ok());
    let is_library = |path: &PathBuf| {
        path.extension().is_some_and(|it| it == "rlib" || it == env::consts::DLL_EXTENSION)
    };
    Ok(strings.map(PathBuf::from).filter(is_library).collect())
});

/// What the command printed, or its first error.
fn succeed(command: &mut Command) -> Result<String, String> {
    let output = command.output().map_err(|error| format!("{command:?}: {error}"))?;
    if output.status.success() {
        return Ok(String::from_utf8_lossy(&output.stdout).into_owned());
    }
    let stderr = String::from_utf8_lossy(&output.stderr);
    let mut lines = stderr.lines().skip_while(|line| !line.starts_with("error"));
    let first = lines.next().unwrap_or(&stderr);
    let rest = lines.take_while(|line| !line.is_empty() && !line.starts_with("error")).join("\n");
    Err(format!("{first}\n{rest}"))
}
