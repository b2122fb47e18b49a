//! What differs between Windows and Unix. These tests need only rustc, and run on both.

use std::path::{Path, PathBuf};
use std::process::Command;

use referee::judge::cargo_builds::Profile;
use referee::judge::{
    expect_pass, judge, program_of, temporary_folder, write, Case, Limits, Shell,
};
use selftest::{assert_has, fixture, Reader, Tested};

const DEEP_RECURSION: &str = "fn depth(n: u32) -> u32 {
    let frame = std::hint::black_box([n; 100]);
    if n == 0 { 1 } else { depth(n - 1) + std::hint::black_box(frame)[0] - n }
}
fn main() { println!(\"{}\", depth(100_000)); }";

#[test]
fn what_we_compile_has_a_large_stack() -> Tested {
    expect_pass(&fixture("deep", DEEP_RECURSION, Reader::Real)?, &Case::new("", 1))?;
    let folder = temporary_folder()?;
    let file = folder.path().join("deep.rs");
    write(&file, DEEP_RECURSION)?;
    expect_pass(&program_of(&file, Profile::Own)?, &Case::new("", 1))?;
    Ok(())
}

/// The same flags link every binary of the project. A header says how much stack is reserved.
#[cfg(all(windows, target_pointer_width = "64"))]
#[test]
fn what_cargo_builds_has_a_large_stack() -> Tested {
    let image = std::fs::read(selftest::alias("").get_program())?;
    let header = u32::from_le_bytes(image[60..64].try_into()?) as usize;
    let reserved = u64::from_le_bytes(image[header + 96..header + 104].try_into()?);
    assert_eq!(reserved, 256 << 20);
    Ok(())
}

#[test]
fn the_time_limit_says_what_it_counts() -> Tested {
    let spins = fixture("spins", "fn main() { loop { std::hint::spin_loop() } }", Reader::Real)?;
    let failure = judge(&spins.within(Limits::new(Some(0.1), None)), &Case::new("", 1))?;
    let counted = if cfg!(unix) { "of CPU" } else { "on the clock" };
    assert_has(&failure.ok_or("it passed")?.headline(), &format!(" s {counted}, over 0.1 s)"));
    Ok(())
}

#[test]
fn every_case_has_an_empty_folder() -> Tested {
    let source = r#"fn main() {
        println!("{}", std::fs::read_dir(".").unwrap().count());
        std::fs::write("output.txt", "").unwrap();
    }"#;
    let program = fixture("litters", source, Reader::Real)?;
    for _ in 0..2 {
        expect_pass(&program, &Case::new("", 0))?;
    }
    Ok(())
}

/// The program writes so many bytes to a file, or for ever, and goes on past any error.
#[test]
fn the_limit_on_output_holds_for_a_file() -> Tested {
    let source = r#"fn main() {
        use std::io::Write;
        let bytes = std::io::read_to_string(std::io::stdin()).unwrap().parse().ok();
        let mut file = std::fs::File::create("log").unwrap();
        while file.write_all(&vec![0; bytes.unwrap_or(1 << 20)]).is_err() || bytes.is_none() {}
        println!();
    }"#;
    let program = fixture("fills_a_file", source, Reader::Real)?;
    let headline = |bytes: &str| -> Tested<Option<String>> {
        Ok(judge(&program, &Case::new(bytes, ""))?.map(|failure| failure.headline()))
    };
    let flooded = Some("output limit (over 32 MB in a file)".to_owned());
    assert_eq!(headline("for ever")?, flooded);
    assert_eq!(headline("33554433")?, flooded);
    assert_eq!(headline("33554432")?, None);
    Ok(())
}

#[cfg(windows)]
#[test]
fn a_pattern_is_expanded() -> Tested {
    let project = selftest::Project::bare("x")?;
    project.add_sample("x", "1", "", "1")?;
    let program = fixture("one", "fn main() { println!(\"1\") }", Reader::Real)?;
    for file in ["[a]nn.exe", "[a]BOB.EXE", "cy.exe"] {
        project.add(file, std::fs::read(program.command().get_program())?)?;
    }
    let (code, lines) = project.run("judge x [a]*.exe --time-limit 9")?;
    assert!(code == 0 && lines.matches("passed 1 case").count() == 2, "{lines}");
    assert_has(&project.run("judge x *.py")?.1, "cannot read \"*.py\"");
    Ok(())
}

#[test]
fn commands_for_each_shell() {
    let mut command = Command::new(r"C:\it's\a.exe");
    command.arg("$x");
    let input = Path::new("my [1].in");
    assert_eq!(
        Shell::PowerShell.running(&command, input),
        r"Get-Content -LiteralPath 'my [1].in' | & 'C:\it''s\a.exe' '$x'"
    );
    let words = shlex::split(&Shell::Posix.running(&command, input)).unwrap();
    assert_eq!(words, [r"C:\it's\a.exe", "$x", "<", "my [1].in"]);

    let pairs = [["a", "b"], ["c", "d"]].map(|pair| pair.map(PathBuf::from));
    assert_eq!(
        Shell::PowerShell.copying(&pairs),
        "Copy-Item -LiteralPath 'a' 'b'; Copy-Item -LiteralPath 'c' 'd'"
    );
    assert_eq!(Shell::Posix.copying(&pairs), "cp a b && cp c d");
}

/// A bare name would be looked up in `PATH`.
#[cfg(unix)]
#[test]
fn paths_count_from_the_current_folder() -> Tested {
    let here = std::env::current_dir()?;
    let line = Shell::Posix.running(&Command::new(here.join("a")), &here.join("samples/1.in"));
    assert_eq!(line, "./a < samples/1.in");
    Ok(())
}
