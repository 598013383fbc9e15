//! Choosing and valuing moves. `docs/engine.md` explains how.
//!
//! Nothing here decides how long to think or what is random: the caller hands in a [`Budget`]
//! and a seeded generator.

mod budget;
pub(crate) mod cube;
pub(crate) mod grid;
mod hint;
mod picking;
mod searchable;
mod tactics;
#[cfg(test)]
mod tests;
mod verdict;

pub(crate) use budget::{Budget, Cancel, DEFAULT_MILLIS};
pub(crate) use hint::hint;
pub(crate) use picking::rng_for;
pub(crate) use searchable::Searchable;
pub(crate) use tactics::{forced_block, threat_count, threats};
pub(crate) use verdict::{Analysis, Value, Verdict};
