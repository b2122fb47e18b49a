//! Compiles one source file the way a judge does, in a folder under `target`.

use std::env::{self, consts::EXE_SUFFIX};
use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;

use crate::judge::{project_root, Program};

#[derive(Clone, Copy, Debug)]
pub enum Build {
    /// With `src/no_crates.rs` appended, by bare `rustc -O` in this edition. Warnings fail it.
    NoCrates(&'static str),
    /// As the `main.rs` of a package that has only proconio and itertools.
    WithCrates,
    /// As a binary of this project would be, on the local reader.
    Local,
}

pub fn read(path: &str) -> String {
    fs::read_to_string(project_root().join(path)).unwrap_or_else(|error| panic!("{path}: {error}"))
}

pub fn solution(problem: &str) -> String {
    read(&format!("src/bin/{problem}.rs"))
}

pub fn paste(source: &str) -> String {
    source.to_owned() + &read("src/no_crates.rs")
}

/// Builds that may run at the same time need different names.
pub fn compile(name: &str, source: &str, build: Build) -> Program {
    let scratch = Path::new(env!("CARGO_TARGET_TMPDIR"));
    let name = match build {
        Build::NoCrates(edition) => format!("{name}_{edition}"),
        Build::WithCrates => format!("{name}_crates"),
        Build::Local => format!("{name}_local"),
    };
    let folder = scratch.join(&name);
    let binary = format!("{name}{EXE_SUFFIX}");
    if let Build::NoCrates(edition) = build {
        let file = write(folder.join("main.rs"), &paste(source));
        let mut rustc = Command::new(env::var_os("RUSTC").unwrap_or("rustc".into()));
        rustc.args(["-O", "-Dwarnings", "--edition", edition, "-o"]).arg(folder.join(&binary));
        succeed(rustc.arg(file));
        return Program::Binary(folder.join(binary));
    }

    let mut manifest = format!(
        "[workspace]\n[package]\nname = '{name}'\nedition = '2021'\n\
         [dependencies]\nproconio = '=0.5.0'\nitertools = '=0.14.0'\n"
    );
    if let Build::Local = build {
        let library = project_root().join("src/lib.rs");
        manifest += &format!("[lib]\nname = 'simple_games'\npath = {library:?}\n");
        manifest += "[features]\ndefault = ['local']\nlocal = []\n";
        write(folder.join(format!("src/bin/{name}.rs")), source);
    } else {
        write(folder.join("src/main.rs"), source);
    }
    write(folder.join("Cargo.toml"), &manifest);
    write(folder.join("Cargo.lock"), &read("Cargo.lock"));
    let target = scratch.join("target");
    let mut cargo = Command::new(env!("CARGO"));
    cargo.args(["build", "--release", "--offline", "--quiet", "--target-dir"]).arg(&target);
    succeed(cargo.current_dir(folder));
    Program::Binary(target.join("release").join(binary))
}

/// Leaves an unchanged file alone, so that cargo need not build it again.
fn write(path: PathBuf, text: &str) -> PathBuf {
    if fs::read_to_string(&path).ok().as_deref() != Some(text) {
        fs::create_dir_all(path.parent().unwrap()).and_then(|()| fs::write(&path, text)).unwrap();
    }
    path
}

fn succeed(command: &mut Command) {
    let output = command.output().unwrap_or_else(|error| panic!("{command:?}: {error}"));
    assert!(output.status.success(), "{command:?}\n{}", String::from_utf8_lossy(&output.stderr));
}
