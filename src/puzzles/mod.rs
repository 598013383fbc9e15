//! Positions to solve: making them, judging a try, and keeping track of how it goes.

mod attempt;
pub(crate) mod maker;
mod own_games;
mod progress;
mod puzzle;
#[cfg(test)]
mod tests;
pub(crate) mod tutorial;

pub(crate) use attempt::{AttemptStatus, PuzzleAttempt, WrongMove, WrongMoveReason};
pub(crate) use maker::{PuzzleKind, PuzzleSpec, make, of_the_day};
pub(crate) use own_games::{GAMES_SEARCHED, OwnPuzzle, own_puzzles};
pub(crate) use progress::{AttemptResult, DailyStreak, PracticeStats, PuzzleProgress, PuzzleTopic};
pub(crate) use puzzle::{Puzzle, PuzzleTask};
