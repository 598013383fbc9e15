//! The opening book: X's move in every position of a winning strategy where X has a free choice.
//!
//! `book.bin` is a sorted list of 18-byte records: X's cells and O's cells of a canonical
//! position, each as a big-endian `u64`; the number of the cell to play; and the number of the move
//! by which X has won. Forced blocks and forcing wins are left out, since a search finds those at
//! once.

use super::openings::OpeningEntry;
use super::state::{Bitboards, marks_in};
use crate::engine::searchable::{GameValue, Verdict};
use crate::rules::Cell;

pub(super) const RECORD_BYTES: usize = 18;
pub(super) static BOOK: &[u8] = include_bytes!("../../../assets/engine/book.bin");

pub(super) fn record_key((x, o): Bitboards) -> [u8; 16] {
    (u128::from(x.bits()) << 64 | u128::from(o.bits())).to_be_bytes()
}

/// What the book holds for a canonical position.
pub(super) fn entry_for(sets: Bitboards) -> Option<OpeningEntry> {
    // X begins every game of the book, so both sides have made as many moves.
    if sets.0.len() != sets.1.len() {
        return None;
    }
    let (records, _) = BOOK.as_chunks::<RECORD_BYTES>();
    let found = records.binary_search_by(|record| record[..16].cmp(&record_key(sets))).ok()?;
    let [.., cell, last_move] = records[found];
    let plies = usize::from(last_move - marks_in(sets));
    Some(OpeningEntry {
        verdict: Verdict::within(GameValue::Win, plies),
        cell: Cell::numbered(cell.into()),
    })
}
