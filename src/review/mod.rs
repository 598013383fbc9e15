//! Looking back through a game: who stood to win, which move decided it, and what else was there.
//!
//! It works on a copy, so nothing here can change a game or a score.

mod lines;
mod search;
#[cfg(test)]
mod tests;
mod values;
mod win;

pub(crate) use lines::{Line, Lines};
pub(crate) use search::search;
pub(crate) use values::{Finding, Standing, Turning, Values};
pub(crate) use win::winning_line;
