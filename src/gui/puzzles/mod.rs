//! The Puzzles page: the tutorial, the puzzle of the day, practice, and the wins that were missed.

mod desk;
mod own_games;
mod page;
mod parts;
mod topics;
mod words;

pub(super) use page::{Puzzles, open_tutorial};
