//! From a student's files to a command that runs their program.

mod command;
mod compile;
mod error_site;
mod java;
mod rewrite;
mod self_test;
mod source_file;
mod toolbox;
mod tools;
mod work;

pub(super) use command::prepare_command;
pub(super) use compile::Dialect;
pub(super) use source_file::{Language, SourceFile};
pub(crate) use toolbox::Confinement;
pub(super) use toolbox::{Runtime, Toolbox};
pub(super) use work::Work;
