//! The programs that the lessons show, and the steps that each takes. It knows no window.
//!
//! The code is in `listings/`, a file for each topic and language. The files here work out which of
//! its lines run, and with what values. `tests/real.rs` runs the code itself and compares.

pub(crate) mod check;
pub(crate) mod clicks;
pub(crate) mod minimax;
mod source;
mod step;
#[cfg(test)]
mod tests;
pub(crate) mod turns;

pub(crate) use source::{Source, SourceLine, Topic, WIDEST_LINE};
pub(crate) use step::{Step, Value};

/// A bug that can be switched on in a listing.
pub(crate) trait Bug: Copy + PartialEq + 'static {
    const ALL: &[Self];

    /// What the tags in the listing call it.
    fn tag(self) -> &'static str;

    /// What its switch says.
    fn title(self) -> &'static str;

    /// Why it goes wrong, in one line.
    fn reason(self) -> &'static str;
}
