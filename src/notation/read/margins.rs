//! The empty rows and columns that a spreadsheet leaves in and around a board.

use std::ops::Range;

use super::shape::Row;

/// Four layers of four rows, with an empty row between each two.
const SPACED_CUBE_ROWS: usize = 19;

/// The rows without their margins, where it is beyond doubt where the board lies.
pub(super) fn without_margins(rows: &[Row]) -> Vec<Row> {
    let is_filled = |item: &String| !item.is_empty();
    let filled_rows: Vec<bool> = rows.iter().map(|row| row.items.iter().any(is_filled)).collect();
    if rows.len() == SPACED_CUBE_ROWS
        && !filled_rows.iter().skip(4).step_by(5).any(|&filled| filled)
    {
        return rows.chunks(5).flat_map(|layer| &layer[..4]).cloned().collect();
    }
    let width = rows.iter().map(|row| row.items.len()).max().unwrap_or(0);
    // Anything this large could be a cube with few marks.
    if rows.len() >= 4 && rows.len() * width >= 64 {
        return rows.to_vec();
    }
    let has_item = |column| rows.iter().any(|row| row.items.get(column).is_some_and(is_filled));
    let filled_columns: Vec<bool> = (0..width).map(has_item).collect();
    let is_one_line = filled_columns.iter().take_while(|&&filled| filled).count() >= 9;
    let (board_height, board_width) = if is_one_line { (1, 9) } else { (3, 3) };
    let columns = window(&filled_columns, board_width, rows.len() == board_height);
    let cut = |row: &Row| {
        let items = row.items.iter().take(columns.end).skip(columns.start).cloned().collect();
        Row { items, ..*row }
    };
    rows[window(&filled_rows, board_height, width == board_width)].iter().map(cut).collect()
}

/// The `length` places that hold all that is filled: those that it spans exactly, or, if the
/// other direction `fits` a board as it is, the first ones. Otherwise all are kept.
fn window(filled: &[bool], length: usize, fits: bool) -> Range<usize> {
    match (filled.iter().position(|&f| f), filled.iter().rposition(|&f| f)) {
        (Some(first), Some(last)) if last + 1 - first == length => first..last + 1,
        (Some(0), Some(last)) if fits && last < length => 0..length.min(filled.len()),
        _ => 0..filled.len(),
    }
}
