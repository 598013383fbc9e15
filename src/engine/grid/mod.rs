//! The computer on 3x3, where it can look at every possible game. Start with `minimax.rs`.

mod menace;
mod minimax;
mod solution;
#[cfg(test)]
mod tests;
mod tree;

use fastrand::Rng;

use super::budget::Budget;
use super::searchable::{Analysis, ChosenMove, Searchable};
use crate::players::Level;
use crate::rules::{Board, Player, Square};

pub(crate) use menace::{DrawnBead, Menace, MenaceResult, TrainingOpponent};
pub(crate) use minimax::AlphaBetaWindow;
pub(crate) use solution::{analysis, reachable_boards};
pub(crate) use tree::{NodeId, ScoreBound, SearchMethod, SearchTree, TreeStep};

// The whole game is solved in a few milliseconds, so the budget never runs out.
impl Searchable for Board {
    type Cache = ();

    fn choose(
        &self,
        level: Level,
        (): &(),
        _: &Budget,
        rng: &mut Rng,
    ) -> Option<ChosenMove<Square>> {
        let square = solution::choose(self, level, rng)?;
        Some(ChosenMove::new(square, solution::verdict_on(self, square)))
    }

    fn forcing_win_within(&self, attacker: Player, moves: usize) -> Option<Vec<Square>> {
        self.outcome().is_none().then(|| solution::shortest_forcing_win(self, attacker, moves))?
    }

    // The levels choose evenly among squares that are alike, so their games need no turning.
    fn turned_at_random(&self, _: &mut Rng) -> Board {
        *self
    }

    // There are so few positions that a turned one has to count as new.
    fn shape(&self) -> Board {
        *self
    }

    fn evaluate(&self, (): &(), _: &Budget) -> Option<Analysis<Square>> {
        analysis(self)
    }

    fn refine(&self, _: &mut Analysis<Square>, (): &(), _: &Budget) {
        // Nothing is ever unknown here.
    }
}
