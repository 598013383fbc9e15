//! The two sides.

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
