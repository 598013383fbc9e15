//! Reads a board however a person or a program wrote it.
//!
//! 1. Find rows of items, in brackets (`literal`) or drawn as a grid (`drawing`). Where the text
//!    can be taken apart in several ways, try them all.
//! 2. Keep the ways whose rows have the shape of a board (`shape`).
//! 3. Work out which items are X, O and empty (`symbols`).
//!
//! The text is accepted only if every way that works gives the same board.

mod drawing;
mod items;
mod literal;
mod margins;
mod shape;
mod spaced;
mod symbols;
mod titles;

use super::input::{MAX_BYTES, tidy};
use crate::rules::Diagram;

/// A board, and what was assumed in order to read it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Reading {
    pub(crate) diagram: Diagram,
    pub(crate) notes: Vec<String>,
}

/// Why a text is not one board.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub(crate) enum ReadError {
    #[error("the text is over the limit of 1 MiB")]
    TooLarge,
    #[error("no board was found: write 9 or 64 of X, O and . in reading order")]
    NoBoard,
    #[error("found {0}, but a board has 9 squares or 64 cells")]
    WrongSize(String),
    #[error("row {row} (line {line}) has {found}, but should have {expected}")]
    UnevenRow { row: usize, line: usize, found: String, expected: usize },
    #[error(
        "found ten items: if one is a spare, the rest may be in keypad order, so give just the nine squares in reading order"
    )]
    TenItems,
    #[error("found {count} boards (the second starts on line {line}): give one at a time")]
    SeveralBoards { count: usize, line: usize },
    #[error("{item} at {place} is not a mark: use X, O, and . for empty")]
    NotAMark { item: String, place: String },
    #[error("{0}")]
    Ambiguous(String),
}

impl ReadError {
    /// When every way of reading fails, the failure that says most is the one to report.
    fn insight(&self) -> u8 {
        match self {
            ReadError::TooLarge | ReadError::NoBoard => 0,
            ReadError::WrongSize(_) => 1,
            ReadError::UnevenRow { .. } => 2,
            ReadError::TenItems | ReadError::SeveralBoards { .. } => 3,
            ReadError::NotAMark { .. } => 4,
            ReadError::Ambiguous(_) => 5,
        }
    }
}

/// The items of one row, and the line of the text that it is on.
#[derive(Clone, Debug, PartialEq)]
struct Row {
    line: usize,
    items: Vec<String>,
    /// The items stand in groups, as the rows of layers drawn side by side do.
    grouped: bool,
}

/// One way of taking the text apart.
#[derive(Clone, Debug, Default, PartialEq)]
struct Layout {
    rows: Vec<Row>,
    notes: Vec<String>,
}

pub(crate) fn read_board(text: &str) -> Result<Reading, ReadError> {
    if text.len() > MAX_BYTES {
        return Err(ReadError::TooLarge);
    }
    let text: String = tidy(text).chars().filter_map(symbols::to_ascii).collect();
    let mut layouts: Vec<Layout> = literal::layout(&text)?.into_iter().collect();
    let in_brackets = layouts.len();
    layouts.extend(drawing::layouts(&text)?);
    let results: Vec<_> = layouts.into_iter().map(interpret).collect();
    let mut readings = results.iter().flatten();
    let Some(first) = readings.next() else {
        // A literal that fails is not explained by how it looks as a drawing.
        let tried = if in_brackets > 0 { &results[..in_brackets] } else { &results };
        let errors = tried.iter().rev().filter_map(|result| result.clone().err());
        return Err(errors.max_by_key(ReadError::insight).unwrap_or(ReadError::NoBoard));
    };
    match readings.find(|other| other.diagram != first.diagram) {
        None => Ok(first.clone()),
        Some(other) => Err(ReadError::Ambiguous(format!(
            "this could be {} or {}: write a dot for each empty place",
            super::plain(&first.diagram),
            super::plain(&other.diagram)
        ))),
    }
}

fn interpret(Layout { rows, mut notes }: Layout) -> Result<Reading, ReadError> {
    let (board, items) = shape::in_reading_order(&rows, &mut notes)?;
    let marks = symbols::marks(&items, board, &mut notes)?;
    Ok(Reading { diagram: Diagram::new(marks).ok_or(ReadError::NoBoard)?, notes })
}
