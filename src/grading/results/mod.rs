//! Reports in words, as JSON, and as files for the gradebook.

mod files;
mod text;
mod wording;

pub(crate) use files::{
    folder_name, from_gradescope, gradebook, gradebook_row, gradescope, json_line,
};
pub(crate) use text::{
    Feedback, confinement, full_feedback, notes, points_in_words, screen, summary,
};
pub(crate) use wording::{ErrorText, FaultExplanation, computer_in_words, doubt_in_words, to_type};
