//! Grading somebody's console tic-tac-toe by playing it. It knows no window.
//!
//! A submission goes through these folders in order. `class.rs` and `grader.rs` call them:
//!
//! | folder | its job |
//! |---|---|
//! | `collecting` | unpack a course site's download, and sort its files by student |
//! | `building` | copy the source to a scratch folder, and compile it |
//! | `confining` | keep the compiler and the program to their own files, and off the network |
//! | `running` | run it on a pseudo-terminal, and know when it waits for input |
//! | `learning` | find by experiment how it takes a move and shows the board |
//! | `playing` | play chosen games |
//! | `judging` | compare them with the rules, and repeat what seems to be a fault |
//! | `results` | word the feedback, the JSON and the table of grades |
//!
//! `lexicon.rs` holds every word and pattern that we look for, and `fault.rs` what can be wrong.
//! `gradebook.rs` puts the grades into the teacher's export.

mod building;
mod class;
mod collecting;
mod confining;
mod dialogue;
mod fault;
mod gradebook;
mod grader;
mod judging;
mod lab_test;
mod learning;
mod lexicon;
mod obstacles;
mod playing;
mod points;
mod program;
mod refusal;
mod report;
mod results;
mod rubric;
mod rules_as_json;
mod running;
mod sites;
mod spreadsheet;
mod student;
mod submission;
mod submitted_files;
#[cfg(test)]
pub(crate) mod tests;
mod trying;

pub(crate) use building::Confinement;
pub(crate) use class::{CheckedClass, ClassMember, ClassToGrade, GradedWork, confinement_promise};
pub(crate) use collecting::{CollectOptions, is_archive};
pub(crate) use confining::launch_if_asked;
pub(crate) use dialogue::{TranscriptStep, transcript};
pub(crate) use fault::{CheckFinding, GradingCheck};
pub(crate) use gradebook::Gradebook;
pub(crate) use lab_test::run_lab_test;
pub(crate) use learning::MoveForm;
pub(crate) use lexicon::printable;
pub(crate) use points::Points;
pub(crate) use refusal::GradingRefusal;
pub(crate) use report::{ComputerResult, GradeOutcome, GradeReport};
pub(crate) use results::{
    ErrorText, FaultExplanation, Feedback, LATER_COLUMNS, computer_in_words, confinement, csv_file,
    doubt_in_words, fault_sentence, folder_name, from_gradescope, from_the_teacher, full_feedback,
    grades_heading, grades_row, gradescope, how_to_see, json_line, main_finding,
    next_step_sentence, notes, points_in_words, points_out_of, same_code_in_words, screen, subject,
    summary, to_type,
};
pub(crate) use rubric::{InputHints, Lab};
pub(crate) use running::{ScratchFolder, WaitDetection, remove_abandoned_copies};
pub(crate) use student::{PointsOutOf, Student, TeacherDecision};
pub(crate) use submission::{
    FEEDBACK_FILE, GRADES_FILE, GRADESCOPE_FILE, RECORD_FILE, SubmissionSource, is_results,
};
pub(crate) use submitted_files::{SameCode, SubmittedFiles, hash};
pub(crate) use trying::ProgramToTry;
