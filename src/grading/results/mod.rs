//! Reports as text, as JSON, and as files for the gradebook.

mod files;
mod json;
mod text;

pub(crate) use files::save;
pub(crate) use json::json_line;
pub(crate) use text::{feedback, summary};
