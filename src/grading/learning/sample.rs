//! A game that is played before we can read the board, to learn from.

use crate::grading::program::Reply;

pub(super) struct Sample {
    /// What the program showed before our first move.
    pub(super) opening: Vec<String>,
    /// Which of the form's nine inputs was typed, and the reply.
    pub(super) moves: Vec<(usize, Reply)>,
}

impl Sample {
    pub(super) fn screens(&self) -> impl Iterator<Item = &[String]> {
        self.moves.iter().map(|(_, reply)| reply.lines.as_slice())
    }
}
