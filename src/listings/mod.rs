//! The programs that the lessons show, and the steps that each takes. It knows no window.
//!
//! The code is in `listings/`, a file for each topic and language. The files here work out which of
//! its lines run, and with what values. `tests/real.rs` runs the code itself and compares.

mod bug;
pub(crate) mod check;
pub(crate) mod clicks;
pub(crate) mod minimax;
mod source;
mod step;
#[cfg(test)]
mod tests;
pub(crate) mod turns;

pub(crate) use bug::Bug;
pub(crate) use source::{Source, SourceLine, Topic, WIDEST_LINE};
pub(crate) use step::Step;
