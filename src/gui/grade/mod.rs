//! The Grade page: a table of a class's programs, and one fault at a time on the board.

mod detail;
mod feedback;
mod grades;
mod output;
mod page;
mod table;

pub(super) use page::Grade;
