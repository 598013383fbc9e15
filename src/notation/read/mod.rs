//! Reads a board however a person or a program wrote it.
//!
//! 1. Find rows of items, in brackets (`literal`) or drawn as a grid (`drawing`). Where the text
//!    can be taken apart in several ways, try them all.
//! 2. Keep the ways whose rows have the shape of a board (`shape`).
//! 3. Work out which items are X, O and empty (`symbols`).
//!
//! The text is accepted only if every way that works gives the same board.

mod drawing;
mod error;
mod items;
mod layout;
mod literal;
mod margins;
mod shape;
mod spaced;
mod symbols;
mod titles;
mod trimmings;

use super::input::{MAX_BYTES, tidy};
use crate::rules::Diagram;
pub(crate) use error::ReadError;
use layout::{Layout, Line, Row};

/// Far more bytes than a drawing of one board has. It keeps the many tries quick.
const MOST_IN_A_DRAWING: usize = 8000;

/// A board, and what was assumed in order to read it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Reading {
    pub(crate) diagram: Diagram,
    pub(crate) notes: Vec<String>,
}

pub(crate) fn read_board(text: &str) -> Result<Reading, ReadError> {
    if text.len() > MAX_BYTES {
        return Err(ReadError::TooLarge);
    }
    // Programs print their boards in colour.
    let text = anstream::adapter::strip_str(&tidy(text)).to_string();
    let text: String = text.chars().filter_map(symbols::to_ascii).collect();
    let lines: Vec<Line> = (1..).zip(text.lines()).collect();
    let mut layouts: Vec<Layout> = literal::layout(&text)?.into_iter().collect();
    let in_brackets = layouts.len();
    if text.bytes().filter(|byte| !b" \n".contains(byte)).count() <= MOST_IN_A_DRAWING {
        if let Some(literal) = layouts.first() {
            check_nothing_is_beside(literal, &lines)?;
        }
        layouts.extend(drawing::layouts(&lines)?);
    } else if layouts.is_empty() {
        return Err(ReadError::WrongSize("thousands of characters".to_owned()));
    }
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

/// Beside a list, a row of marks may be the board that was meant.
fn check_nothing_is_beside(literal: &Layout, lines: &[Line]) -> Result<(), ReadError> {
    let (Some(first), Some(last)) = (literal.rows.first(), literal.rows.last()) else {
        return Ok(());
    };
    let is_a_row = |text: &str| {
        titles::is_plain_row(text) && items::items(text).iter().any(|item| symbols::is_mark(item))
    };
    let mut outside = lines.iter().filter(|(number, _)| !(first.line..=last.line).contains(number));
    match outside.find(|(_, line)| is_a_row(titles::split_caption(line).1)) {
        None => Ok(()),
        Some((number, _)) => Err(ReadError::Ambiguous(format!(
            "there is a list on line {} and marks on line {number}: give only the board",
            first.line
        ))),
    }
}

fn interpret(Layout { rows, mut notes }: Layout) -> Result<Reading, ReadError> {
    let (board, items) = shape::in_reading_order(&rows, &mut notes)?;
    let marks = symbols::marks(&items, board, &mut notes)?;
    Ok(Reading { diagram: Diagram::new(marks).ok_or(ReadError::NoBoard)?, notes })
}
