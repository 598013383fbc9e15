//! Keeping things on disk, so that the game comes back however it was ended.

mod atomic;
mod folder;
mod log;
mod parts;
mod puzzles;
mod spelling;
mod state;
mod store;
#[cfg(test)]
mod tests;
mod version_1;

pub(crate) use atomic::write_atomically;
#[cfg(feature = "workshop")]
pub(crate) use folder::Folder;
pub(crate) use folder::{Loaded, data_folder};
pub(crate) use state::State;
pub(crate) use store::Store;
