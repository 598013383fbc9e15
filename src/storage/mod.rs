//! Keeping the table on disk, so that the game comes back however it was ended.

mod atomic;
mod folder;
mod format;
mod parts;
mod spelling;
#[cfg(test)]
mod tests;

use std::path::PathBuf;
use std::sync::mpsc::{self, Receiver, Sender};
use std::thread::JoinHandle;

pub(crate) use atomic::write_atomically;
pub(crate) use folder::data_folder;
pub(crate) use format::Saved;

use folder::Folder;

/// Stores on a thread of its own, so that a slow disk never holds up a frame.
pub(crate) struct Store {
    /// `None` only while dropping.
    writer: Option<(Sender<Saved>, JoinHandle<()>)>,
    problems: Receiver<String>,
}

impl Store {
    /// Loads what `path` holds. `wake` is called when there is a new [`Self::problem`].
    pub(crate) fn open(path: Option<PathBuf>, wake: impl Fn() + Send + 'static) -> (Store, Saved) {
        let (report, problems) = mpsc::channel();
        let mut folder = Folder::new(path);
        let saved = folder.load().unwrap_or_else(|problem| {
            let _ = report.send(problem);
            Saved::default()
        });
        let (changes, queue) = mpsc::channel::<Saved>();
        let thread = std::thread::spawn(move || {
            let mut was_failing = false;
            while let Ok(next) = queue.recv() {
                let latest = queue.try_iter().last().unwrap_or(next);
                let result = folder.save(&latest);
                // One complaint for each spell of failures, and not one for each move.
                if let Err(cause) = &result
                    && !was_failing
                {
                    let _ =
                        report.send(format!("You can play on, but the game cannot save: {cause}."));
                    wake();
                }
                was_failing = result.is_err();
            }
        });
        (Store { writer: Some((changes, thread)), problems }, saved)
    }

    pub(crate) fn save(&self, saved: Saved) {
        if let Some((changes, _)) = &self.writer {
            let _ = changes.send(saved);
        }
    }

    /// Something that the user should be told, once.
    pub(crate) fn problem(&self) -> Option<String> {
        self.problems.try_recv().ok()
    }
}

/// Waits for the last change to reach the disk.
impl Drop for Store {
    fn drop(&mut self) {
        if let Some((changes, thread)) = self.writer.take() {
            drop(changes);
            let _ = thread.join();
        }
    }
}
