//! Who can play, and where they sit.

mod seats;
mod who;

pub(crate) use seats::{Lineup, PerSeat, SeatId, Seats};
pub(crate) use who::{Level, Name, Seat, Who};
