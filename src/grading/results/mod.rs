//! Reports in words, as JSON, and as files for the gradebook.

mod feedback;
mod files;
mod json;
mod text;
mod wording;

pub(crate) use feedback::{Feedback, confinement, notes, points_in_words};
pub(crate) use files::{folder_name, gradebook, gradebook_row};
pub(crate) use json::{from_gradescope, gradescope, json_line};
pub(crate) use text::{full_feedback, screen, summary};
pub(crate) use wording::{ErrorText, Explanation, computer_in_words, doubt_in_words, to_type};
