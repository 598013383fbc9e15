//! The empty rows and columns that a spreadsheet leaves around a board.

use std::ops::Range;

use super::Row;

/// The rows without their margins, where the marks show beyond doubt where the board is.
pub(super) fn without_margins(rows: &[Row]) -> Vec<Row> {
    let is_filled = |item: &String| !item.is_empty();
    let filled: Vec<bool> = rows.iter().map(|row| row.items.iter().any(is_filled)).collect();
    let width = rows.iter().map(|row| row.items.len()).max().unwrap_or(0);
    let has_item = |column| rows.iter().any(|row| row.items.get(column).is_some_and(is_filled));
    let filled_columns: Vec<bool> = (0..width).map(has_item).collect();
    // A whole board on one line is trusted to end early only if its blanks are written out.
    let is_one_line = filled_columns.iter().take_while(|&&filled| filled).count() >= 9;
    let (height, width) = if is_one_line { (1, 9) } else { (3, 3) };
    let columns = window(&filled_columns, width);
    let cut = |row: &Row| {
        let items = row.items.iter().take(columns.end).skip(columns.start).cloned().collect();
        Row { items, ..*row }
    };
    rows[window(&filled, height)].iter().map(cut).collect()
}

/// The `length` places that hold all that is filled: those that it spans exactly, or else the
/// first ones if the very first is filled. Otherwise there is no telling, and all are kept.
fn window(filled: &[bool], length: usize) -> Range<usize> {
    match (filled.iter().position(|&f| f), filled.iter().rposition(|&f| f)) {
        (Some(first), Some(last)) if last + 1 - first == length => first..last + 1,
        (Some(0), Some(last)) if last < length => 0..length.min(filled.len()),
        _ => 0..filled.len(),
    }
}
