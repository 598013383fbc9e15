//! The table: two seats, the game in play on each board, and the record of those before.
//!
//! The window and the terminal read it freely, but change it only through `Table::apply`.

mod action;
mod contents;
mod play;
mod state;
#[cfg(test)]
pub(crate) mod tests;

pub(crate) use action::{Action, Refusal, Ticket};
pub(crate) use contents::{Contents, Round};
pub(crate) use state::Table;
