//! What comes of reading a board.

use super::error::ReadError;
use crate::rules::{Diagram, Player};

/// A board, and what was assumed in order to read it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Reading {
    pub(crate) diagram: Diagram,
    pub(crate) notes: Vec<String>,
    /// Whether the text tells who began. If not, the diagram has X.
    pub(super) tells_first: bool,
}

impl Reading {
    /// Of a position about which nothing had to be assumed.
    pub(crate) fn of(diagram: Diagram) -> Reading {
        Reading { diagram, notes: Vec::new(), tells_first: true }
    }

    /// Takes in who began, if the user has said so apart from the text.
    pub(crate) fn begun_by(self, first: Option<Player>) -> Result<Reading, ReadError> {
        match first {
            None => Ok(self),
            Some(first) if self.tells_first && first != self.diagram.first() => {
                let other = first.opponent();
                Err(ReadError::Ambiguous(format!("by the text, {other} began and not {first}")))
            }
            Some(first) => Ok(Reading { diagram: self.diagram.begun_by(first), ..self }),
        }
    }

    /// Takes a board as begun by O if only such a game reaches it.
    pub(crate) fn with_first_from_marks(mut self) -> Reading {
        if !self.tells_first && self.diagram.needs_other_first() {
            self.diagram = self.diagram.begun_by(Player::O);
            self.notes.push("O must have begun".to_owned());
        }
        self
    }
}
