//! Every tuned number of the 4x4x4 engine. The values are in `weights.toml`.

use std::sync::LazyLock;

use serde::Deserialize;

use super::question::Role;

pub(crate) static TUNED: LazyLock<Weights> = LazyLock::new(|| {
    Weights::parse(include_str!("weights.toml")).expect("the built-in weights are well formed")
});

#[derive(Clone, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Weights {
    attacker: ForRole,
    defender: ForRole,
}

impl Weights {
    pub(crate) fn parse(text: &str) -> Result<Weights, toml::de::Error> {
        toml::from_str(text)
    }

    pub(super) fn of(&self, mover: Role) -> &ForRole {
        match mover {
            Role::Attacker => &self.attacker,
            Role::Defender => &self.defender,
        }
    }
}

/// The weights for the moves of one side of a proof.
#[derive(Clone, Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct ForRole {
    /// The logarithm of how much worse than the next best a move may come to look, as a part of
    /// that one's work, before the search leaves it.
    pub(super) patience: f32,
    /// The logarithm of how much of the opponent's work is counted, for each move but the hardest.
    pub(super) overlap: f32,
    pub(super) proof: Estimate,
    pub(super) disproof: Estimate,
}

/// The weights of one estimate of work. Their sum for a move is its logarithm.
#[derive(Clone, Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct Estimate {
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
    pub(super) habit: f32,
    pub(super) lines: ByKind,
}

/// "My" means the side to move. A line with marks of both sides is dead, and counts for nothing.
#[derive(Clone, Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct ByKind {
    pub(super) untouched: ForLine,
    pub(super) my_single: ForLine,
    pub(super) my_two: ForLine,
    pub(super) your_single: ForLine,
    pub(super) your_two: ForLine,
}

#[derive(Clone, Copy, Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct ForLine {
    /// For each such line anywhere on the board.
    pub(super) count: f32,
    /// For each such line through the cell.
    pub(super) mark: f32,
    /// What the line adds to the heat of its cells, for each side that could complete it.
    pub(super) heat: f32,
    /// For each unit of my heat, and of yours, on the other cells of such a line through the cell.
    pub(super) my_crossing: f32,
    pub(super) your_crossing: f32,
}

/// How good a move looks to a player. It is not tuned with the rest, since it sets how strong the
/// levels are.
#[rustfmt::skip]
pub(super) const LOOKS: ByKind = ByKind {
    untouched:   ForLine { count: 0.0, mark: 0.25, heat: 0.45, my_crossing: 0.049, your_crossing: 0.0 },
    my_single:   ForLine { count: 0.0, mark: 0.04, heat: 1.0,  my_crossing: 0.151, your_crossing: 0.0 },
    my_two:      ForLine { count: 0.0, mark: 0.33, heat: 5.6,  my_crossing: 0.05,  your_crossing: 0.0 },
    your_single: ForLine { count: 0.0, mark: 0.37, heat: 0.0,  my_crossing: 0.026, your_crossing: 0.0 },
    your_two:    ForLine { count: 0.0, mark: 1.23, heat: 0.0,  my_crossing: 0.0,   your_crossing: 0.0 },
};
