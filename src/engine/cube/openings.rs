//! The opening table: the proven value of every position with up to four marks, and its best move.
//!
//! `openings.bin` has two bytes for each of [`POSITIONS`], in that order: the value, and the number
//! of the cell to play. The value is the moves by both sides within which the game is won, so it is
//! odd if the side to move wins and even if it loses. A tie is 255, and 0 is not proven yet. In a
//! lost position no move will do, and the cell is 255.

use std::sync::LazyLock;

use indexmap::IndexSet;

use super::state::{Bitboards, SearchPosition, marks_in};
use super::symmetry::canonical;
use crate::engine::searchable::{GameValue, Verdict};
use crate::rules::Cell;

pub(super) const MAX_MARKS: u8 = 4;
const UNPROVEN: u8 = 0;
const TIE: u8 = 255;
pub(super) static OPENINGS: &[u8] = include_bytes!("../../../assets/engine/openings.bin");

/// The canonical positions with up to four marks, as a breadth-first search from the empty board
/// finds them. Listing them again at each start spares the file their cells.
pub(super) static POSITIONS: LazyLock<IndexSet<Bitboards>> = LazyLock::new(|| {
    let mut positions = IndexSet::from([Bitboards::default()]);
    let mut next = 0;
    while marks_in(positions[next]) < MAX_MARKS {
        positions.extend(successors(positions[next]).map(|(_, sets)| sets));
        next += 1;
    }
    positions
});

/// Each legal move, with the canonical position after it.
pub(super) fn successors(sets: Bitboards) -> impl Iterator<Item = (Cell, Bitboards)> {
    let state = SearchPosition::from_sets(sets);
    state.empty().iter().map(move |cell| (cell, canonical(state.play(cell).sets()).0))
}

/// What the table holds for a canonical position. Its sides are the one to move and the other, so
/// it does not matter who began.
pub(super) fn entry_for(sets: Bitboards) -> Option<OpeningEntry> {
    if marks_in(sets) > MAX_MARKS {
        return None;
    }
    OpeningEntry::read(OPENINGS, POSITIONS.get_index_of(&sets)?)
}

/// What is proven about a position, for the side to move.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct OpeningEntry {
    pub(super) verdict: Verdict,
    /// A move that gets the win or the tie.
    pub(super) cell: Option<Cell>,
}

impl OpeningEntry {
    pub(super) fn read(file: &[u8], index: usize) -> Option<OpeningEntry> {
        let &[value, cell] = file.as_chunks().0.get(index)?;
        let verdict = match value {
            UNPROVEN => return None,
            TIE => Verdict::of(GameValue::Tie),
            plies if plies % 2 == 1 => Verdict::within(GameValue::Win, plies.into()),
            plies => Verdict::within(GameValue::Loss, plies.into()),
        };
        Some(OpeningEntry { verdict, cell: Cell::numbered(cell.into()) })
    }

    #[cfg(any(test, feature = "devtools"))]
    pub(super) fn write(self, file: &mut [u8], index: usize) {
        assert!(self.verdict.is_proven(), "the table holds only what is proven");
        file[2 * index] = self.verdict.plies.unwrap_or(TIE);
        file[2 * index + 1] = self.cell.map_or(u8::MAX, |cell| cell.number() as u8);
    }
}
