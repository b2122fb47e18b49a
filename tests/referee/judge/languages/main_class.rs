//! Picks the class that runs, from those that javac has made of one file.

use std::fs;
use std::path::Path;

use cafebabe::{parse_class_with_options, ClassAccessFlags, ClassFile, MethodAccessFlags};
use cafebabe::{MethodInfo, ParseOptions};
use walkdir::WalkDir;

/// From this version of the class file, which is Java 25's, `main` need not be public or static,
/// and may have no parameters.
const PLAIN_MAIN_VERSION: u16 = 69;

const TAKES_ARGUMENTS: &str = "([Ljava/lang/String;)V";
const TAKES_NONE: &str = "()V";

/// Of the classes that `java` can start, the preferred one, or else `Main`, or else any. One with a
/// `main(String[])` is then the safer guess.
pub(super) fn main_class(folder: &Path, preferred: &str) -> Result<Option<String>, String> {
    let files = class_files_in(folder);
    let mut classes = Vec::new();
    for file in &files {
        let class = parse_class_with_options(file, ParseOptions::default().parse_bytecode(false));
        classes.push(class.map_err(|error| format!("cannot read a class file: {error}"))?);
    }

    let mut candidates = Vec::new();
    for class in &classes {
        let mut mains = methods_of(class, &classes);
        mains.retain(|method| can_start(class, method));
        if mains.is_empty() {
            continue;
        }
        let takes_arguments = mains.iter().any(|main| !main.descriptor.parameters.is_empty());
        let name = class.this_class.replace('/', ".");
        let own_name = name.rsplit('.').next().unwrap_or(&name);
        // The least rank wins, and `false` is less than `true`.
        let rank = (own_name != preferred, own_name != "Main", !takes_arguments, name.len());
        candidates.push((rank, name));
    }
    Ok(candidates.into_iter().min().map(|(_, name)| name))
}

fn class_files_in(folder: &Path) -> Vec<Vec<u8>> {
    let entries = WalkDir::new(folder).into_iter().flatten();
    let files = entries.filter(|entry| entry.path().extension() == Some("class".as_ref()));
    files.flat_map(|file| fs::read(file.path())).collect()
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
    let has_instances = !class.access_flags.contains(ClassAccessFlags::ABSTRACT);
    [TAKES_ARGUMENTS, TAKES_NONE].contains(&signature.as_str())
        && !method.access_flags.contains(MethodAccessFlags::PRIVATE)
        && (is_static(method) || has_instances)
}

fn is_static(method: &MethodInfo) -> bool {
    method.access_flags.contains(MethodAccessFlags::STATIC)
}
