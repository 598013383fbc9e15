//! A position with a task, and which moves meet it. No answer is stored: each move is searched.

use crate::engine::{Searchable, forced_block};
use crate::rules::Outcome;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum PuzzleTask {
    /// Win with this many moves of one's own, making a threat with each.
    Win { moves: usize },
    /// Leave the opponent no forcing win.
    Defend,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Puzzle<P> {
    pub(crate) position: P,
    pub(crate) task: PuzzleTask,
}

/// How many moves of a chain are the winner's.
pub(super) fn own_moves<M>(chain: &[M]) -> usize {
    chain.len().div_ceil(2)
}

/// The moves that the shortest forcing win takes, if it starts at `place`.
pub(super) fn length_by<P: Searchable>(position: &P, place: P::Move) -> Option<usize> {
    let me = position.to_move();
    let after = position.after(place).ok()?;
    if after.outcome() == Some(Outcome::Win(me)) {
        return Some(1);
    }
    let (block, _) = forced_block(&after)?;
    let blocked = after.after(block).ok()?;
    Some(1 + own_moves(&blocked.forcing_win(me)?))
}

impl<P: Searchable> Puzzle<P> {
    pub(crate) fn is_met_by(&self, place: P::Move) -> bool {
        match self.task {
            PuzzleTask::Win { moves } => {
                length_by(&self.position, place).is_some_and(|own| own <= moves)
            }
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
