//! Makes a program of a user's file, as a judge would: optimised, and with `ONLINE_JUDGE` defined.

use std::env::consts::EXE_SUFFIX;
use std::fs;
use std::path::{self, Path, PathBuf};
use std::process::Command;

use walkdir::WalkDir;

use super::cargo::Profile;
use super::compiler::succeed;
use super::places::hashed_name;
use super::{rustc, scratch, write, NotBuilt, Program};

const PYTHON: &str = if cfg!(windows) { "python" } else { "python3" };
const C_FLAGS: [&str; 3] = ["-O2", "-w", "-DONLINE_JUDGE"];

/// `profile` is that of the crates which a Rust file gets.
pub fn program_of(file: &Path, profile: Profile) -> Result<Program, NotBuilt> {
    let whole_path = path::absolute(file).map_err(|error| format!("{file:?}: {error}"))?;
    let extension = file.extension().unwrap_or_default().to_string_lossy().to_lowercase();
    let compiler = match extension.as_str() {
        "c" => c_family("gcc", "-std=gnu17", file),
        "cpp" | "cc" | "cxx" => c_family("g++", "-std=gnu++20", file),
        "rs" => rust(file, profile)?,
        "java" => return java(file, &build_folder(&whole_path)?),
        "py" => return python(file, &build_folder(&whole_path)?),
        _ => return Ok(Program::new(whole_path)),
    };
    native(compiler, &build_folder(&whole_path)?)
}

/// An empty folder under `target`, which is this file's alone.
fn build_folder(whole_path: &Path) -> Result<PathBuf, String> {
    let folder = scratch().join("judged").join(hashed_name(whole_path));
    fs::remove_dir_all(&folder).ok();
    fs::create_dir_all(&folder).map_err(|error| format!("cannot make {folder:?}: {error}"))?;
    Ok(folder)
}

fn c_family(compiler: &str, standard: &str, file: &Path) -> Command {
    let mut command = Command::new(compiler);
    command.arg(standard).args(C_FLAGS).arg(file).arg("-lm");
    command
}

fn rust(file: &Path, profile: Profile) -> Result<Command, NotBuilt> {
    let mut command = rustc::with_crates(file, profile)?;
    command.args(["--cfg", "ONLINE_JUDGE"]);
    Ok(command)
}

fn native(mut compiler: Command, folder: &Path) -> Result<Program, NotBuilt> {
    let binary = folder.join(format!("main{EXE_SUFFIX}"));
    succeed(compiler.arg("-o").arg(&binary))?;
    Ok(Program::new(binary))
}

/// Compiling only finds a syntax error. What runs is the file itself.
fn python(file: &Path, folder: &Path) -> Result<Program, NotBuilt> {
    let mut compiler = Command::new(PYTHON);
    succeed(compiler.args(["-m", "py_compile"]).arg(file).env("PYTHONPYCACHEPREFIX", folder))?;
    Ok(Program::new(PYTHON).argument(file))
}

/// Java wants a file to be named for its public class, so what is compiled is a copy.
fn java(file: &Path, folder: &Path) -> Result<Program, NotBuilt> {
    let source = fs::read(file).map_err(|error| format!("cannot read {file:?}: {error}"))?;
    let copy = match public_class(&String::from_utf8_lossy(&source)) {
        Some(class) => format!("{class}.java"),
        None => "Main.java".into(),
    };
    write(&folder.join(&copy), source)?;
    let mut compiler = Command::new("javac");
    succeed(compiler.current_dir(folder).args([
        "-encoding",
        "UTF-8",
        "-nowarn",
        "-d",
        ".",
        &copy,
    ]))?;
    let Some(class) = main_class(folder) else {
        return Err(NotBuilt::CompileError("error: no class has a `main(String[])`".into()));
    };
    let java = Program::new("java").argument("-Xss256m").argument("-DONLINE_JUDGE=true");
    Ok(java.argument("-cp").argument(folder).argument(class))
}

fn public_class(source: &str) -> Option<String> {
    let code = source.lines().filter(|line| !line.trim_start().starts_with(['/', '*']));
    let is_separator = |letter: char| !letter.is_alphanumeric() && letter != '_';
    let mut words = code.flat_map(|line| line.split(is_separator)).collect::<Vec<_>>();
    words.retain(|&word| !word.is_empty() && word != "final");
    let declaration = words.windows(3).find(|three| three[..2] == ["public", "class"])?;
    Some(declaration[2].to_owned())
}

/// A class file holds the name and the signature of each method as plain text.
fn main_class(folder: &Path) -> Option<String> {
    let mut candidates = Vec::new();
    for entry in WalkDir::new(folder).into_iter().flatten() {
        let Ok(bytes) = fs::read(entry.path()) else { continue };
        let text = String::from_utf8_lossy(&bytes);
        if text.contains("\0\u{4}main") && text.contains("([Ljava/lang/String;)V") {
            let class = entry.path().strip_prefix(folder).ok()?.with_extension("");
            candidates.push(class.to_string_lossy().replace(path::MAIN_SEPARATOR, "."));
        }
    }
    candidates.into_iter().min_by_key(|class| (class != "Main", class.len()))
}
