//! What is legal and who has won.
//!
//! Start with `board.rs`: it is the whole of 3x3 tic-tac-toe. `cube.rs` is the same for 4x4x4,
//! and `position.rs` is what the two have in common.

mod board;
mod board_kind;
mod cell;
mod cell_set;
mod cube;
mod diagram;
mod outcome;
mod player;
mod position;
mod square;
#[cfg(test)]
pub(crate) mod tests;

pub use board::Board;
pub use outcome::{IllegalMove, Outcome};
pub use player::Player;
pub use square::{Line, Square};

pub(crate) use board_kind::BoardKind;
pub(crate) use cell::Cell;
pub(crate) use cell_set::CellSet;
pub(crate) use cube::{CUBE_LINES, Cube, CubeLine, LINE_COUNT};
pub(crate) use diagram::{Diagram, Impossible};
pub(crate) use position::{AnyMove, Place, Position};
pub(crate) use square::LINES;
