//! Lays the cells out in rows, under the numbers of their columns.

use console::{measure_text_width, style};
use itertools::Itertools;

use super::cell::Cell;
use super::ranges::Range;

/// With a single range. A cell's number is then that of its row plus that of its column.
const COLUMNS: usize = 10;

/// The cells may stop short of the ranges' end.
pub fn laid_out(ranges: &[Range], cells: &[Cell]) -> String {
    let (columns, step) = match ranges {
        [_, columns] => (*columns, 1),
        _ => (Range { first: 0, count: COLUMNS.min(ranges[0].count) }, COLUMNS),
    };
    let rows = cells.chunks(columns.count).collect_vec();
    let labels = (0..rows.len()).map(|row| ranges[0].at(row * step).to_string()).collect_vec();
    let headings = (0..columns.count).map(|column| columns.at(column).to_string()).collect_vec();
    let label_width = widest(labels.iter().cloned());
    let width = widest(cells.iter().map(Cell::text).chain(headings.iter().cloned()));

    let headings = headings.iter().map(|heading| padded(heading, width)).join("  ");
    let mut table = format!("{:label_width$}   {headings}\n", "");
    for (label, row) in labels.iter().zip(rows) {
        let row = row.iter().map(|cell| padded(&coloured(cell), width)).join("  ");
        table += &format!("{label:>label_width$} | {row}\n");
    }
    table
}

fn widest(texts: impl Iterator<Item = String>) -> usize {
    texts.map(|text| measure_text_width(&text)).max().unwrap_or(0)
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
