//! The state of play: two seats, the game on each board, and the history of earlier games.
//!
//! The window and the terminal read it freely, but change it only through `PlayState::apply`.

mod actions;
mod state;
#[cfg(test)]
pub(crate) mod tests;

pub(crate) use actions::{Action, ActionError};
pub(crate) use state::{ActiveGame, PlaySnapshot, PlayState, Revision};
