//! The computer on 4x4x4, which is too large to search to the end.
//!
//! From the bottom up: `state` counts the marks on each line. `forcing` finds wins by chains of
//! threats, and `pairing` finds defences that hold. `prover` builds proofs out of those by
//! proof-number search, `book` holds the proof from the first move, and `best` decides what to play.

mod analysis;
mod best;
mod book;
#[cfg(feature = "devtools")]
pub(crate) mod book_builder;
mod expand;
mod forcing;
mod levels;
mod node;
mod pairing;
mod proof;
mod prover;
mod state;
mod symmetry;
mod table;
#[cfg(test)]
mod tests;
mod weights;

use fastrand::Rng;

use super::budget::Budget;
use super::searchable::Searchable;
use super::verdict::{Analysis, ChosenMove, Verdict};
use crate::players::Level;
use crate::rules::{Cell, Cube, Player, Position};
use prover::Prover;
use state::SearchState;
use symmetry::{Symmetry, canonical};

pub(crate) use analysis::{progress, solve};
pub(crate) use table::TranspositionTable;
#[cfg(feature = "devtools")]
pub(crate) use weights::{TUNED, Weights};

impl Searchable for Cube {
    type Cache = TranspositionTable;

    fn choose(
        &self,
        level: Level,
        table: &TranspositionTable,
        budget: &Budget,
        rng: &mut Rng,
    ) -> Option<ChosenMove<Cell>> {
        let state = self.outcome().is_none().then(|| SearchState::of(self))?;
        let cell = match level {
            Level::Easy => levels::easy(&state, rng),
            Level::Medium => levels::medium(&state, rng),
            Level::Hard => levels::hard(&state, budget, rng),
            Level::Best => {
                return best::choose(&state, &mut Prover::with_book(table, budget), rng);
            }
        };
        Some(ChosenMove::new(cell?, Verdict::UNKNOWN))
    }

    fn forcing_win(&self, attacker: Player) -> Option<Vec<Cell>> {
        let state = self.outcome().is_none().then(|| SearchState::of(self))?;
        let state = if self.to_move() == attacker { state } else { state.pass() };
        let chain =
            forcing::ThreatSearch::default().shortest(&state, &Budget::unlimited()).ok()??;
        Some(chain.moves().collect())
    }

    fn turned_at_random(&self, rng: &mut Rng) -> Cube {
        Symmetry::random(rng).turn(self)
    }

    fn shape(&self) -> Cube {
        canonical(SearchState::of(self).sets()).1.turn(self)
    }

    fn evaluate(&self, table: &TranspositionTable, budget: &Budget) -> Option<Analysis<Cell>> {
        analysis::evaluate(self, table, budget)
    }

    fn refine(&self, analysis: &mut Analysis<Cell>, table: &TranspositionTable, budget: &Budget) {
        if !analysis.is_complete() && !budget.is_spent() {
            let prover = &mut Prover::with_book(table, budget);
            analysis::prove_moves(&SearchState::of(self), analysis, prover, u64::MAX);
        }
    }
}

/// Whether the side to move has a forcing win in each of these positions, for the benchmarks.
#[cfg(feature = "devtools")]
pub(crate) fn count_forcing_wins(positions: &[Cube]) -> usize {
    let mut forcing = forcing::ThreatSearch::default();
    let budget = Budget::unlimited();
    positions
        .iter()
        .filter(|cube| matches!(forcing.any(&SearchState::of(cube), &budget), Ok(Some(_))))
        .count()
}

/// How many nodes it takes to prove the value of a position, for the tuner. It stops at `limit`.
#[cfg(feature = "devtools")]
pub(crate) fn nodes_to_prove(cube: &Cube, weights: &Weights, limit: u64) -> u64 {
    let table = TranspositionTable::default();
    let context = prover::ProofContext { table: &table, weights, uses_book: false };
    let prover = &mut Prover::with_context(context, &Budget::unlimited().capped(limit));
    best::ValueSearch::open(&SearchState::of(cube), prover).run(prover, u64::MAX);
    table.opened()
}
