//! Choosing and valuing moves. `docs/engine.md` explains how.
//!
//! Nothing here decides how long to think or what is random: the caller hands in a [`Budget`]
//! and a seeded generator.

mod budget;
pub(crate) mod cube;
pub(crate) mod grid;
mod searchable;
pub(crate) mod tactics;
#[cfg(test)]
mod tests;

pub(crate) use budget::{Budget, CancelFlag, DEFAULT_MILLIS};
pub(crate) use searchable::{Analysis, GameValue, Searchable, Verdict, rng_for};
pub(crate) use tactics::{
    HintReason, chain_length_from, forced_block, hint, lines_made_by, own_moves, threat_count,
    threats, threats_made,
};
