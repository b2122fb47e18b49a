//! Gives the choices of one input again, for another whose counts may differ.
//!
//! The choices that one site makes on one line are a *row*. Each site gets its own rows in their
//! order, and the simplest value wherever they run out. So a changed count lengthens or shortens its
//! lists, and leaves all else in its place.

use std::collections::VecDeque;

use rustc_hash::FxHashMap;

use crate::kit::Site;

#[derive(Clone, Copy, PartialEq)]
pub(super) struct Choice {
    pub site: Site,
    /// The index of its line in the input.
    pub line: u32,
    /// From the simplest value, which is the number nearest to 0 or the first letter.
    pub offset: i128,
}

impl Choice {
    pub fn distance(self) -> u64 {
        self.offset.unsigned_abs() as u64
    }
}

pub(super) struct Replay(FxHashMap<Site, Rows>);

#[derive(Default)]
struct Rows {
    unused: VecDeque<Choice>,
    /// The line that this site is filling in the new input, and that of its row in the old one.
    new_line: Option<u32>,
    old_line: Option<u32>,
}

impl Replay {
    pub fn new(choices: &[Choice]) -> Self {
        let mut sites: FxHashMap<Site, Rows> = FxHashMap::default();
        for &choice in choices {
            sites.entry(choice.site).or_default().unused.push_back(choice);
        }
        Self(sites)
    }

    pub fn next(&mut self, site: Site, line: u32) -> i128 {
        let Some(rows) = self.0.get_mut(&site) else { return 0 };
        if rows.new_line != Some(line) {
            while rows.next_in_the_row().is_some() {}
            rows.new_line = Some(line);
            rows.old_line = rows.unused.front().map(|choice| choice.line);
        }
        rows.next_in_the_row().map_or(0, |choice| choice.offset)
    }
}

impl Rows {
    fn next_in_the_row(&mut self) -> Option<Choice> {
        if Some(self.unused.front()?.line) != self.old_line {
            return None;
        }
        self.unused.pop_front()
    }
}

/// For each site, the indexes of its choices, row by row.
pub(super) fn rows_in(choices: &[Choice]) -> FxHashMap<Site, Vec<Vec<usize>>> {
    let mut sites: FxHashMap<Site, Vec<Vec<usize>>> = FxHashMap::default();
    for (at, choice) in choices.iter().enumerate() {
        let rows = sites.entry(choice.site).or_default();
        match rows.last_mut() {
            Some(row) if choices[row[0]].line == choice.line => row.push(at),
            _ => rows.push(vec![at]),
        }
    }
    sites
}
