//! A position with a task, and which moves meet it. No answer is stored: each move is searched.

use crate::engine::{Searchable, chain_length_from};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum PuzzleTask {
    /// Win with this many moves of one's own, making a threat with each.
    Win { moves: usize },
    /// Leave the opponent no win in one.
    Block,
    /// Leave the opponent no forcing win.
    Defend,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Puzzle<P> {
    pub(crate) position: P,
    pub(crate) task: PuzzleTask,
}

impl<P: Searchable> Puzzle<P> {
    pub(crate) fn is_met_by(&self, place: P::Move) -> bool {
        match self.task {
            PuzzleTask::Win { moves } => {
                chain_length_from(&self.position, place).is_some_and(|own| own <= moves)
            }
            PuzzleTask::Block => self
                .position
                .after(place)
                .is_ok_and(|after| after.forcing_win_within(after.to_move(), 1).is_none()),
            PuzzleTask::Defend => self
                .position
                .after(place)
                .is_ok_and(|after| after.forcing_win(after.to_move()).is_none()),
        }
    }

    /// Every move that meets the task, in reading order.
    pub(crate) fn solutions(&self) -> Vec<P::Move> {
        self.position.legal_moves().into_iter().filter(|&place| self.is_met_by(place)).collect()
    }
}
