//! Finding the way into a stranger's program, by experiment.

mod fit;
mod form;
mod layout;
mod manner;
mod opening;
mod sample;
mod search;

pub(crate) use form::Form;
pub(super) use layout::shows_new_mark;
pub(super) use manner::Manner;
pub(super) use search::{Entry, find_way_in};
