//! The Play page, and the parts of it that the lessons use too.

pub(super) mod controls;
mod ending;
pub(super) mod live_board;
mod opponent;
mod page;
mod parts;
mod seat_dialog;
mod seats;
pub(super) mod wording;

pub(super) use page::Play;
