//! From what the teacher chose, be it a zip, a folder or a file, to one submission a student.

mod collector;
mod download;
mod unpacking;

pub(crate) use collector::CollectOptions;
pub(super) use collector::Collector;
pub(super) use unpacking::UnpackingArea;
pub(crate) use unpacking::is_archive;
