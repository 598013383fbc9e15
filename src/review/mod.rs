//! Looking back through a game: the mistakes that a person can learn from, who stood to win, and the
//! other ways that it could have gone. It works on a copy, so it cannot change a game or a score.

mod mistakes;
mod state;
#[cfg(test)]
mod tests;
mod values;
mod variations;

pub(crate) use mistakes::{Mistake, MistakeKind, mistakes_in, most_basic, short_win};
pub(crate) use state::{AnswerRequest, RetryStatus, ReviewState};
pub(crate) use values::{KnownValues, PositionAnalysis, ProvenOutcome, TurningPoint, search};
pub(crate) use variations::{VariationKind, Variations};
