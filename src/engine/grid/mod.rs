//! The computer on 3x3, where it can look at every possible game. Start with `minimax.rs`.

mod alpha_beta;
mod levels;
mod menace;
mod minimax;
mod solution;
#[cfg(test)]
mod tests;
mod tree;

use fastrand::Rng;

pub(crate) use alpha_beta::Window;
pub(crate) use menace::{Draw, Menace, MenaceResult, Trainer};
pub(crate) use solution::{analysis, reachable_boards};
pub(crate) use tree::{Method, NodeId, Step, Tree, Worth};

use super::{Analysis, Budget, Choice, Searchable};
use crate::players::Level;
use crate::rules::{Board, Square};

// The whole game is solved in a few milliseconds, so the budget never runs out.
impl Searchable for Board {
    type Memory = ();

    fn choose(&self, level: Level, (): &(), _: &Budget, rng: &mut Rng) -> Option<Choice<Square>> {
        let square = levels::choose(self, level, rng)?;
        Some(Choice::new(square, solution::verdict_on(self, square)))
    }

    fn analyze(&self, (): &(), _: &Budget) -> Option<Analysis<Square>> {
        analysis(self)
    }

    fn refine(&self, _: &mut Analysis<Square>, (): &(), _: &Budget, _: u64) {
        // Nothing is ever unknown here.
    }
}
