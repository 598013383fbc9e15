//! How the command lines of both programs spell a board and a level.

use clap::ValueEnum;
use clap::builder::PossibleValue;

use crate::players::Level;
use crate::rules::BoardKind;

impl ValueEnum for BoardKind {
    fn value_variants<'a>() -> &'a [BoardKind] {
        &BoardKind::BOTH
    }

    fn to_possible_value(&self) -> Option<PossibleValue> {
        Some(match self {
            BoardKind::Grid => PossibleValue::new("3x3").alias("3×3"),
            BoardKind::Cube => PossibleValue::new("4x4x4").alias("4×4×4"),
        })
    }
}

impl ValueEnum for Level {
    fn value_variants<'a>() -> &'a [Level] {
        &Level::ALL
    }

    fn to_possible_value(&self) -> Option<PossibleValue> {
        Some(PossibleValue::new(self.name()))
    }
}
