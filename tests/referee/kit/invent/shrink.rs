//! Makes an input simpler, by removing and lowering its choices.

use std::ops::Range;
use std::rc::Rc;

use itertools::Itertools;
use rustc_hash::FxHashSet;

use super::replay::{rows_in, Choice};
use super::{Generator, InventedCase};
use crate::kit::{below, cuts};

/// In one step, at most this many choices are changed one by one.
const MOST_CHANGED: usize = 100;

enum Edit {
    /// Lowers the count at this place, and removes these of the items that it counts.
    Remove {
        at: usize,
        items: Range<usize>,
    },
    /// Brings all the values that are no counts within this distance. That keeps equal ones equal.
    Cap(u64),
    Set {
        at: usize,
        offset: i128,
    },
}

impl Generator {
    /// Valid inputs that are one step simpler, boldest first. The text must have the validator's lines.
    pub(crate) fn simpler(self: Rc<Self>, text: &str) -> impl Iterator<Item = InventedCase> {
        let choices = self.choices_in(text);
        let edits = self.edits_of(&choices).into_iter();
        edits.filter_map(move |edit| self.replay(&self.edited(&choices, edit)).into_case())
    }

    fn edits_of(&self, choices: &[Choice]) -> Vec<Edit> {
        let not_simplest = choices.iter().positions(|choice| choice.offset != 0);
        let (counts, values): (Vec<usize>, Vec<usize>) =
            not_simplest.partition(|&at| self.counts.contains(&choices[at].site));
        let mut edits = Vec::new();
        for &at in counts.iter().take(MOST_CHANGED) {
            for items in cuts(choices[at].distance() as usize + 1, 1) {
                edits.push(Edit::Remove { at, items });
            }
        }
        let farthest = values.iter().map(|&at| choices[at].distance()).max().unwrap_or(0);
        edits.extend(below(farthest, 0).into_iter().map(Edit::Cap));
        for &at in values.iter().take(MOST_CHANGED) {
            let (distance, sign) = (choices[at].distance(), choices[at].offset.signum());
            for nearer in below(distance, 0) {
                edits.push(Edit::Set { at, offset: sign * i128::from(nearer) });
            }
            if sign < 0 {
                edits.push(Edit::Set { at, offset: distance.into() });
            }
        }
        edits
    }

    fn edited(&self, choices: &[Choice], edit: Edit) -> Vec<Choice> {
        let mut edited = choices.to_vec();
        match edit {
            Edit::Remove { at, items } => {
                edited[at].offset -= edited[at].offset.signum() * items.len() as i128;
                return self.without_the_items(edited, items);
            }
            Edit::Cap(distance) => {
                for choice in edited.iter_mut().filter(|choice| !self.counts.contains(&choice.site))
                {
                    choice.offset = choice.offset.clamp(-i128::from(distance), distance.into());
                }
            }
            Edit::Set { at, offset } => edited[at].offset = offset,
        }
        edited
    }

    /// A count among these choices has been lowered by the number of the items. What the validator
    /// then leaves over shows what an item is: a value of a list, a whole row, or a column of a grid.
    fn without_the_items(&self, choices: Vec<Choice>, items: Range<usize>) -> Vec<Choice> {
        let used = rows_in(&self.replay(&choices).choices);
        let mut removed: FxHashSet<usize> = FxHashSet::default();
        for (site, rows) in rows_in(&choices) {
            let used_rows = used.get(&site).map_or(&[][..], Vec::as_slice);
            removed.extend(part_of_the_items(&rows, used_rows.len(), &items).iter().flatten());
            for (row, used_row) in rows.iter().zip(used_rows) {
                removed.extend(part_of_the_items(row, used_row.len(), &items));
            }
        }
        (0..choices.len()).filter(|at| !removed.contains(at)).map(|at| choices[at]).collect()
    }
}

/// The stretch of a list that belongs to these items, if only `used` of it are needed without them.
fn part_of_the_items<'a, T>(list: &'a [T], used: usize, items: &Range<usize>) -> &'a [T] {
    let width = list.len().saturating_sub(used) / items.len();
    list.get(items.start * width..items.end * width).unwrap_or_default()
}
