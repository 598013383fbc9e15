//! The Play page, and the parts of it that the lessons use too.

pub(super) mod controls;
pub(super) mod live_board;
mod page;
mod seat_dialog;
mod seats;
pub(super) mod wording;

pub(super) use page::Play;
