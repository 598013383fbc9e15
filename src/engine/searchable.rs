//! What the engines of the two boards have in common.

use std::hash::{DefaultHasher, Hash, Hasher};

use fastrand::Rng;

use super::budget::Budget;
use super::verdict::{Analysis, ChosenMove};
use crate::players::Level;
use crate::rules::{Player, Position};

/// A board that the computer can play on. Once the game is over, the answer is `None`.
pub(crate) trait Searchable: Position {
    /// What its searches keep from one move to the next.
    type Cache: Default + Send + Sync;

    fn choose(
        &self,
        level: Level,
        cache: &Self::Cache,
        budget: &Budget,
        rng: &mut Rng,
    ) -> Option<ChosenMove<Self::Move>>;

    /// The moves of both sides in the shortest win in which every move of `attacker`'s makes a
    /// threat, if it were `attacker`'s turn.
    fn forcing_win(&self, attacker: Player) -> Option<Vec<Self::Move>>;

    /// The same position, turned or mirrored at random.
    fn turned_at_random(&self, rng: &mut Rng) -> Self;

    /// What positions have in common if they are not worth telling apart.
    fn shape(&self) -> Self;

    /// The value of the position. It stops once that is proven, so many moves may be unknown.
    fn evaluate(&self, cache: &Self::Cache, budget: &Budget) -> Option<Analysis<Self::Move>>;

    /// Spends the budget on the moves that `analysis` has not proven yet.
    fn refine(&self, analysis: &mut Analysis<Self::Move>, cache: &Self::Cache, budget: &Budget);

    /// The value of the position first, and with what is left of the budget, of every move.
    fn analyze(&self, cache: &Self::Cache, budget: &Budget) -> Option<Analysis<Self::Move>> {
        let mut analysis = self.evaluate(cache, budget)?;
        self.refine(&mut analysis, cache, budget);
        Some(analysis)
    }
}

/// The generator for one move of a seeded game. It depends on the situation and not on earlier
/// draws, so a hint or an Undo along the way does not change how the game goes on.
pub(crate) fn rng_for(seed: Option<u64>, situation: impl Hash) -> Rng {
    let Some(seed) = seed else { return Rng::new() };
    let mut hasher = DefaultHasher::new();
    (seed, situation).hash(&mut hasher);
    Rng::with_seed(hasher.finish())
}

/// Every item that has the greatest key.
pub(super) fn all_best<T, K: Ord + Copy>(
    items: impl IntoIterator<Item = T>,
    mut key: impl FnMut(&T) -> K,
) -> Vec<T> {
    let keyed: Vec<(K, T)> = items.into_iter().map(|item| (key(&item), item)).collect();
    let best = keyed.iter().map(|&(key, _)| key).max();
    keyed.into_iter().filter(|&(key, _)| Some(key) == best).map(|(_, item)| item).collect()
}
