//! A move as people type it: `1 2`, `1,2` or `(1, 2)`.

use super::words::{listed, quoted};
use crate::rules::BoardKind;

#[derive(Debug, PartialEq, Eq, thiserror::Error)]
pub(crate) enum CoordinateError {
    #[error("{typed} is not a number: the {axis} is {choices}")]
    NotANumber { typed: String, axis: &'static str, choices: &'static str },
    #[error("there is no {axis} {typed}: the {axis} is {choices}")]
    OutOfRange { typed: String, axis: &'static str, choices: &'static str },
    #[error("there are too many numbers: give only the {0}")]
    TooMany(String),
}

/// The coordinates in `text`, which follow the `known` ones already given. There may be too few.
pub(crate) fn parse_coordinates(
    text: &str,
    board: BoardKind,
    known: usize,
) -> Result<Vec<usize>, CoordinateError> {
    let axes = &board.axes()[known..];
    let choices = match board {
        BoardKind::Grid => "0, 1 or 2",
        BoardKind::Cube => "0, 1, 2 or 3",
    };
    let words = text.split(|c: char| c.is_whitespace() || ",;()[]".contains(c));
    let parse = |(index, word): (usize, &str)| {
        let &axis = axes.get(index).ok_or_else(|| CoordinateError::TooMany(listed(axes)))?;
        match word.parse::<i64>() {
            Ok(number) if (0..board.side() as i64).contains(&number) => Ok(number as usize),
            Ok(number) => {
                Err(CoordinateError::OutOfRange { typed: number.to_string(), axis, choices })
            }
            Err(_) if word.bytes().all(|byte| byte.is_ascii_digit()) => {
                Err(CoordinateError::OutOfRange { typed: quoted(word), axis, choices })
            }
            Err(_) => Err(CoordinateError::NotANumber { typed: quoted(word), axis, choices }),
        }
    };
    words.filter(|word| !word.is_empty()).enumerate().map(parse).collect()
}
