//! Keeping things on disk, so that the game comes back however it was ended, and a class's
//! results with it.

mod atomic;
mod damage;
mod data_files;
mod folder;
mod games_file;
mod parts;
mod puzzles;
mod results;
mod spelling;
mod state;
mod state_file;
mod store;
#[cfg(test)]
mod tests;
mod version_1;

pub(crate) use atomic::write_atomically;
pub(crate) use data_files::{CRASH_LOG, data_folder};
#[cfg(feature = "workshop")]
pub(crate) use folder::Folder;
pub(crate) use folder::Loaded;
pub(crate) use results::ResultsFolder;
pub(crate) use state::State;
pub(crate) use store::Store;
