//! From a student's files to a command that runs their program.

mod commands;
mod source_file;
mod toolchains;
mod tools;
mod working_copy;

pub(super) use commands::{SourceDialect, prepare_command};
pub(crate) use source_file::{SourceFile, SourceLanguage};
pub(crate) use toolchains::Confinement;
pub(super) use toolchains::{SubmissionRuntime, Toolchains};
pub(super) use working_copy::WorkingCopy;
