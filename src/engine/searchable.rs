//! What the engines of the two boards have in common.

use fastrand::Rng;

use super::{Analysis, Budget, Choice};
use crate::players::Level;
use crate::rules::Position;

/// A board that the computer can play on. Once the game is over, the answer is `None`.
pub(crate) trait Searchable: Position {
    /// What its searches keep from one move to the next.
    type Memory: Default + Send + Sync;

    fn choose(
        &self,
        level: Level,
        memory: &Self::Memory,
        budget: &Budget,
        rng: &mut Rng,
    ) -> Option<Choice<Self::Move>>;

    fn analyze(&self, memory: &Self::Memory, budget: &Budget) -> Option<Analysis<Self::Move>>;

    /// Spends up to `nodes` more on each move that `analysis` still calls unknown.
    fn refine(
        &self,
        analysis: &mut Analysis<Self::Move>,
        memory: &Self::Memory,
        budget: &Budget,
        nodes: u64,
    );
}
