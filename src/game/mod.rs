//! A start position and its moves. Start with `moves.rs`.

mod either;
mod moves;

pub(crate) use either::{AnyGame, Scoresheet};
pub(crate) use moves::Game;
