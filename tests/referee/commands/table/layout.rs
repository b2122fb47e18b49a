//! Lays the cells out in rows, under the numbers of their columns, or one to a line.

use std::iter::repeat_n;

use console::{measure_text_width, style};
use itertools::Itertools;

use super::cell::Cell;
use super::ranges::Range;

/// The columns of a table with a single range. A cell's number is that of its row plus that of its
/// column.
const COLUMNS: usize = 10;

/// The cells may stop short of the ranges' end.
pub fn in_a_grid(ranges: &[Range], cells: &[Cell]) -> String {
    let texts = cells.iter().map(coloured);
    if let [rows, columns] = ranges {
        return grid(|row| rows.at(row), *columns, texts.collect());
    }
    // Each row starts at a multiple of ten, so that 3 stands under the heading 3.
    let blanks = ranges[0].first.rem_euclid(COLUMNS as i128) as usize;
    let first_label = ranges[0].first.saturating_sub(blanks as i128);
    let columns = Range { first: 0, count: COLUMNS.min(blanks + ranges[0].count) };
    let texts = repeat_n(String::new(), blanks).chain(texts).collect();
    grid(|row| first_label + (row * COLUMNS) as i128, columns, texts)
}

fn grid(label_of_row: impl Fn(usize) -> i128, columns: Range, texts: Vec<String>) -> String {
    let rows = texts.chunks(columns.count).collect_vec();
    let labels = (0..rows.len()).map(|row| label_of_row(row).to_string()).collect_vec();
    let headings = (0..columns.count).map(|column| columns.at(column).to_string()).collect_vec();
    let label_width = widest(&labels);
    let width = widest(&texts).max(widest(&headings));

    let headings = headings.iter().map(|heading| padded(heading, width)).join("  ");
    let mut table = format!("{:label_width$}   {headings}\n", "");
    for (label, row) in labels.iter().zip(rows) {
        let row = row.iter().map(|text| padded(text, width)).join("  ");
        table += &format!("{label:>label_width$} | {row}\n");
    }
    table
}

/// A line for each input that has a cell, the lost ones first.
pub fn in_a_list(inputs: &[String], cells: &[Cell]) -> String {
    let width = widest(&inputs[..cells.len()]);
    let mut list = String::new();
    for (input, cell) in inputs.iter().zip(cells).sorted_by_key(|(_, cell)| !cell.is_lost()) {
        let padding = " ".repeat(width - measure_text_width(input));
        list += &format!("{input}{padding} | {}\n", coloured(cell));
    }
    list
}

fn widest(texts: &[String]) -> usize {
    texts.iter().map(|text| measure_text_width(text)).max().unwrap_or(0)
}

fn padded(text: &str, width: usize) -> String {
    " ".repeat(width - measure_text_width(text)) + text
}

/// `console` gives colour only to a terminal, and not if `NO_COLOR` is set.
fn coloured(cell: &Cell) -> String {
    if cell.is_lost() {
        return style(cell.text()).red().bold().to_string();
    }
    cell.text()
}
