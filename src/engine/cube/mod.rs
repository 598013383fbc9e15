//! The computer on 4x4x4, which is too large to search to the end.
//!
//! From the bottom up: `state` counts the marks on each line. `forcing` finds wins by chains of
//! threats, and `pairing` finds defences that hold. `prover` builds proofs out of those by
//! proof-number search, `openings` holds the values of the first four moves, `book` holds the proof
//! from the first move, and `best` decides what to play.

mod analysis;
mod best;
mod book;
#[cfg(any(test, feature = "devtools"))]
pub(crate) mod book_builder;
mod expand;
mod forcing;
mod openings;
#[cfg(any(test, feature = "devtools"))]
pub(crate) mod openings_builder;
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
use super::searchable::{Analysis, ChosenMove, Searchable, Verdict};
use crate::players::Level;
use crate::rules::{Cell, CellSet, Cube, Player, Position};
use forcing::{ANY_LENGTH, ThreatSearch};
use prover::Prover;
use state::SearchPosition;
use symmetry::{Symmetry, canonical};
use weights::heuristic_scores;

pub(crate) use analysis::{progress, solve};
pub(crate) use table::TranspositionTable;
#[cfg(any(test, feature = "devtools"))]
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
        let state = self.outcome().is_none().then(|| SearchPosition::of(self))?;
        let cell = match level {
            Level::Easy => easy(&state, rng),
            Level::Medium => medium(&state, rng),
            Level::Hard => hard(&state, budget, rng),
            Level::Best => {
                return best::choose(&state, &mut Prover::with_openings(table, budget), rng);
            }
        };
        Some(ChosenMove::new(cell?, Verdict::UNKNOWN))
    }

    fn forcing_win_within(&self, attacker: Player, moves: usize) -> Option<Vec<Cell>> {
        let state = self.outcome().is_none().then(|| SearchPosition::of(self))?;
        let state = if self.to_move() == attacker { state } else { state.pass() };
        let (mut search, budget) = (ThreatSearch::default(), Budget::unlimited());
        let chain = if moves < ANY_LENGTH.into() {
            search.within(&state, moves as u8, &budget)
        } else {
            search.shortest(&state, &budget)
        };
        Some(chain.ok()??.moves().collect())
    }

    fn turned_at_random(&self, rng: &mut Rng) -> Cube {
        Symmetry::random(rng).turn(self)
    }

    fn shape(&self) -> Cube {
        canonical(SearchPosition::of(self).sets()).1.turn(self)
    }

    fn evaluate(&self, table: &TranspositionTable, budget: &Budget) -> Option<Analysis<Cell>> {
        analysis::evaluate(self, table, budget)
    }

    fn refine(&self, analysis: &mut Analysis<Cell>, table: &TranspositionTable, budget: &Budget) {
        if !analysis.is_complete() && !budget.is_spent() {
            let prover = &mut Prover::with_openings(table, budget);
            analysis::prove_moves(&SearchPosition::of(self), analysis, prover, u64::MAX);
        }
    }
}

/// Whether the side to move has a forcing win in each of these positions, for the benchmarks.
#[cfg(any(test, feature = "devtools"))]
pub(crate) fn count_forcing_wins(positions: &[Cube]) -> usize {
    let mut forcing = forcing::ThreatSearch::default();
    let budget = Budget::unlimited();
    positions
        .iter()
        .filter(|cube| matches!(forcing.any(&SearchPosition::of(cube), &budget), Ok(Some(_))))
        .count()
}

/// The value of a position and the nodes that it takes to prove, for the tuner. It stops at `limit`.
#[cfg(any(test, feature = "devtools"))]
pub(crate) fn value_and_nodes(
    cube: &Cube,
    weights: &Weights,
    limit: u64,
) -> (super::GameValue, u64) {
    let table = TranspositionTable::default();
    let context = prover::ProofContext { weights, ..prover::ProofContext::new(&table) };
    let prover = &mut Prover::with_context(context, &Budget::unlimited().capped(limit));
    let verdict = best::ValueSearch::open(&SearchPosition::of(cube), prover).run(prover, u64::MAX);
    (verdict.value, table.opened())
}

/// How often `easy` notices a threat within one layer, and one that runs through the layers.
const EASY_SEES_FLAT: f32 = 0.6;
const EASY_SEES_STEEP: f32 = 0.2;
/// How much chance is added to the score of each cell.
const EASY_NOISE: f32 = 12.0;
const MEDIUM_NOISE: f32 = 3.0;
const HARD_NOISE: f32 = 0.5;
/// The longest chains that `hard` sees, in attacking moves.
const HARD_CHAIN: u8 = 5;

/// The empty cells, best-looking first.
fn ranked(state: &SearchPosition, noise: f32, rng: &mut Rng) -> Vec<Cell> {
    let scores = heuristic_scores(state).map(|score| score + noise * rng.f32());
    let mut cells: Vec<Cell> = state.empty().iter().collect();
    cells.sort_by(|a, b| scores[b.number()].total_cmp(&scores[a.number()]));
    cells
}

/// Like a beginner, it overlooks most of all the lines that run through the layers.
fn easy(state: &SearchPosition, rng: &mut Rng) -> Option<Cell> {
    let mut noticed = CellSet::NONE;
    (state.you.three & !state.me.one).for_each(|line| {
        let is_flat = line.iter().map(Cell::layer).is_sorted_by(|a, b| a == b);
        if rng.f32() < if is_flat { EASY_SEES_FLAT } else { EASY_SEES_STEEP } {
            noticed |= line & state.empty();
        }
    });
    let urgent = state.wins().first().or(noticed.first());
    urgent.or_else(|| ranked(state, EASY_NOISE, rng).first().copied())
}

fn medium(state: &SearchPosition, rng: &mut Rng) -> Option<Cell> {
    let forks = |state: &SearchPosition| state.gaps(state.twos()).twice;
    let urgent = [state.wins(), state.blocks(), forks(state), forks(&state.pass())];
    let urgent = urgent.into_iter().find_map(CellSet::first);
    urgent.or_else(|| ranked(state, MEDIUM_NOISE, rng).first().copied())
}

fn hard(state: &SearchPosition, budget: &Budget, rng: &mut Rng) -> Option<Cell> {
    let mut forcing = ThreatSearch::default();
    let mut short_win =
        |state: &SearchPosition| forcing.within(state, HARD_CHAIN, budget).ok().flatten();
    if let Some(cell) = short_win(state).map(|chain| chain.first()).or(state.blocks().first()) {
        return Some(cell);
    }
    let mut moves = ranked(state, HARD_NOISE, rng);
    // Threes are kept in reserve: each can be played only once.
    moves.sort_by_key(|&cell| !state.play(cell).blocks().is_empty());
    let safe = moves.iter().find(|&&cell| short_win(&state.play(cell)).is_none());
    safe.or(moves.first()).copied()
}
