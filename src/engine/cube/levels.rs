//! The three levels below `best`. Each sees a little further than the one before.

use fastrand::Rng;

use super::forcing::ThreatSearch;
use super::state::SearchState;
use super::weights::heuristic_scores;
use crate::engine::budget::Budget;
use crate::rules::{Cell, CellSet};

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
fn ranked(state: &SearchState, noise: f32, rng: &mut Rng) -> Vec<Cell> {
    let scores = heuristic_scores(state).map(|score| score + noise * rng.f32());
    let mut cells: Vec<Cell> = state.empty().iter().collect();
    cells.sort_by(|a, b| scores[b.number()].total_cmp(&scores[a.number()]));
    cells
}

/// Like a beginner, it overlooks most of all the lines that run through the layers.
pub(super) fn easy(state: &SearchState, rng: &mut Rng) -> Option<Cell> {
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

pub(super) fn medium(state: &SearchState, rng: &mut Rng) -> Option<Cell> {
    let forks = |state: &SearchState| state.gaps(state.twos()).twice;
    let urgent = [state.wins(), state.blocks(), forks(state), forks(&state.pass())];
    let urgent = urgent.into_iter().find_map(CellSet::first);
    urgent.or_else(|| ranked(state, MEDIUM_NOISE, rng).first().copied())
}

pub(super) fn hard(state: &SearchState, budget: &Budget, rng: &mut Rng) -> Option<Cell> {
    let mut forcing = ThreatSearch::default();
    let mut short_win =
        |state: &SearchState| forcing.within(state, HARD_CHAIN, budget).ok().flatten();
    if let Some(cell) = short_win(state).map(|chain| chain.first()).or(state.blocks().first()) {
        return Some(cell);
    }
    let mut moves = ranked(state, HARD_NOISE, rng);
    // Threes are kept in reserve: each can be played only once.
    moves.sort_by_key(|&cell| !state.play(cell).blocks().is_empty());
    let safe = moves.iter().find(|&&cell| short_win(&state.play(cell)).is_none());
    safe.or(moves.first()).copied()
}
