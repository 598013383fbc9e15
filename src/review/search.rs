//! The order in which the positions of a game are valued: what is being waited for comes first.

use super::values::{Finding, Turning, Values};
use crate::engine::{Budget, Searchable};
use crate::game::Game;

/// The time for a position that somebody is waiting for, and for each of the others.
const THOROUGH_MILLIS: u64 = 2000;
const GLANCE_MILLIS: u64 = 150;
/// The moves of the position on the board are reported after each pass. Then the search rests.
const PASS_MILLIS: u64 = 1000;
const PASSES: usize = 30;

struct Search<'a, P: Searchable, R> {
    values: Values<P>,
    memory: &'a P::Memory,
    budget: &'a Budget,
    report: R,
}

/// Values `shown` and the positions of `game`, and reports each finding at once. `values` is what
/// is known already.
pub(crate) fn search<P: Searchable>(
    shown: P,
    game: &Game<P>,
    values: Values<P>,
    memory: &P::Memory,
    budget: &Budget,
    report: impl FnMut(Finding<P>),
) {
    let mut search = Search { values, memory, budget, report };
    search.settle(shown);
    while search.values.turning(game) == Turning::Pending && !budget.is_spent() {
        let standings = search.values.standings(game);
        let Some(index) = standings.iter().rposition(|standing| !standing.is_proven()) else {
            break;
        };
        search.settle(game.positions()[index]);
    }
    for &position in game.positions().iter().rev() {
        if search.values.of(&position).is_none() {
            search.evaluate(position, GLANCE_MILLIS);
        }
    }
    search.refine(shown, 1);
    for (index, &position) in game.positions().iter().enumerate().rev() {
        if !search.values.standings(game)[index].is_proven() {
            search.settle(position);
        }
    }
    search.refine(shown, PASSES);
}

impl<P: Searchable, R: FnMut(Finding<P>)> Search<'_, P, R> {
    fn settle(&mut self, position: P) {
        if !self.values.is_settled(&position) {
            self.evaluate(position, THOROUGH_MILLIS);
        }
    }

    fn evaluate(&mut self, position: P, millis: u64) {
        if !self.budget.is_spent()
            && let Some(analysis) = position.evaluate(self.memory, &self.budget.within(millis))
        {
            self.learn(Finding { position, analysis, is_thorough: millis >= THOROUGH_MILLIS });
        }
    }

    fn refine(&mut self, position: P, passes: usize) {
        let Some(mut analysis) = self.values.of(&position).cloned() else { return };
        for _ in 0..passes {
            if analysis.is_complete() || self.budget.is_spent() {
                return;
            }
            position.refine(&mut analysis, self.memory, &self.budget.within(PASS_MILLIS));
            self.learn(Finding { position, analysis: analysis.clone(), is_thorough: true });
        }
    }

    fn learn(&mut self, finding: Finding<P>) {
        self.values.learn(finding.clone());
        (self.report)(finding);
    }
}
