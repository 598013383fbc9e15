//! What is legal and who has won.
//!
//! Start with `board.rs`: it is the whole of 3x3 tic-tac-toe. `cube.rs` is the same for 4x4x4,
//! and `position.rs` is what the two have in common.

mod board;
mod cell;
mod cube;
mod diagram;
mod player;
mod position;
#[cfg(test)]
pub(crate) mod tests;

pub use board::{Board, Line, Square};
pub use player::{IllegalMove, Outcome, Player};

pub(crate) use board::LINES;
pub(crate) use cell::{Cell, CellSet};
pub(crate) use cube::{CUBE_LINES, Cube, CubeLine, LINE_COUNT};
pub(crate) use diagram::{Diagram, ImpossibleBoard};
pub(crate) use position::{AnyMove, BoardKind, Place, Position};
