//! The computer on 4x4x4, which is too large to search to the end.
//!
//! From the bottom up: `state` counts marks on lines, `forcing` finds chains of threes, `prover`
//! builds proofs out of those, `book` holds the proof from the first move, and `best` decides
//! what to play.

mod analysis;
mod best;
mod book;
#[cfg(feature = "workshop")]
pub(crate) mod book_builder;
mod chain;
mod evaluation;
mod expand;
mod forcing;
mod levels;
mod memory;
mod node;
mod prover;
mod state;
mod symmetry;
#[cfg(test)]
mod tests;

use fastrand::Rng;

pub(crate) use analysis::{progress, solve};
pub(crate) use memory::Memory;

use self::prover::Prover;
use self::state::State;
use super::{Analysis, Budget, Choice, Searchable, Verdict};
use crate::players::Level;
use crate::rules::{Cell, Cube, Position};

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

    fn analyze(&self, memory: &Memory, budget: &Budget) -> Option<Analysis<Cell>> {
        analysis::analyze(self, memory, budget)
    }

    fn refine(&self, analysis: &mut Analysis<Cell>, memory: &Memory, budget: &Budget, nodes: u64) {
        analysis::value_moves(
            &State::of(self),
            analysis,
            &mut Prover::with_book(memory, budget),
            nodes,
        );
    }
}

/// Whether the side to move has a forcing win in each of these positions, for the benchmarks.
#[cfg(feature = "workshop")]
pub(crate) fn count_forcing_wins(positions: &[Cube]) -> usize {
    let mut forcing = forcing::Forcing::new(&Budget::unlimited());
    positions.iter().filter(|cube| matches!(forcing.any(&State::of(cube)), Ok(Some(_)))).count()
}
