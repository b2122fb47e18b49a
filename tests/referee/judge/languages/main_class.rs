//! Picks the class that runs, from those that javac has made of one file.

use std::fs;
use std::path::{Path, MAIN_SEPARATOR};

use cafebabe::{parse_class_with_options, ClassAccessFlags, ClassFile, MethodAccessFlags};
use cafebabe::{MethodInfo, ParseOptions};
use walkdir::WalkDir;

use super::java;

/// From this version of the class file, which is Java 25's, `main` need not be public or static,
/// and may have no parameters.
const PLAIN_MAIN_VERSION: u16 = 69;

const TAKES_ARGUMENTS: &str = "([Ljava/lang/String;)V";
const TAKES_NONE: &str = "()V";

/// Of the classes that `java` can start, the preferred one, or else `Main`, or else any. One with a
/// `main(String[])` is then the safer guess.
pub(super) fn main_class(folder: &Path, preferred: &str) -> Option<String> {
    let files = class_files_in(folder);
    let mut classes = Vec::new();
    for (_, bytes) in &files {
        classes
            .extend(parse_class_with_options(bytes, ParseOptions::default().parse_bytecode(false)));
    }

    let mut candidates = Vec::new();
    for class in &classes {
        let mut mains = methods_of(class, &classes);
        mains.retain(|method| can_start(class, method));
        if !mains.is_empty() {
            let takes_arguments = mains.iter().any(|main| !main.descriptor.parameters.is_empty());
            candidates.push((class.this_class.replace('/', "."), takes_arguments));
        }
    }
    // A class of a newer Java may be beyond the parser, and may pass its `main` on to an heir.
    if classes.len() < files.len() {
        for (name, _) in files.iter().filter(|(name, _)| java_would_start(name, folder)) {
            candidates.push((name.clone(), false));
        }
    }
    // The least rank wins, and `false` is less than `true`.
    let rank = |(name, takes_arguments): &(String, bool)| {
        let own_name = name.rsplit('.').next().unwrap_or(name);
        (own_name != preferred, own_name != "Main", !takes_arguments, name.len(), name.clone())
    };
    candidates.into_iter().min_by_key(rank).map(|(name, _)| name)
}

/// Each with the name of its class.
fn class_files_in(folder: &Path) -> Vec<(String, Vec<u8>)> {
    let mut files = Vec::new();
    for entry in WalkDir::new(folder).into_iter().flatten() {
        let path = entry.path().strip_prefix(folder).unwrap_or(entry.path()).to_string_lossy();
        if let (Some(name), Ok(bytes)) = (path.strip_suffix(".class"), fs::read(entry.path())) {
            files.push((name.replace(MAIN_SEPARATOR, "."), bytes));
        }
    }
    files
}

/// This is slower than the parser, and needs Java 9.
fn java_would_start(class: &str, folder: &Path) -> bool {
    let mut java = java::on_the_class(class, folder, &["--dry-run"]).command();
    java.output().is_ok_and(|output| output.status.success())
}

/// With those that it inherits from the other classes of its file.
fn methods_of<'a>(class: &'a ClassFile, classes: &'a [ClassFile]) -> Vec<&'a MethodInfo<'a>> {
    let mut methods = Vec::from_iter(&class.methods);
    for other in classes {
        if class.super_class.as_ref() == Some(&other.this_class) {
            methods.extend(methods_of(other, classes));
        } else if class.interfaces.contains(&other.this_class) {
            methods
                .extend(methods_of(other, classes).into_iter().filter(|method| !is_static(method)));
        }
    }
    methods
}

fn can_start(class: &ClassFile, method: &MethodInfo) -> bool {
    if method.name != "main" {
        return false;
    }
    let signature = method.descriptor.to_string();
    if class.major_version < PLAIN_MAIN_VERSION {
        let public_and_static = MethodAccessFlags::PUBLIC | MethodAccessFlags::STATIC;
        return signature == TAKES_ARGUMENTS && method.access_flags.contains(public_and_static);
    }
    [TAKES_ARGUMENTS, TAKES_NONE].contains(&signature.as_str())
        && !is_private(method)
        && (is_static(method) || can_be_made(class))
}

/// For an instance `main`, Java calls the constructor that has no parameters.
fn can_be_made(class: &ClassFile) -> bool {
    let mut constructors = class.methods.iter().filter(|method| method.name == "<init>");
    !class.access_flags.contains(ClassAccessFlags::ABSTRACT)
        && constructors.any(|method| method.descriptor.parameters.is_empty() && !is_private(method))
}

fn is_private(method: &MethodInfo) -> bool {
    method.access_flags.contains(MethodAccessFlags::PRIVATE)
}

fn is_static(method: &MethodInfo) -> bool {
    method.access_flags.contains(MethodAccessFlags::STATIC)
}
