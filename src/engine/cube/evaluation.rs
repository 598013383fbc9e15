//! Scoring cells by the lines that they lie on. Scores steer searches and prove nothing.

use super::lines::LineSet;
use super::state::State;
use super::weights::{ByKind, LOOKS};

/// How good a mark on each empty cell looks for the side to move.
pub(super) fn looks(state: &State) -> [f32; 64] {
    scores(state, [&LOOKS], LineSet::ALL).map(|[score]| score)
}

/// The score of each empty cell whose lines are all in `wanted`, by each of `N` sets of weights.
/// The processor works on several numbers at once, so two sets cost little more than one.
pub(super) fn scores<const N: usize>(
    state: &State,
    weights: [&ByKind; N],
    wanted: LineSet,
) -> [[f32; N]; 64] {
    let theirs = state.pass();
    // The lines of each kind, their weights, and whether I and you could complete them.
    let kinds = [
        (state.untouched(), weights.map(|by| by.untouched), [1.0, 1.0]),
        (state.singles(), weights.map(|by| by.my_single), [1.0, 0.0]),
        (state.twos(), weights.map(|by| by.my_two), [1.0, 0.0]),
        (theirs.singles(), weights.map(|by| by.your_single), [0.0, 1.0]),
        (theirs.twos(), weights.map(|by| by.your_two), [0.0, 1.0]),
    ];

    // A cell's heat is how useful it is to me later on, and to you.
    let mut heat = [[[0.0; N]; 2]; 64];
    let mut of_board = [0.0; N];
    for (lines, weights, is_open_to) in kinds {
        of_board = add(of_board, weights.map(|weight| weight.count * lines.len() as f32));
        let [mine, yours] = is_open_to.map(|is_open| weights.map(|weight| is_open * weight.heat));
        lines.for_each_four(|cells| {
            for cell in cells {
                heat[cell] = [add(heat[cell][0], mine), add(heat[cell][1], yours)];
            }
        });
    }
    for taken in (!state.empty()).iter() {
        heat[taken.number()] = [[0.0; N]; 2];
    }

    let mut scores = [of_board; 64];
    for (lines, weights, _) in kinds {
        let crossing = |cell: usize, set: usize| {
            let [mine, yours] = heat[cell];
            weights[set].my_crossing * mine[set] + weights[set].your_crossing * yours[set]
        };
        (lines & wanted).for_each_four(|cells| {
            for set in 0..N {
                let [a, b, c, d] = cells;
                let own = [crossing(a, set), crossing(b, set), crossing(c, set), crossing(d, set)];
                let of_line = weights[set].mark + own[0] + own[1] + own[2] + own[3];
                for (cell, own) in cells.into_iter().zip(own) {
                    scores[cell][set] += of_line - own;
                }
            }
        });
    }
    scores
}

fn add<const N: usize>(a: [f32; N], b: [f32; N]) -> [f32; N] {
    std::array::from_fn(|set| a[set] + b[set])
}
