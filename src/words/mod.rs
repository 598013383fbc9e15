//! Every sentence that a person reads. The code makes a [`Message`], which says what is meant, and
//! a [`Language`] turns that into text with its catalogue in `assets/words/`.

mod language;
mod message;
mod names;
#[cfg(test)]
mod tests;

pub(crate) use language::Language;
pub(crate) use message::{Argument, Message, msg, verbatim};
pub(crate) use names::{
    Audience, axis_names, board_name, level_name, line_name, place_at, place_name, place_title,
    short_place_name,
};
