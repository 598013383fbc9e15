//! How a game can end, and how a move can be refused.

use std::fmt;

use super::player::Player;

/// How a game ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Outcome {
    /// This player completed a line.
    Win(Player),
    /// The board is full and nobody has a line.
    Tie,
}

impl Outcome {
    pub(crate) fn winner(self) -> Option<Player> {
        match self {
            Outcome::Win(player) => Some(player),
            Outcome::Tie => None,
        }
    }
}

impl fmt::Display for Outcome {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Outcome::Win(player) => write!(f, "{player} wins"),
            Outcome::Tie => write!(f, "Tie"),
        }
    }
}

/// Why the rules refused a move.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum IllegalMove {
    /// The place already holds this player's mark.
    #[error("it is already taken by {0}")]
    Taken(Player),
    /// The game has ended.
    #[error("the game is over")]
    GameOver,
}
