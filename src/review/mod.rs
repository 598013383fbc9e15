//! Looking back through a game: who stood to win, which move decided it, and what else was there.
//!
//! It works on a copy, so nothing here can change a game or a score.

#[cfg(test)]
mod tests;
pub(crate) mod values;
mod variations;

pub(crate) use values::{
    KnownValues, PositionAnalysis, ProvenOutcome, TurningPoint, search, winning_line,
};
pub(crate) use variations::{VariationKind, Variations};
