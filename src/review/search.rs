//! The order in which the positions of a game are valued: what is being waited for comes first.

use super::values::{Finding, Standing, Turning, Values};
use crate::engine::{Budget, Searchable};
use crate::game::Game;

/// The time for a position that somebody is waiting for, and for each of the others.
const THOROUGH_MILLIS: u64 = 2000;
const GLANCE_MILLIS: u64 = 150;
/// The nodes for each unknown move, pass after pass. Then the search rests.
const EFFORTS: [u64; 4] = [300, 2_000, 8_000, 30_000];
const LONGEST_PASS_MILLIS: u64 = 20_000;

/// How much is wanted about the position on the board.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Depth {
    ItsValue,
    EveryMove,
}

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
    depth: Depth,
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
        let Some(index) = standings.iter().rposition(|&standing| standing == Standing::Unknown)
        else {
            break;
        };
        search.settle(game.positions()[index]);
    }
    for &position in game.positions().iter().rev() {
        if search.values.of(&position).is_none() {
            search.analyze(position, GLANCE_MILLIS);
        }
    }
    if depth == Depth::EveryMove {
        search.refine(shown);
    }
}

impl<P: Searchable, R: FnMut(Finding<P>)> Search<'_, P, R> {
    fn settle(&mut self, position: P) {
        if !self.values.is_settled(&position) {
            self.analyze(position, THOROUGH_MILLIS);
        }
    }

    fn analyze(&mut self, position: P, millis: u64) {
        if !self.budget.is_spent()
            && let Some(analysis) = position.analyze(self.memory, &self.budget.within(millis))
        {
            self.learn(Finding { position, analysis, is_thorough: millis >= THOROUGH_MILLIS });
        }
    }

    fn refine(&mut self, position: P) {
        let Some(mut analysis) = self.values.of(&position).cloned() else { return };
        for nodes in EFFORTS {
            if self.budget.is_spent() {
                return;
            }
            position.refine(
                &mut analysis,
                self.memory,
                &self.budget.within(LONGEST_PASS_MILLIS),
                nodes,
            );
            self.learn(Finding { position, analysis: analysis.clone(), is_thorough: true });
        }
    }

    fn learn(&mut self, finding: Finding<P>) {
        self.values.learn(finding.clone());
        (self.report)(finding);
    }
}
