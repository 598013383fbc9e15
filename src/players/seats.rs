//! The two seats: who sits in each, and under what name.

use std::ops::{Index, IndexMut};

use super::who::{Level, Seat, Who};
use crate::rules::Player;

/// Which seat. A seat keeps its place whichever mark it plays.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub(crate) enum SeatId {
    #[default]
    Left,
    Right,
}

impl SeatId {
    pub(crate) const BOTH: [SeatId; 2] = [SeatId::Left, SeatId::Right];

    pub(crate) fn other(self) -> SeatId {
        match self {
            SeatId::Left => SeatId::Right,
            SeatId::Right => SeatId::Left,
        }
    }
}

/// One value for each seat.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct PerSeat<T>(pub(crate) [T; 2]);

pub(crate) type Seats = PerSeat<Seat>;

impl<T> Index<SeatId> for PerSeat<T> {
    type Output = T;

    fn index(&self, seat: SeatId) -> &T {
        &self.0[seat as usize]
    }
}

impl<T> IndexMut<SeatId> for PerSeat<T> {
    fn index_mut(&mut self, seat: SeatId) -> &mut T {
        &mut self.0[seat as usize]
    }
}

impl Seats {
    /// The seats in which people sit.
    pub(crate) fn people(&self) -> Vec<SeatId> {
        SeatId::BOTH.into_iter().filter(|&id| self[id].who == Who::Human).collect()
    }

    /// If one person faces the computer, that person's seat and the computer's level.
    pub(crate) fn person_and_level(&self) -> Option<(SeatId, Level)> {
        match self.0.each_ref().map(|seat| seat.who) {
            [Who::Human, Who::Computer(level)] => Some((SeatId::Left, level)),
            [Who::Computer(level), Who::Human] => Some((SeatId::Right, level)),
            _ => None,
        }
    }
}

/// The players of one game, and which of them plays X.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Lineup {
    pub(crate) seats: Seats,
    pub(crate) x_seat: SeatId,
}

impl Lineup {
    pub(crate) fn seat_of(&self, player: Player) -> SeatId {
        match player {
            Player::X => self.x_seat,
            Player::O => self.x_seat.other(),
        }
    }

    pub(crate) fn mark_of(&self, seat: SeatId) -> Player {
        if seat == self.x_seat { Player::X } else { Player::O }
    }

    /// Who plays X, and who plays O.
    pub(crate) fn players(&self) -> [Seat; 2] {
        Player::BOTH.map(|player| self.seats[self.seat_of(player)].clone())
    }
}
