//! The games that were played. A game is a fact: scores are read off these, and never kept.

mod entry;
mod games;
mod score;

pub(crate) use entry::{Entry, GameId, Terms};
pub(crate) use games::{Change, Ledger, Record, number_after};
pub(crate) use score::{Opening, Pairing, Score};
