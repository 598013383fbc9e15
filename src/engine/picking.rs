//! Picking among moves that are equally good.

use std::hash::{DefaultHasher, Hash, Hasher};

use fastrand::Rng;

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
