//! What the engines of the two boards have in common.

use fastrand::Rng;

use super::budget::Budget;
use super::verdict::{Analysis, Choice};
use crate::players::Level;
use crate::rules::{Player, Position};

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

    /// The moves of both sides in the shortest win in which every move of `attacker`'s makes a
    /// threat, if it were `attacker`'s turn.
    fn forcing_win(&self, attacker: Player) -> Option<Vec<Self::Move>>;

    /// The same position, turned or mirrored at random.
    fn turned_at_random(&self, rng: &mut Rng) -> Self;

    /// What positions have in common if they are not worth telling apart.
    fn shape(&self) -> Self;

    /// The value of the position. It stops once that is proven, so many moves may be unknown.
    fn evaluate(&self, memory: &Self::Memory, budget: &Budget) -> Option<Analysis<Self::Move>>;

    /// Spends the budget on the moves that `analysis` has not proven yet.
    fn refine(&self, analysis: &mut Analysis<Self::Move>, memory: &Self::Memory, budget: &Budget);

    /// The value of the position first, and with what is left of the budget, of every move.
    fn analyze(&self, memory: &Self::Memory, budget: &Budget) -> Option<Analysis<Self::Move>> {
        let mut analysis = self.evaluate(memory, budget)?;
        self.refine(&mut analysis, memory, budget);
        Some(analysis)
    }
}
