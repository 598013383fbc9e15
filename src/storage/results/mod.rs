//! The folder of results, which is the lasting record of a class. `docs/formats.md` describes it.

mod exports;
mod folder;
mod own_files;
mod record;

pub(crate) use exports::{ExportNotice, export_feedback, export_gradebook};
pub(crate) use folder::{ResultsFolder, kept_code};
