//! A report in words and in files: for the terminal, the student, Gradescope and the gradebook.

mod feedback;
mod files;
mod text;
mod wording;

pub(crate) use feedback::{
    Feedback, confinement, fault_sentence, how_to_see, next_step_sentence, notes, points_in_words,
};
pub(crate) use files::{
    folder_name, from_gradescope, gradebook, gradebook_row, gradescope, json_line,
};
pub(crate) use text::{full_feedback, screen, summary};
pub(crate) use wording::{
    ErrorText, FaultExplanation, check_name, computer_in_words, doubt_in_words, status_name,
    to_type,
};
