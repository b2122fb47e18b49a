//! The `//!` header of a solution, down to the heading of its editorial. It is the binary's `--help`,
//! its prompt at a terminal, and the rules in `cargo play`.

use itertools::Itertools;

const TITLE: &str = "# ";
const EDITORIAL: &str = "## ";
const INPUT: &str = "Input:";

pub struct Header {
    lines: Vec<String>,
}

impl Header {
    pub fn of(source: &str) -> Self {
        let source = source.trim_start_matches('\u{feff}');
        let lines = source.lines().map_while(|line| line.strip_prefix("//!")).map(str::trim);
        let lines = lines.take_while(|line| !line.starts_with(EDITORIAL));
        Self { lines: lines.map(String::from).collect() }
    }

    pub fn statement(&self) -> String {
        self.lines.join("\n").trim_start_matches(TITLE).trim_end().to_owned()
    }

    /// The paragraph that describes the input.
    pub fn input(&self) -> Option<String> {
        self.statement().split("\n\n").find(|part| part.starts_with(INPUT)).map(String::from)
    }

    /// The paragraphs between the title and the input, each on one line.
    pub fn rules(&self) -> Vec<String> {
        let lines = self.lines.iter().take_while(|line| !line.starts_with(INPUT));
        let text = lines.filter(|line| !line.starts_with(TITLE)).join("\n");
        let paragraphs = text.split("\n\n").map(|part| part.split_whitespace().join(" "));
        paragraphs.filter(|paragraph| !paragraph.is_empty()).collect()
    }
}
