//! Grading somebody's console tic-tac-toe by playing it. It knows no window.
//!
//! One submission goes through these folders in order. `grader.rs` calls them:
//!
//! | folder | its job |
//! |---|---|
//! | `building` | copy the source to a scratch folder, and compile it |
//! | `confining` | keep the compiler and the program to their own files, and off the network |
//! | `running` | run it on a pseudo-terminal, and know when it waits for input |
//! | `learning` | find by experiment how it takes a move and shows the board |
//! | `playing` | play chosen games |
//! | `judging` | compare them with the rules, and repeat what seems to be a fault |
//! | `results` | word the feedback, the JSON and the gradebook |
//!
//! `lexicon.rs` holds every word and pattern that we look for, and `fault.rs` what can be wrong.

mod building;
mod class;
mod confining;
mod dialogue;
mod fault;
mod grader;
mod judging;
mod learning;
mod lexicon;
mod obstacles;
mod playing;
mod program;
mod report;
mod results;
mod rubric;
mod rules_as_json;
mod running;
mod submission;
#[cfg(test)]
pub(crate) mod tests;

pub(crate) use building::Confinement;
pub(crate) use class::{CheckedClass, ClassToGrade, confinement_promise};
pub(crate) use confining::launch_if_asked;
pub(crate) use dialogue::{TranscriptStep, transcript};
pub(crate) use fault::{CheckFinding, GradingCheck};
pub(crate) use learning::MoveForm;
pub(crate) use lexicon::printable;
pub(crate) use report::{ComputerResult, GradeOutcome, GradeReport, Points};
pub(crate) use results::{
    ErrorText, FaultExplanation, Feedback, check_name, computer_in_words, confinement,
    doubt_in_words, fault_sentence, folder_name, from_gradescope, full_feedback, gradebook,
    gradebook_row, gradescope, how_to_see, json_line, next_step_sentence, notes, points_in_words,
    screen, status_name, summary, to_type,
};
pub(crate) use rubric::InputHints;
pub(crate) use running::{WaitDetection, remove_abandoned_copies};
pub(crate) use submission::{
    FEEDBACK_FILE, GRADEBOOK_FILE, GRADESCOPE_FILE, RECORD_FILE, is_results,
};
