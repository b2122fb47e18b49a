//! Compiles and runs Java, whose file must be named for its class and whose heap needs a size.

use std::fs;
use std::path::Path;
use std::process::Command;

use super::main_class::{class_files_in, main_class};
use super::{read_source, Compilation, NotBuilt};
use crate::judge::tuning::{set_the_environment, with_absolute_paths};
use crate::judge::{decode, write, Program, Run};

/// The locale and the encoding are the same on every machine, so 0.5 is never printed as `0,5`.
const FLAGS: [&str; 10] = [
    "-XX:+UseSerialGC",
    "-XX:+ExitOnOutOfMemoryError",
    "-Xss256m",
    "-Duser.language=en",
    "-Duser.country=US",
    "-Dfile.encoding=UTF-8",
    "-Dstdin.encoding=UTF-8",
    "-Dstdout.encoding=UTF-8",
    "-Dstderr.encoding=UTF-8",
    "-DONLINE_JUDGE=true",
];

/// In English, since we read its messages, and tuned for a run of under a second.
const COMPILER_FLAGS: [&str; 3] =
    ["-J-Duser.language=en", "-J-XX:TieredStopAtLevel=1", "-J-XX:+UseSerialGC"];

/// Which classes javac writes. A library may be a source file, and its `main` is never the program.
const ONLY_ITS_OWN: &str = "-implicit:none";
const WITH_ITS_LIBRARIES: &str = "-implicit:class";

/// Java reads paths in the encoding of the locale, which with `LANG` unset has only ASCII.
const LOCALE: &str = "C.UTF-8";

/// What is compiled is a copy, in UTF-8. It is called `Main.java` unless javac asks for another
/// name: a file with no class gives its name to one, which `1475A` could not be.
pub(super) fn compile(file: &Path, compilation: &mut Compilation) -> Result<Program, NotBuilt> {
    let source = String::from_utf8_lossy(&decode(&read_source(file)?)).into_owned();
    let mut public_class = None;
    let mut compiled = javac(&source, "Main", ONLY_ITS_OWN, compilation);
    if let Some(name) = compiled.as_ref().err().and_then(name_asked_for) {
        compiled = javac(&source, &name, ONLY_ITS_OWN, compilation);
        public_class = Some(name);
    }
    let name = public_class.as_deref().unwrap_or("Main");
    let own_classes = class_files_in(compilation.folder.path());
    if compiled.is_ok() && with_absolute_paths("CLASSPATH").is_some() {
        compiled = javac(&source, name, WITH_ITS_LIBRARIES, compilation);
    }
    compiled.map_err(|refusal| refusal.with_the_name(&format!("./{name}.java"), file))?;

    let file_name = file.file_stem().unwrap_or_default().to_string_lossy().into_owned();
    let preferred = match public_class {
        Some(name) => name,
        None if declares_a_public_main(&source) => "Main".into(),
        None => file_name,
    };
    let Some(class) = main_class(&own_classes, compilation.folder.path(), &preferred) else {
        return Err(NotBuilt::refused("error: no class has a `main(String[])`"));
    };
    Ok(on_the_class(&class, compilation.folder.path(), &FLAGS))
}

pub(super) fn on_the_class(class: &str, folder: &Path, flags: &[&str]) -> Program {
    let mut java = Program::new("java").variable("LC_ALL", LOCALE).run_as_a_file();
    java.is_java = true;
    for flag in flags {
        java = java.argument(flag);
    }
    // The flag would hide the user's libraries, with which javac has compiled the file.
    let mut class_path = folder.as_os_str().to_owned();
    if let Some(libraries) = with_absolute_paths("CLASSPATH") {
        class_path.push(if cfg!(windows) { ";" } else { ":" });
        class_path.push(libraries);
    }
    java.argument("-cp").argument(class_path).argument(class)
}

fn javac(
    source: &str,
    name: &str,
    classes: &str,
    compilation: &mut Compilation,
) -> Result<(), NotBuilt> {
    let copy = format!("./{name}.java");
    write(&compilation.folder.path().join(&copy), source)?;
    let mut javac = Command::new("javac");
    set_the_environment(&mut javac);
    javac.current_dir(&compilation.folder).env("LC_ALL", LOCALE).args(COMPILER_FLAGS);
    javac.args(["-encoding", "UTF-8", "-nowarn", classes, "-d", ".", &copy]);
    let compiled = compilation.first_to_succeed(vec![javac]);
    // The next try would take this copy for the source of a class of its name.
    fs::remove_file(compilation.folder.path().join(copy)).ok();
    compiled.map(drop)
}

/// Such as `public final class Main`, which javac has then taken with no word.
fn declares_a_public_main(source: &str) -> bool {
    let words = source.split(|letter: char| !letter.is_alphanumeric() && letter != '_');
    let words = Vec::from_iter(words.filter(|word| !["", "final", "strictfp"].contains(word)));
    words.windows(3).any(|words| words == ["public", "class", "Main"])
}

/// As in "class Solution is public, should be declared in a file named Solution.java".
fn name_asked_for(refusal: &NotBuilt) -> Option<String> {
    let message = refusal.to_string();
    let (_, rest) = message.split_once("should be declared in a file named ")?;
    let (name, _) = rest.split_once(".java")?;
    Some(name.to_owned())
}

/// Left alone, Java sizes its heap by the machine, and lets garbage fill it. With these the heap
/// starts small, grows only for what is alive, and can give most of the limit to one array.
pub(in crate::judge) fn heap_flags(limit_megabytes: f64) -> Vec<String> {
    let most = limit_megabytes.clamp(16.0, 16_384.0) as u64;
    vec![format!("-Xmn{}m", most / 8), format!("-Xms{}m", most / 4), format!("-Xmx{most}m")]
}

pub(in crate::judge) fn ran_out_of_heap(run: &Run) -> bool {
    if run.exit_code() == Some(0) {
        return false;
    }
    (run.stdout_text() + &run.stderr_text()).contains("java.lang.OutOfMemoryError")
}
