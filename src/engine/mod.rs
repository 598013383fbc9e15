//! Choosing and valuing moves. `docs/engine.md` explains how.
//!
//! Nothing here decides how long to think or what is random: the caller hands in a [`Budget`]
//! and a seeded generator.

mod budget;
pub(crate) mod cube;
pub(crate) mod grid;
mod hint;
mod tactics;
#[cfg(test)]
mod tests;
mod verdict;

use std::hash::{DefaultHasher, Hash, Hasher};

use fastrand::Rng;

pub(crate) use budget::{Budget, DEFAULT_MILLIS};
pub(crate) use cube::Memory;
pub(crate) use hint::hint;
pub(crate) use verdict::{Analysis, Choice, Value, Verdict};

use crate::players::Level;
use crate::rules::Position;

/// A board that the computer can play on. Once the game is over, the answer is `None`.
pub(crate) trait Searchable: Position {
    fn choose(
        &self,
        level: Level,
        memory: &Memory,
        budget: &Budget,
        rng: &mut Rng,
    ) -> Option<Choice<Self::Move>>;

    fn analyze(&self, memory: &Memory, budget: &Budget) -> Option<Analysis<Self::Move>>;

    /// Spends up to `nodes` more on each move that `analysis` still calls unknown.
    fn refine(
        &self,
        analysis: &mut Analysis<Self::Move>,
        memory: &Memory,
        budget: &Budget,
        nodes: u64,
    );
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
fn all_best<T, K: Ord + Copy>(
    items: impl IntoIterator<Item = T>,
    mut key: impl FnMut(&T) -> K,
) -> Vec<T> {
    let keyed: Vec<(K, T)> = items.into_iter().map(|item| (key(&item), item)).collect();
    let best = keyed.iter().map(|&(key, _)| key).max();
    keyed.into_iter().filter(|&(key, _)| Some(key) == best).map(|(_, item)| item).collect()
}
