//! A text taken apart into rows of items, and from those to the 9 or 64 items of a board.

use super::error::ReadError;
use crate::notation::words::counted;
use crate::rules::BoardKind;

/// A line of the text, with its number.
pub(super) type Line<'a> = (usize, &'a str);

/// The items of one row, and the line of the text that it is on.
#[derive(Clone, Debug, PartialEq)]
pub(super) struct Row {
    pub(super) line: usize,
    pub(super) items: Vec<String>,
    /// Whether 16 items would be one row of each layer, and not one whole layer.
    pub(super) side_by_side: bool,
}

/// One way of taking the text apart.
#[derive(Clone, Debug, Default, PartialEq)]
pub(super) struct Layout {
    pub(super) rows: Vec<Row>,
    pub(super) notes: Vec<String>,
}

/// The numbers of rows and of items in a row that a board is written in.
const SHAPES: [(usize, usize); 5] = [(3, 3), (1, 9), (16, 4), (4, 16), (1, 64)];

pub(super) fn in_reading_order<'a>(
    rows: &'a [Row],
    notes: &mut Vec<String>,
) -> Result<(BoardKind, Vec<&'a str>), ReadError> {
    let width = usual_width(rows).ok_or(ReadError::NoBoard)?;
    if let Some((row, odd)) = rows.iter().enumerate().find(|(_, row)| row.items.len() != width) {
        if SHAPES.iter().all(|&(_, possible)| possible != width) {
            return Err(ReadError::NoBoard);
        }
        let found = counted(odd.items.len(), if width == 3 { "square" } else { "item" });
        return Err(ReadError::UnevenRow { row, line: odd.line, found, expected: width });
    }
    let items: Vec<&str> = rows.iter().flat_map(|row| &row.items).map(String::as_str).collect();
    match (rows.len(), width) {
        (3, 3) | (1, 9) => Ok((BoardKind::Grid, items)),
        (16, 4) | (1, 64) => Ok((BoardKind::Cube, items)),
        (4, 16) if rows.iter().all(|row| row.side_by_side) => {
            notes.push("the four blocks read as layers 0 to 3, side by side".to_owned());
            let drawn_at = |cell: usize| 16 * (cell / 4 % 4) + 4 * (cell / 16) + cell % 4;
            Ok((BoardKind::Cube, (0..64).map(|cell| items[drawn_at(cell)]).collect()))
        }
        (4, 16) => {
            notes.push("each row of 16 read as one layer".to_owned());
            Ok((BoardKind::Cube, items))
        }
        (1, 10) => Err(ReadError::TenItems),
        (1, _) => Err(ReadError::WrongSize(counted(width, "item"))),
        (count, _) => Err(match SHAPES.iter().find(|&&(h, w)| w == width && count % h == 0) {
            Some(&(height, _)) => ReadError::SeveralBoards(rows[height].line),
            None if notes.is_empty() => ReadError::WrongSize(format!("{count} rows of {width}")),
            None => ReadError::WrongSize(format!("{count} rows of {width} ({})", notes.join("; "))),
        }),
    }
}

/// The width that most rows have. Between equals, one that a board can have.
fn usual_width(rows: &[Row]) -> Option<usize> {
    let mut widths: Vec<usize> = rows.iter().map(|row| row.items.len()).collect();
    widths.sort_unstable();
    let merit = |same: &&[usize]| (same.len(), SHAPES.iter().any(|&(_, w)| w == same[0]));
    widths.chunk_by(usize::eq).max_by_key(merit).map(|same| same[0])
}
