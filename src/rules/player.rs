//! The two sides, how a game can end, and how a move can be refused.

use std::fmt;

/// One of the two sides, named after its mark. X moves first, unless a position says otherwise.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Player {
    /// The player of crosses.
    X,
    /// The player of noughts.
    O,
}

impl Player {
    pub(crate) const BOTH: [Player; 2] = [Player::X, Player::O];

    /// The other side.
    #[must_use]
    pub fn opponent(self) -> Player {
        match self {
            Player::X => Player::O,
            Player::O => Player::X,
        }
    }

    /// Whose turn it is this many moves after a turn of this player's.
    pub(crate) fn after(self, moves: usize) -> Player {
        if moves.is_multiple_of(2) { self } else { self.opponent() }
    }

    /// The player whose letter this is, in either case.
    pub(crate) fn named(text: &str) -> Option<Player> {
        match text {
            "x" | "X" => Some(Player::X),
            "o" | "O" => Some(Player::O),
            _ => None,
        }
    }

    pub(crate) fn letter(self) -> char {
        match self {
            Player::X => 'X',
            Player::O => 'O',
        }
    }
}

impl fmt::Display for Player {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.letter().fmt(f)
    }
}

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
