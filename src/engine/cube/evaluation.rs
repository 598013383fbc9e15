//! Estimates: how promising a move or a position looks. They steer searches and prove nothing.
//!
//! The weights are tuned to make proofs quick; `docs/engine.md` says how.

use super::state::{ALL_LINES, LineSet, State, for_each_line};
use crate::rules::{Cell, cells_in};

/// What one kind of line counts for, to the side to move.
struct Weights {
    /// For a mark on the line.
    mark: f32,
    /// What the line adds to the heat of its cells: their use to me later on.
    heat: f32,
    /// For a mark on the line, for each unit of heat on the line's other cells.
    crossing: f32,
    /// For the position as a whole.
    advantage: f32,
}

/// The kinds of line that still matter, each with its weights.
#[rustfmt::skip]
fn line_kinds(state: &State) -> [(LineSet, Weights); 5] {
    let (untouched, theirs) = (ALL_LINES & !state.me.one & !state.you.one, state.pass());
    [
        (untouched,        Weights { mark: 0.25, heat: 0.45, crossing: 0.049, advantage: -0.03 }),
        (state.singles(),  Weights { mark: 0.04, heat: 1.0,  crossing: 0.151, advantage: 0.21 }),
        (state.twos(),     Weights { mark: 0.33, heat: 5.6,  crossing: 0.05,  advantage: 0.49 }),
        (theirs.singles(), Weights { mark: 0.37, heat: 0.0,  crossing: 0.026, advantage: -0.17 }),
        (theirs.twos(),    Weights { mark: 1.23, heat: 0.0,  crossing: 0.0,   advantage: -0.78 }),
    ]
}

/// How good a mark on each empty cell looks for the side to move.
pub(super) fn cell_scores(state: &State) -> [f32; 64] {
    let kinds = line_kinds(state);
    let empty_on = |line: u64| cells_in(line & state.empty()).map(Cell::number);
    let (mut heat, mut scores) = ([0.0; 64], [0.0; 64]);
    for (lines, weights) in &kinds {
        for_each_line(*lines, |line| empty_on(line).for_each(|cell| heat[cell] += weights.heat));
    }
    for (lines, weights) in &kinds {
        for_each_line(*lines, |line| {
            let total: f32 = empty_on(line).map(|cell| heat[cell]).sum();
            for cell in empty_on(line) {
                scores[cell] += weights.mark + weights.crossing * (total - heat[cell]);
            }
        });
    }
    scores
}

/// How far ahead the side to move looks to be.
pub(super) fn advantage(state: &State) -> f32 {
    let of_kind =
        |(lines, weights): (LineSet, Weights)| lines.count_ones() as f32 * weights.advantage;
    line_kinds(state).into_iter().map(of_kind).sum()
}
