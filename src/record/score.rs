//! A score, and the pair of players that it belongs to.

use crate::players::{PerSeat, Seats, Who};
use crate::rules::BoardKind;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Score {
    pub(crate) wins: PerSeat<u32>,
    pub(crate) ties: u32,
}

impl Score {
    /// Turns a score between the order of these seats and the order of their [`Pairing`].
    pub(crate) fn turned_for(mut self, seats: &Seats) -> Score {
        if is_reversed(seats) {
            self.wins.0.reverse();
        }
        self
    }
}

/// Two players on one board. Names are no part of it, and neither is the side that the computer
/// sits on.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Pairing {
    pub(crate) board: BoardKind,
    /// A person comes before a level, and a weaker level before a stronger.
    pub(crate) players: [Who; 2],
}

impl Pairing {
    pub(crate) fn of(board: BoardKind, seats: &Seats) -> Pairing {
        let mut players = seats.0.each_ref().map(|seat| seat.who);
        players.sort_unstable();
        Pairing { board, players }
    }
}

pub(super) fn is_reversed(seats: &Seats) -> bool {
    let [left, right] = &seats.0;
    left.who > right.who
}

/// Where the count for a pairing starts.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Opening {
    /// The number of the first entry that counts.
    pub(crate) since: u64,
    /// Points from games that format 1 no longer held.
    pub(crate) balance: Score,
}
