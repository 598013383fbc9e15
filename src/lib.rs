//! Tic-tac-toe on 3x3 and 4x4x4, in a window or a terminal.
//!
//! The rules of the 3x3 game are public, and small enough to tour in a minute:
//!
//! ```
//! use tictactoe::{Board, IllegalMove, Outcome, Player, Square};
//!
//! let mut board = Board::new();
//! board.play(Square::Center)?;
//! assert_eq!(board.mark_at(Square::Center), Some(Player::X));
//!
//! // A refused move changes nothing, not even the turn.
//! assert_eq!(board.play(Square::Center), Err(IllegalMove::Taken(Player::X)));
//! assert_eq!(board.to_move(), Player::O);
//!
//! for square in [Square::North, Square::West, Square::South, Square::East] {
//!     board.play(square)?;
//! }
//! assert_eq!(board.outcome(), Some(Outcome::Win(Player::X)));
//! assert_eq!(board.winning_lines()[0].name, "middle row");
//! # Ok::<(), IllegalMove>(())
//! ```
//!
//! Everything else is private to the two programs. `docs/architecture.md` maps it.

#![cfg_attr(
    not(feature = "gui"),
    allow(dead_code, unused_imports, reason = "much serves only the window")
)]

mod cli;
#[cfg(any(test, feature = "devtools"))]
#[doc(hidden)]
pub mod devtools;
mod engine;
mod game;
mod grading;
#[cfg(feature = "gui")]
mod gui;
mod history;
mod lessons;
mod notation;
mod play;
mod players;
mod puzzles;
mod review;
mod rules;
mod settings;
mod storage;
mod words;

pub use cli::run_terminal;
#[cfg(feature = "gui")]
pub use gui::run_window;
pub use rules::{Board, IllegalMove, Line, Outcome, Player, Square};

/// Property tests use a fixed seed, so that a failure can be seen again.
#[cfg(test)]
fn seeded_cases(cases: u32) -> proptest::test_runner::Config {
    let rng_seed = proptest::test_runner::RngSeed::Fixed(1);
    proptest::test_runner::Config {
        cases,
        rng_seed,
        failure_persistence: None,
        ..Default::default()
    }
}
