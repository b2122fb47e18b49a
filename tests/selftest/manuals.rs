//! Runs the examples in the README and the manuals.

use std::fs;

use itertools::Itertools;
use referee::catalog::Problem;
use referee::judge::{expect_pass, project_root, read, Case, Program};
use referee::kit::parts::Depth::Quick;
use referee::kit::registry::offers;
use referee::suites::input::{damaged, refusal, refused};
use referee::suites::problem_file::best_play_reaches_the_answer;
use referee::suites::sizes::sizes;
use referee::suites::why::reasons_hold;
use selftest::{
    assert_has, blocks, fixture, manual_pages, solution_of, stress, Project, Reader, Tested,
    ON_PROBLEM_FILES,
};

/// Each row of the manual's table of test sets is a sample.
#[test]
fn sample_names() -> Tested {
    let manual = read("tests/manual/samples.md")?;
    let rows = manual.lines().skip_while(|line| !line.starts_with("| From |")).skip(2);
    let (project, mut count) = (Project::bare("x")?, 0);
    for row in rows.take_while(|row| !row.is_empty()) {
        for cell in row.split('|').skip(2).take(2) {
            project.add(&format!("samples/x/{}", cell.trim().trim_matches('`')), "1")?;
        }
        count += 1;
    }
    assert_has(&project.run("judge x -- cat")?.1, &format!("passed {count} cases"));
    Ok(())
}

#[test]
fn starter() -> Tested {
    let source = &blocks("tests/manual/input.md", "rust")?[0];
    for reader in [Reader::Local, Reader::Real, Reader::Appended("2015")] {
        let program = fixture("starter", source, reader)?;
        expect_pass(&program, &Case::new("8", "Second"))?;
        expect_pass(&program, &Case::new("7", "First"))?;
        if reader == Reader::Local {
            assert_has(&refusal(&program.run(b"7 8")?)?, "an extra \"8\"");
        }
    }
    Ok(())
}

/// The problem `take_stones` with the first `offer!` that lists this part.
fn once_it_offers(part: &str) -> Problem {
    let mut steps = offers("problems", "selftest_take_stones").into_iter();
    Problem { name: "x".into(), offer: steps.find(|offer| offer.listed.contains(&part)).unwrap() }
}

fn short_stress(problem: &Problem, program: &Program) -> Result<(), String> {
    stress(problem, program, problem.random(Quick)?.into_iter().take(30).collect())
}

const WALK_THROUGH: &str = "tests/problems/README.md";

fn blocks_on_problem_files(language: &str) -> Tested<Vec<String>> {
    Ok(ON_PROBLEM_FILES.iter().map(|page| blocks(page, language)).flatten_ok().try_collect()?)
}

/// The block of Rust that has these words.
fn block_with(words: &str) -> Tested<String> {
    let block = blocks_on_problem_files("rust")?.into_iter().find(|block| block.contains(words));
    Ok(block.ok_or(format!("no block has {words:?}"))?)
}

/// But for the solutions, each block stands in a fixture, word for word.
#[test]
fn the_problem_files_are_fixtures() -> Tested {
    let mut fixtures = String::new();
    for folder in ["problems", "manual"] {
        for entry in fs::read_dir(project_root().join("tests/selftest/fixtures").join(folder))? {
            fixtures += &fs::read_to_string(entry?.path()).unwrap_or_default().replace('\r', "");
        }
    }
    let mut blocks = blocks_on_problem_files("rust")?;
    blocks.retain(|block| !block.contains("fn main"));
    assert_eq!(blocks.len(), 18);
    for block in blocks {
        assert!(fixtures.contains(&block), "{block}");
    }
    Ok(())
}

#[test]
fn kayles() -> Tested {
    let project = Project::bare("selftest_kayles")?;
    project.add_sample("selftest_kayles", "1", "5\n", "4\n")?;
    let solution = block_with("const VALUES")?;
    let right = fixture("kayles", &solution, Reader::Real)?;
    let (code, line) = project.run(&format!("judge selftest_kayles -- {right}"))?;
    assert!(code == 0 && line.contains(" only timed)"), "{line}");

    // Here the brute force has all the time that it needs.
    let buggy = fixture("kayles_bug", &solution.replace("% 12", "% 11"), Reader::Real)?;
    let problem = Problem::named("selftest_kayles");
    assert_has(
        &stress(&problem, &buggy, problem.small_invented(100, Quick)?.cases).unwrap_err(),
        "wrong answer",
    );
    Ok(())
}

#[test]
fn take_stones() -> Tested {
    let solution = &block_with("//! Take 1, 3 or 4")?;
    let right = fixture("walk_through", solution, Reader::Local)?;
    let buggy = fixture("planted_bug", &solution.replace("0 | 2", "0"), Reader::Local)?;
    let other = fixture("other_moves", &solution.replace("[1, 3, 4]", "[4, 3, 1]"), Reader::Local)?;
    for (part, has_checker) in [("random", false), ("checker", true)] {
        let problem = once_it_offers(part);
        short_stress(&problem, &right)?;
        assert!(short_stress(&problem, &buggy).is_err());
        assert_eq!(short_stress(&problem, &other).is_ok(), has_checker);
    }
    let last = once_it_offers("game");
    best_play_reaches_the_answer(&last)?;
    let play = last.game(&last.parse(" 4")?)?.best_play();
    assert_eq!(
        play.to_string(),
        "best play:\n  1. First takes 4\n  Second has no move and loses\n"
    );
    let with_reasons = once_it_offers("why");
    reasons_hold(&with_reasons, Quick)?;
    assert_has(&with_reasons.why(&with_reasons.parse("10")?).unwrap(), "First takes 1, and");
    let problem = once_it_offers("sweep");
    sizes(&solution_of(&problem, &right))?;
    refused(&solution_of(&problem, &right))?;
    Ok(damaged(&solution_of(&problem, &right), Quick)?)
}

/// A line `...` stands for any lines.
#[test]
fn transcripts() -> Tested {
    let transcripts = blocks_on_problem_files("console")?;
    assert_eq!(transcripts.len(), 9);
    for transcript in transcripts {
        let (typed, shown) = transcript.split_once('\n').unwrap();
        let ["$", "cargo", command, name, input] = typed.splitn(5, ' ').collect_vec()[..] else {
            panic!("{typed}");
        };
        let problem = format!("selftest_{name}");
        let (_, printed) = Project::bare(&problem)?.run(&format!("{command} {problem} {input}"))?;
        match shown.split_once("...\n") {
            Some((start, end)) => {
                assert!(printed.starts_with(start) && printed.ends_with(end), "{printed}");
            }
            None => assert_eq!(printed, shown),
        }
    }
    Ok(())
}

#[test]
fn float_answer() -> Tested {
    let checker = offers("manual", "tolerance").remove(0).checker.unwrap();
    for (output, passes) in [("0.3333338", true), ("0.33334", false), ("NaN", false), ("", false)] {
        assert_eq!(checker("", "0.3333333", output).is_ok(), passes, "{output}");
    }
    let checker = offers("manual", "own_tolerance").remove(0).checker.unwrap();
    assert!(checker("", "0.5", "0.500000001").is_ok() && checker("", "0.5", "0.50000001").is_err());
    Ok(())
}

#[test]
fn mixed_lines() -> Tested {
    let problem = Problem { name: "x".into(), offer: offers("manual", "mixed_lines").remove(0) };
    problem.validate(b"2\n-7 5\nscale 0.25\n")?;
    assert!(problem.validate(b"2\n-7 5\nscale 1.25\n").is_err());
    Ok(())
}

/// Each link leads to a file, and to a heading if it names one. The index leads to every page.
#[test]
fn links() -> Tested {
    let pages = manual_pages()?;
    let index = read("tests/README.md")?;
    for page in &pages {
        assert_has(&index, &format!("]({})", page.trim_start_matches("tests/")));
    }
    let others = ["README.md", "tests/README.md", WALK_THROUGH].map(String::from);
    for page in pages.iter().chain(&others) {
        let (text, path) = (read(page)?, project_root().join(page));
        let prose = text.split("```").step_by(2).join("");
        for link in prose.split("](").skip(1).filter(|link| !link.starts_with("https:")) {
            let target = link.split(')').next().unwrap();
            let (file, heading) = target.split_once('#').unwrap_or((target, ""));
            let file = if file.is_empty() { path.clone() } else { path.with_file_name(file) };
            assert!(file.exists(), "{page}: {target}");
            let has_it = || {
                fs::read_to_string(&file).unwrap().lines().any(|line| anchor_of(line) == heading)
            };
            assert!(heading.is_empty() || has_it(), "{page}: {target}");
        }
    }
    Ok(())
}

/// `## 5. A game` has the anchor `5-a-game`.
fn anchor_of(line: &str) -> String {
    let title = line.split_once("# ").map_or("", |(_, title)| title);
    title.to_lowercase().replace(['.', ',', '`'], "").replace(' ', "-")
}
