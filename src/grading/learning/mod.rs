//! Finding the way into a stranger's program, by experiment.

mod diagnosis;
mod fit;
mod form;
mod layout;
mod manner;
mod modes;
mod questions;
mod sample;
mod search;

pub(super) use diagnosis::Diagnosis;
pub(crate) use form::Form;
pub(super) use layout::shows_new_mark;
pub(super) use manner::Manner;
pub(super) use modes::Modes;
pub(super) use search::{Entry, find_way_in};
