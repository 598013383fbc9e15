//! A report in words and in files: for the terminal, the student, Gradescope and a spreadsheet.

mod feedback;
mod files;
mod text;
mod wording;

pub(crate) use feedback::{
    Feedback, confinement, fault_sentence, from_the_teacher, how_to_see, main_finding,
    next_step_sentence, notes, points_in_words, points_out_of, same_code_in_words,
};
pub(crate) use files::{
    LATER_COLUMNS, csv_file, folder_name, from_gradescope, grades_heading, grades_row, gradescope,
    json_line,
};
pub(crate) use text::{full_feedback, screen, summary};
pub(crate) use wording::{
    ErrorText, FaultExplanation, computer_in_words, doubt_in_words, subject, to_type,
};
