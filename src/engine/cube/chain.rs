//! A forcing win that has been found, and what it takes to spoil it.

use super::lines::LineSet;
use super::state::State;
use crate::rules::{Cell, CellSet};

/// The moves of both sides, from the first three to the four that wins.
#[derive(Clone, Copy, Debug)]
pub(super) struct Chain {
    /// Last move first, since the search learns them on its way back up.
    backwards: [Cell; 64],
    plies: usize,
}

impl Default for Chain {
    fn default() -> Chain {
        Chain { backwards: [Cell::FIRST; 64], plies: 0 }
    }
}

impl Chain {
    pub(super) fn winning_at(win: Cell) -> Chain {
        Chain { backwards: [win; 64], plies: 1 }
    }

    /// The end of a chain: `fork` threatens all of `gaps`, and the defender blocks only one.
    pub(super) fn forking_at(fork: Cell, gaps: CellSet) -> Chain {
        let mut chain = Chain::default();
        gaps.iter().take(2).chain([fork]).for_each(|cell| chain.push(cell));
        chain
    }

    pub(super) fn prepend(&mut self, three: Cell, block: Cell) {
        self.push(block);
        self.push(three);
    }

    fn push(&mut self, cell: Cell) {
        self.backwards[self.plies] = cell;
        self.plies += 1;
    }

    pub(super) fn moves(&self) -> impl Iterator<Item = Cell> {
        self.backwards[..self.plies].iter().rev().copied()
    }

    pub(super) fn first(&self) -> Cell {
        self.backwards[self.plies - 1]
    }

    pub(super) fn plies(&self) -> usize {
        self.plies
    }

    /// The number in the game of the move that wins, if the chain starts in `state`.
    pub(super) fn last_move(&self, state: &State) -> u8 {
        state.marks() + self.plies as u8
    }

    /// The number of attacking moves.
    pub(super) fn length(&self) -> u8 {
        self.plies.div_ceil(2) as u8
    }

    /// The cells where one more defending mark could spoil this chain, with the attacker to move
    /// in `state`: those that the chain uses, and those that would give the defender a three on
    /// the way. Against a mark anywhere else the very same moves still win.
    pub(super) fn weak_spots(&self, state: &State) -> CellSet {
        let (mut now, mut counter_lines) = (*state, LineSet::NONE);
        for (ply, cell) in self.moves().enumerate() {
            now = now.play(cell);
            if ply % 2 == 0 && ply + 1 < self.plies {
                counter_lines |= now.twos();
            }
        }
        state.gaps(counter_lines).once | (state.empty() & !now.empty())
    }
}
