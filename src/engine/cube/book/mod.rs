//! The opening book: X's move in every position of a winning strategy where X has a free choice.
//!
//! `book.bin` is a sorted list of 17-byte records: X's cells and O's cells of a canonical
//! position, each as a big-endian `u64`, then the number of the cell to play. Forced blocks and
//! forcing wins are left out, since a search finds those at once.

#[cfg(test)]
mod checker;

use super::state::{Sets, State};
use super::symmetry::canonical;
use crate::rules::{Cell, Place};

const RECORD_BYTES: usize = 17;
static BOOK: &[u8] = include_bytes!("book.bin");

pub(super) fn record_key((x, o): Sets) -> [u8; 16] {
    (u128::from(x) << 64 | u128::from(o)).to_be_bytes()
}

/// The book's move in a canonical position.
pub(super) fn move_in(sets: Sets) -> Option<Cell> {
    let (records, _) = BOOK.as_chunks::<RECORD_BYTES>();
    let found = records.binary_search_by(|record| record[..16].cmp(&record_key(sets))).ok()?;
    Cell::from_index(records[found][16].into())
}

/// A winning move, if the position is in the book.
pub(super) fn look_up(state: &State) -> Option<Cell> {
    let (sets, symmetry) = canonical(state.sets());
    move_in(sets).map(|cell| symmetry.undo(cell))
}
