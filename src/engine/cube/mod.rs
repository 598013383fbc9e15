//! The computer on 4x4x4, which is too large to search to the end.
//!
//! From the bottom up: `state` counts marks on lines. `forcing` and `glance` find wins by chains of
//! threes, and `pairing` and `blocking` find defences that hold. `worker` and `prover` build proofs
//! out of those, `book` holds the proof from the first move, and `best` decides what to play.

mod analysis;
mod best;
mod blocking;
mod book;
#[cfg(feature = "workshop")]
pub(crate) mod book_builder;
#[cfg(feature = "workshop")]
mod book_writer;
mod chain;
mod estimate;
mod evaluation;
mod expand;
mod forcing;
mod glance;
mod inquiry;
mod levels;
mod lines;
mod memory;
mod move_values;
mod node;
mod pairing;
mod prover;
mod question;
mod recall;
mod state;
mod symmetry;
#[cfg(test)]
mod tests;
mod weights;
mod worker;

use fastrand::Rng;

use super::budget::Budget;
use super::searchable::Searchable;
use super::verdict::{Analysis, Choice, Verdict};
use crate::players::Level;
use crate::rules::{Cell, Cube, Player, Position};
use prover::Prover;
use state::State;
use symmetry::{Symmetry, canonical};

pub(crate) use analysis::{progress, solve};
pub(crate) use memory::Memory;
#[cfg(feature = "workshop")]
pub(crate) use weights::{TUNED, Weights};

impl Searchable for Cube {
    type Memory = Memory;

    fn choose(
        &self,
        level: Level,
        memory: &Memory,
        budget: &Budget,
        rng: &mut Rng,
    ) -> Option<Choice<Cell>> {
        let state = self.outcome().is_none().then(|| State::of(self))?;
        let cell = match level {
            Level::Easy => levels::easy(&state, rng),
            Level::Medium => levels::medium(&state, rng),
            Level::Hard => levels::hard(&state, budget, rng),
            Level::Best => {
                return best::choose(&state, &mut Prover::with_book(memory, budget), rng);
            }
        };
        Some(Choice::new(cell?, Verdict::UNKNOWN))
    }

    fn forcing_win(&self, attacker: Player) -> Option<Vec<Cell>> {
        let state = self.outcome().is_none().then(|| State::of(self))?;
        let state = if self.to_move() == attacker { state } else { state.pass() };
        let chain = forcing::Forcing::default().shortest(&state, &Budget::unlimited()).ok()??;
        Some(chain.moves().collect())
    }

    fn turned_at_random(&self, rng: &mut Rng) -> Cube {
        Symmetry::random(rng).turn(self)
    }

    fn shape(&self) -> Cube {
        canonical(State::of(self).sets()).1.turn(self)
    }

    fn evaluate(&self, memory: &Memory, budget: &Budget) -> Option<Analysis<Cell>> {
        analysis::evaluate(self, memory, budget)
    }

    fn refine(&self, analysis: &mut Analysis<Cell>, memory: &Memory, budget: &Budget) {
        if !analysis.is_complete() && !budget.is_spent() {
            let prover = &mut Prover::with_book(memory, budget);
            move_values::prove_moves(&State::of(self), analysis, prover, u64::MAX);
        }
    }
}

/// Whether the side to move has a forcing win in each of these positions, for the benchmarks.
#[cfg(feature = "workshop")]
pub(crate) fn count_forcing_wins(positions: &[Cube]) -> usize {
    let mut forcing = forcing::Forcing::default();
    let budget = Budget::unlimited();
    positions
        .iter()
        .filter(|cube| matches!(forcing.any(&State::of(cube), &budget), Ok(Some(_))))
        .count()
}

/// How many nodes it takes to prove the value of a position, for the tuner. It stops at `limit`.
#[cfg(feature = "workshop")]
pub(crate) fn nodes_to_prove(cube: &Cube, weights: &Weights, limit: u64) -> u64 {
    let memory = Memory::default();
    let sources = worker::Sources { memory: &memory, weights, uses_book: false };
    let prover = &mut Prover::from_sources(sources, &Budget::unlimited().capped(limit));
    inquiry::Inquiry::open(&State::of(cube), prover).pursue(prover, u64::MAX);
    memory.opened()
}
