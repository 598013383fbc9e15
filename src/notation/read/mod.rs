//! Reads a board however a person or a program wrote it.
//!
//! 1. Set aside prompts and their answers (`titles`).
//! 2. Find rows of items, in brackets (`literal`) or drawn as a grid (`drawing`). Where the text
//!    can be taken apart in several ways, try them all.
//! 3. Keep the ways whose rows have the shape of a board (`layout`), and work out which items are
//!    X, O and empty (`symbols`). Every way that works must give the same board, and a way
//!    works only if each sign on the board's lines has one meaning in it.
//! 4. Account for the words round the board. They may say whose turn it is, but must not give the
//!    board another meaning (`surroundings`).

mod borders;
mod drawing;
mod layout;
mod literal;
mod surroundings;
mod symbols;
#[cfg(test)]
mod tests;
mod titles;

use std::ops::RangeInclusive;

use regex::{Captures, regex};

use super::input::{MAX_BYTES, tidy};
use super::write::from_plain;
use crate::rules::Diagram;
use crate::words::msg;
use layout::{NumberedLine, TextLayout};

pub(crate) use layout::{ParsedBoard, ReadError};
pub(super) use titles::without_comment;

/// Far more bytes than a drawing of one board has. It keeps the many tries quick.
const MAX_DRAWING_BYTES: usize = 24_000;
/// How many pieces of a text that cannot be read are searched for a second board.
const MAX_PIECES: usize = 50;

pub(crate) fn read_board(text: &str) -> Result<ParsedBoard, ReadError> {
    if text.len() > MAX_BYTES {
        return Err(ReadError::TooLarge);
    }
    // Programs send this form, and should not wait while the patterns for all others are compiled.
    if let Some(diagram) = from_plain(text.trim()) {
        return Ok(ParsedBoard { diagram, notes: Vec::new(), tells_first: false });
    }
    let text = in_plain_characters(text);
    let text = literal::from_compass_variables(&text).unwrap_or(text);
    let lines: Vec<NumberedLine> = (1..).zip(text.lines()).collect();
    // More empty lines in a run than a board has rows can mean nothing more.
    let runs = lines.chunk_by(|(_, a), (_, b)| a.is_empty() && b.is_empty());
    let lines: Vec<NumberedLine> = runs.flat_map(|run| run.iter().take(3)).copied().collect();
    match borders::without_prefix(&lines) {
        Some(bare) if lines.iter().any(|(_, line)| titles::has_words(line)) => read_lines(&bare),
        // Among no words, the sign at the start of each line may be a blank instead.
        Some(bare) => read_lines(&bare).or_else(|error| read_lines(&lines).or(Err(error))),
        None => read_lines(&lines),
    }
}

fn in_plain_characters(text: &str) -> String {
    // Java prints an unset `char` as NUL, and a word processor joins three dots.
    let text = tidy(text).replace('\0', " ").replace('…', "...");
    // Programs print their boards in colour.
    let text = anstream::adapter::strip_str(&text).to_string();
    let text: String = text.chars().filter_map(symbols::to_ascii).collect();
    let text = without_wrapping(&text);
    // Squares that each have their own two bars are parted by a double one.
    let single_bars = |row: &Captures| row[0].replace(" ||", " |");
    regex!(r" \|\|.* \|\|").replace_all(&text, single_bars).into_owned()
}

/// The text without the signs that make it a comment or a string in a program.
fn without_wrapping(text: &str) -> String {
    let is_starred_comment = regex!(r"\A\s*/\*+\n( *\*.*\n)+ *\*/\s*\z").is_match(text);
    let stars = regex!(r"(?m)^ *\*( |$)");
    let text = if is_starred_comment { &stars.replace_all(text, "") } else { text };
    // Each pattern is replaced by its first group, if it has one.
    let wrappings = [
        // Backticks, a Python prompt, lines of only triple quotes or comment signs, a comma after
        // a quoted row, and quotes round a row with bars.
        regex!(r"\A\s*`([^`]*)`\s*\z"),
        regex!(r"\A>>> ?(\|)"),
        regex!(r#"(?m)^ *(?:\w+ *= *)?(?:'{3}|"{3});? *$|\A\s*/\*+$|^ *\*/\s*\z"#),
        regex!(r#"(?m)^ *((\w+ *[=:] *)?("[^"\n]{3,}"|'[^'\n]{3,}')) *[,;+] *$"#),
        regex!(r#"(?m)^ *["']([^"'\n]*\|[^"'\n]*)["'] *$"#),
    ];
    let text =
        wrappings.iter().fold(text.to_owned(), |it, signs| signs.replace_all(&it, "$1").into());
    let string_of_lines = regex!(r#"\A\s*(?:\w+ *= *)?"([^"\n]*\\n[^"\n]*)"\s*\z"#).captures(&text);
    string_of_lines.map_or_else(|| text.clone(), |found| found[1].replace(r"\n", "\n"))
}

fn read_lines(lines: &[NumberedLine]) -> Result<ParsedBoard, ReadError> {
    let (rest, note) = titles::without_prompts(lines);
    let (mut reading, layout) = only_board(&rest)
        .map_err(|error| second_board(lines).map_or(error, ReadError::SeveralBoards))?;
    reading.notes.extend(note);
    surroundings::check_for_contradictions(lines, &layout, &reading.diagram)?;
    surroundings::with_stated_turn(lines, layout.rows[0].line, reading)
}

/// The board on which all the ways of taking the lines apart agree, and the first such way.
fn only_board(lines: &[NumberedLine]) -> Result<(ParsedBoard, TextLayout), ReadError> {
    let literal = literal::layout(lines)?;
    let mut layouts = Vec::new();
    let size: usize = lines.iter().map(|(_, line)| line.trim().len()).sum();
    if let Some((layout, span)) = literal {
        check_nothing_is_beside(&span, lines)?;
        layouts.push(layout);
    }
    let in_brackets = layouts.len();
    if size <= MAX_DRAWING_BYTES {
        layouts.extend(drawing::layouts(lines));
    } else if layouts.is_empty() {
        return Err(ReadError::WrongSize(msg!("read-found-thousands")));
    }
    let results: Vec<_> = layouts.iter().map(interpret).collect();
    let mut readings =
        results.iter().zip(layouts).filter_map(|(result, way)| Some((result.as_ref().ok()?, way)));
    let Some((first, layout)) = readings.next() else {
        // A literal that fails is not explained by how it looks as a drawing.
        let tried = if in_brackets > 0 { &results[..in_brackets] } else { &results };
        let errors = tried.iter().rev().filter_map(|result| result.clone().err());
        return Err(errors.max_by_key(ReadError::insight).unwrap_or(ReadError::NoBoard));
    };
    match readings.find(|(other, _)| other.diagram != first.diagram) {
        None => Ok((first.clone(), layout)),
        Some((other, _)) => Err(ReadError::Ambiguous(msg!(
            "read-two-ways",
            first = super::plain(&first.diagram),
            second = super::plain(&other.diagram)
        ))),
    }
}

/// Beside a list, a row of marks may be the board that was meant.
fn check_nothing_is_beside(
    list: &RangeInclusive<usize>,
    lines: &[NumberedLine],
) -> Result<(), ReadError> {
    let is_a_row = |text: &str| {
        titles::is_plain_row(text) && symbols::items(text).iter().any(|item| symbols::is_mark(item))
    };
    let mut outside = lines.iter().filter(|(number, _)| !list.contains(number));
    let beside = outside.find(|(_, line)| is_a_row(titles::split_caption(line).1));
    beside.map_or(Ok(()), |&(number, _)| Err(ReadError::BesideList(*list.start(), number)))
}

/// The line on which a second board starts, in a text such as a program's whole output.
fn second_board(lines: &[NumberedLine]) -> Option<usize> {
    let pieces = lines.split(|(_, line)| line.trim().is_empty() || titles::is_wordy(line));
    let pieces = pieces.filter(|piece| !piece.is_empty()).take(MAX_PIECES);
    let pieces: Vec<&[NumberedLine]> = pieces.collect();
    let below = pieces.iter().filter(|piece| only_board(piece).is_ok()).nth(1);
    below.map(|piece| piece[0].0).or_else(|| board_beside_a_board(pieces.last()?.last_chunk()?))
}

/// The first of three lines that hold two boards with a wide gap between them.
fn board_beside_a_board(lines: &[NumberedLine; 3]) -> Option<usize> {
    let halves = lines.iter().map(|&(number, line)| {
        line.trim().split_once("   ").map(|(left, right)| ((number, left), (number, right)))
    });
    let (left, right): (Vec<NumberedLine>, Vec<NumberedLine>) = halves.collect::<Option<_>>()?;
    (only_board(&left).is_ok() && only_board(&right).is_ok()).then_some(lines[0].0)
}

fn interpret(layout: &TextLayout) -> Result<ParsedBoard, ReadError> {
    let mut notes = layout.notes.clone();
    let (board, items) = layout::in_reading_order(&layout.rows, &mut notes)?;
    let marks = symbols::marks(&items, board, &mut notes)?;
    let diagram = Diagram::new(marks).ok_or(ReadError::NoBoard)?;
    Ok(ParsedBoard { diagram, notes, tells_first: false })
}
