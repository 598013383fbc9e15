//! Positions to solve: making them, judging a try, and keeping track of how it goes.

mod attempt;
mod kind;
mod maker;
mod miss;
mod missed_wins;
mod progress;
mod puzzle;
#[cfg(test)]
mod tests;
mod topic;
pub(crate) mod tutorial;

pub(crate) use attempt::{Attempt, Stage};
pub(crate) use kind::{Kind, Recipe};
pub(crate) use maker::{make, of_the_day};
pub(crate) use miss::{Miss, Reason};
pub(crate) use missed_wins::{GAMES_SEARCHED, missed_wins};
pub(crate) use progress::{Ending, Practice, Progress, Streak, Topic};
pub(crate) use puzzle::{Puzzle, Task};
