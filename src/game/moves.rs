//! One game: where it started, its moves, and a cursor that steps back and forth through them.

use crate::rules::{Diagram, IllegalMove, Position};

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Game<P: Position> {
    moves: Vec<P::Move>,
    /// The start, then the position after each move.
    positions: Vec<P>,
    /// How many of the moves are on the board. The rest can be redone.
    cursor: usize,
}

impl<P: Position> Default for Game<P> {
    fn default() -> Self {
        Game::starting_at(P::default())
    }
}

impl<P: Position> Game<P> {
    pub(crate) fn starting_at(start: P) -> Self {
        Game { moves: Vec::new(), positions: vec![start], cursor: 0 }
    }

    pub(crate) fn start(&self) -> P {
        self.positions[0]
    }

    pub(crate) fn position(&self) -> P {
        self.positions[self.cursor]
    }

    pub(crate) fn diagram(&self) -> Diagram {
        Diagram::of(&self.position())
    }

    /// The start and the position after each of [`Self::moves`].
    pub(crate) fn positions(&self) -> &[P] {
        &self.positions
    }

    /// Every move, the undone ones included.
    pub(crate) fn moves(&self) -> &[P::Move] {
        &self.moves
    }

    /// The moves that are on the board.
    pub(crate) fn played(&self) -> &[P::Move] {
        &self.moves[..self.cursor]
    }

    pub(crate) fn last_move(&self) -> Option<P::Move> {
        self.played().last().copied()
    }

    pub(crate) fn cursor(&self) -> usize {
        self.cursor
    }

    pub(crate) fn can_redo(&self) -> bool {
        self.cursor < self.moves.len()
    }

    /// Plays at the cursor, in place of any undone moves.
    pub(crate) fn add_move(&mut self, place: P::Move) -> Result<(), IllegalMove> {
        let mut next = self.position();
        next.play(place)?;
        self.forget_undone_moves();
        self.moves.push(place);
        self.positions.push(next);
        self.cursor += 1;
        Ok(())
    }

    /// Puts the first `count` moves on the board, or all of them if there are fewer.
    pub(crate) fn go_to(&mut self, count: usize) {
        self.cursor = count.min(self.moves.len());
    }

    pub(crate) fn forget_undone_moves(&mut self) {
        self.moves.truncate(self.cursor);
        self.positions.truncate(self.cursor + 1);
    }
}
