//! The Learn page: a board beside a card that shows one idea.
//!
//! To add a lesson, implement `Lesson` in a new file and add a line to the list in `page.rs`.

mod array;
mod bugs;
mod check;
mod clicks;
mod code;
mod lesson;
mod menace;
mod minimax;
mod page;
mod quiz;
mod stage;
mod turns;
mod values;

pub(super) use page::{Learn, lesson_names};
