//! The heuristic evaluation, which scores a cell by the lines that it lies on, and every tuned
//! number of the 4x4x4 engine. Scores set the order of a search, and prove nothing. The tuned
//! values are in `assets/engine/weights.toml`.

use std::sync::LazyLock;

use serde::Deserialize;

use super::state::{LineSet, SearchPosition};

pub(crate) static TUNED: LazyLock<Weights> = LazyLock::new(|| {
    Weights::parse(include_str!("../../../assets/engine/weights.toml"))
        .expect("the built-in weights are well formed")
});

#[derive(Clone, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Weights {
    pub(super) attacker: RoleWeights,
    pub(super) defender: RoleWeights,
}

impl Weights {
    pub(crate) fn parse(text: &str) -> Result<Weights, toml::de::Error> {
        toml::from_str(text)
    }
}

/// The weights for the moves of one side of a proof.
#[derive(Clone, Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct RoleWeights {
    /// The logarithm of how much worse than the next best a move may come to look, as a part of
    /// that one's work, before the search leaves it.
    pub(super) patience: f32,
    /// The logarithm of how much of the opponent's work is counted, for each move but the hardest.
    pub(super) overlap: f32,
    pub(super) proof: EstimateWeights,
    pub(super) disproof: EstimateWeights,
}

/// The weights of one estimate of work. Their sum for a move is its logarithm.
#[derive(Clone, Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct EstimateWeights {
    pub(super) base: f32,
    /// For each empty cell.
    pub(super) empty: f32,
    /// For the logarithm of the number of moves that are in question.
    pub(super) choices: f32,
    /// For the logarithm of how many cells the attacker's lines are short of a pairing.
    pub(super) shortfall: f32,
    /// For the move that last succeeded at the same move number.
    pub(super) killer: f32,
    /// For the move that last succeeded against the same move.
    pub(super) reply: f32,
    /// For how often the move has succeeded of late.
    pub(super) history: f32,
    pub(super) lines: LineKindWeights,
}

/// "My" means the side to move. A line with marks of both sides is dead, and counts for nothing.
#[derive(Clone, Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct LineKindWeights {
    pub(super) untouched: LineWeights,
    my_single: LineWeights,
    my_two: LineWeights,
    your_single: LineWeights,
    your_two: LineWeights,
}

#[derive(Clone, Copy, Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct LineWeights {
    /// For each such line anywhere on the board.
    pub(super) count: f32,
    /// For each such line through the cell.
    pub(super) mark: f32,
    /// What the line adds to the heat of its cells, for each side that could complete it.
    heat: f32,
    /// For each unit of my heat, and of yours, on the other cells of such a line through the cell.
    my_crossing: f32,
    your_crossing: f32,
}

/// How good a move looks to a player. It is not tuned with the rest, since it sets how strong the
/// levels are.
#[rustfmt::skip]
const HEURISTIC_WEIGHTS: LineKindWeights = LineKindWeights {
    untouched:   LineWeights { count: 0.0, mark: 0.25, heat: 0.45, my_crossing: 0.049, your_crossing: 0.0 },
    my_single:   LineWeights { count: 0.0, mark: 0.04, heat: 1.0,  my_crossing: 0.151, your_crossing: 0.0 },
    my_two:      LineWeights { count: 0.0, mark: 0.33, heat: 5.6,  my_crossing: 0.05,  your_crossing: 0.0 },
    your_single: LineWeights { count: 0.0, mark: 0.37, heat: 0.0,  my_crossing: 0.026, your_crossing: 0.0 },
    your_two:    LineWeights { count: 0.0, mark: 1.23, heat: 0.0,  my_crossing: 0.0,   your_crossing: 0.0 },
};

/// How good a mark on each empty cell looks for the side to move.
pub(super) fn heuristic_scores(state: &SearchPosition) -> [f32; 64] {
    scores(state, [&HEURISTIC_WEIGHTS], LineSet::ALL).map(|[score]| score)
}

/// The score of each empty cell whose lines are all in `wanted`, by each of `N` sets of weights.
/// The processor works on several numbers at once, so two sets cost little more than one.
pub(super) fn scores<const N: usize>(
    state: &SearchPosition,
    weights: [&LineKindWeights; N],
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
