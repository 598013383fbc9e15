//! The two seats: who sits in each, and under what name.

use std::ops::{Index, IndexMut};

use crate::players::Seat;

/// Which seat. A seat keeps its place and its score whichever mark it plays.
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
