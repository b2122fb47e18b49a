//! Compiles and runs Java, whose file must be named for its class and whose heap needs a size.

use std::fs;
use std::path::{self, Path};
use std::process::Command;

use walkdir::WalkDir;

use super::compiler::succeed;
use super::{decode, write, NotBuilt, Program, Run};

/// The locale is the same on every machine, so that 0.5 is never printed as `0,5`.
const FLAGS: [&str; 7] = [
    "-XX:+UseSerialGC",
    "-XX:+ExitOnOutOfMemoryError",
    "-Xss256m",
    "-Duser.language=en",
    "-Duser.country=US",
    "-Dfile.encoding=UTF-8",
    "-DONLINE_JUDGE=true",
];

/// In English, since we read its messages, and tuned for a run of under a second.
const COMPILER_FLAGS: [&str; 3] =
    ["-J-Duser.language=en", "-J-XX:TieredStopAtLevel=1", "-J-XX:+UseSerialGC"];

/// What is compiled is a copy in `folder`, in UTF-8 and under the name that javac asks for.
pub(super) fn compile(file: &Path, folder: &Path) -> Result<Program, NotBuilt> {
    let source = fs::read(file).map_err(|error| format!("cannot read {file:?}: {error}"))?;
    let source = decode(&source);
    let mut name = file.file_stem().unwrap_or_default().to_string_lossy().into_owned();
    if let Err(refusal) = javac(&source, &name, folder) {
        let Some(public_class) = name_asked_for(&refusal) else {
            return Err(refusal);
        };
        name = public_class;
        javac(&source, &name, folder)?;
    }
    let Some(class) = main_class(folder, &name) else {
        return Err(NotBuilt::CompileError("error: no class has a `main(String[])`".into()));
    };
    let mut java = Program::new("java");
    java.is_java = true;
    for flag in FLAGS {
        java = java.argument(flag);
    }
    Ok(java.argument("-cp").argument(folder).argument(class))
}

fn javac(source: &str, name: &str, folder: &Path) -> Result<String, NotBuilt> {
    let copy = format!("./{name}.java");
    write(&folder.join(&copy), source)?;
    let mut javac = Command::new("javac");
    javac.current_dir(folder).args(COMPILER_FLAGS);
    succeed(javac.args(["-encoding", "UTF-8", "-nowarn", "-d", ".", &copy]))
}

/// As in "class Solution is public, should be declared in a file named Solution.java".
fn name_asked_for(refusal: &NotBuilt) -> Option<String> {
    let message = refusal.to_string();
    let (_, rest) = message.split_once("should be declared in a file named ")?;
    let (name, _) = rest.split_once(".java")?;
    Some(name.to_owned())
}

/// Of the classes with a `main`, the one that is named as the file, or else `Main`, or else any.
fn main_class(folder: &Path, file_name: &str) -> Option<String> {
    let classes = classes_with_a_main(folder);
    for wanted in [file_name, "Main"] {
        for class in &classes {
            let without_its_package = class.rsplit('.').next();
            if without_its_package == Some(wanted) {
                return Some(class.clone());
            }
        }
    }
    classes.into_iter().min_by_key(String::len)
}

/// A class file holds the name and the signature of each method as plain text.
fn classes_with_a_main(folder: &Path) -> Vec<String> {
    let mut classes = Vec::new();
    for entry in WalkDir::new(folder).sort_by_file_name().into_iter().flatten() {
        let Ok(bytes) = fs::read(entry.path()) else { continue };
        let text = String::from_utf8_lossy(&bytes);
        if text.contains("\0\u{4}main") && text.contains("([Ljava/lang/String;)V") {
            let class = entry.path().strip_prefix(folder).unwrap().with_extension("");
            classes.push(class.to_string_lossy().replace(path::MAIN_SEPARATOR, "."));
        }
    }
    classes
}

/// Left alone, Java sizes its heap by the machine, and lets garbage fill it. With these the heap
/// starts small, grows only for what is alive, and can give most of the limit to one array.
pub(super) fn heap_flags(limit_megabytes: f64) -> Vec<String> {
    if limit_megabytes.is_infinite() {
        return Vec::new();
    }
    let most = limit_megabytes.clamp(16.0, 16_384.0) as u64;
    vec![format!("-Xmn{}m", most / 8), format!("-Xms{}m", most / 4), format!("-Xmx{most}m")]
}

pub(super) fn ran_out_of_heap(run: &Run) -> bool {
    if run.exit_code() == Some(0) {
        return false;
    }
    (run.stdout_text() + &run.stderr_text()).contains("java.lang.OutOfMemoryError")
}
