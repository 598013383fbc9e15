//! The 3x3 board. Start with `grid.rs`. The cube borrows the marks, the cursor and the motion.

pub(super) mod confetti;
pub(super) mod cursor;
pub(super) mod geometry;
mod grid;
mod look;
pub(super) mod marks;
pub(super) mod motion;
mod overlays;
mod pictures;

pub(super) use grid::grid;
pub(super) use look::{Look, Widget};
pub(super) use pictures::{numbered, small_board};
