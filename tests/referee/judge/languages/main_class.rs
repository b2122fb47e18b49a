//! Picks the class that runs, from those that javac has made of one file.
//!
//! We look only for `public static void main(String[])` ourselves, which is quick and works with any
//! Java. About the other kinds of `main`, and about a class that we cannot parse, we ask Java.

use std::fs;
use std::path::{Path, MAIN_SEPARATOR};

use cafebabe::{parse_class_with_options, ClassFile, MethodAccessFlags, MethodInfo, ParseOptions};
use walkdir::WalkDir;

use super::java;

/// Of the classes that `java` can start, the preferred one, or else `Main`, or else any. One with the
/// usual `main` is then the safer guess.
pub(super) fn main_class(
    files: &[(String, Vec<u8>)],
    folder: &Path,
    preferred: &str,
) -> Option<String> {
    let (mut classes, mut options) = (Vec::new(), ParseOptions::default());
    options.parse_bytecode(false);
    for (_, bytes) in files {
        classes.extend(parse_class_with_options(bytes, &options));
    }

    let mut ranked = Vec::new();
    for (name, _) in files {
        let own_name = name.rsplit('/').next().unwrap_or(name);
        let lacks_the_usual_main = !has_the_usual_main(name, &classes);
        // The least comes first, and `false` is less than `true`.
        let rank = (own_name != preferred, own_name != "Main", lacks_the_usual_main, name.len());
        ranked.push((rank, name.replace('/', "."), lacks_the_usual_main));
    }
    ranked.sort();
    for (_, name, lacks_the_usual_main) in ranked {
        if !lacks_the_usual_main || java_would_start(&name, folder) {
            return Some(name);
        }
    }
    None
}

/// Each with the name of its class, as class files spell it: `package/Class`.
pub(super) fn class_files_in(folder: &Path) -> Vec<(String, Vec<u8>)> {
    let mut files = Vec::new();
    for entry in WalkDir::new(folder).into_iter().flatten() {
        let path = entry.path().strip_prefix(folder).unwrap_or(entry.path()).to_string_lossy();
        if let (Some(name), Ok(bytes)) = (path.strip_suffix(".class"), fs::read(entry.path())) {
            files.push((name.replace(MAIN_SEPARATOR, "/"), bytes));
        }
    }
    files
}

/// It may inherit it from another class of its file.
fn has_the_usual_main(name: &str, classes: &[ClassFile]) -> bool {
    let Some(class) = classes.iter().find(|class| &*class.this_class == name) else {
        return false;
    };
    class.methods.iter().any(is_the_usual_main)
        || class.super_class.as_ref().is_some_and(|parent| has_the_usual_main(parent, classes))
}

fn is_the_usual_main(method: &MethodInfo) -> bool {
    method.name == "main"
        && method.descriptor.to_string() == "([Ljava/lang/String;)V"
        && method.access_flags.contains(MethodAccessFlags::PUBLIC | MethodAccessFlags::STATIC)
}

/// It runs none of the class's code. Java 8 lacks the flag, but has no other kind of `main` either.
fn java_would_start(class: &str, folder: &Path) -> bool {
    let mut java = java::on_the_class(class, folder, &["--dry-run"]).command();
    java.output().is_ok_and(|output| output.status.success())
}
