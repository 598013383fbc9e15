//! The programs that the lessons show, and the steps that each takes. It knows no window.
//!
//! The code is in `assets/listings/`, a file for each topic and language. The files here work out which of
//! its lines run, and with what values. `tests/real.rs` runs the code itself and compares.

pub(crate) mod check;
pub(crate) mod clicks;
mod listing;
pub(crate) mod minimax;
#[cfg(test)]
mod tests;
pub(crate) mod turns;

pub(crate) use listing::{
    LessonBug, Listing, ListingLine, ListingName, ListingStep, MAX_LINE_CHARS,
};
