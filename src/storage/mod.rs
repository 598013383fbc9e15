//! Keeping things on disk, so that the game comes back however it was ended, and a class's
//! results with it.

mod damage;
mod files;
mod folder;
mod games_file;
mod results;
mod state_file;
mod stored_types;
#[cfg(test)]
mod tests;
mod version_1;

pub(crate) use files::{CRASH_LOG, data_folder, write_atomically};
#[cfg(any(test, feature = "devtools"))]
pub(crate) use folder::DataFolder;
pub(crate) use folder::{LoadedData, Store};
pub(crate) use results::{
    ExportNotice, ResultsFolder, export_feedback, export_gradebook, kept_code,
};
pub(crate) use state_file::AppState;
