//! From a student's files to a command that runs their program.

mod compile;
mod java;
mod source_file;
mod tools;
mod work;

pub(super) use tools::Tools;
pub(super) use work::Work;
