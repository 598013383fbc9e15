//! Storing on a thread of its own, so that a slow disk never holds up a frame.

use std::fmt::Display;
use std::path::PathBuf;
use std::sync::mpsc::{self, Receiver, Sender};
use std::thread::JoinHandle;

use super::folder::{Folder, Loaded};
use super::state::State;
use crate::record::Change;

/// The state after a change, and what that change did to the record.
type Update = (State, Vec<Change>);

pub(crate) struct Store {
    /// `None` once it is closed, or if there is nowhere to store.
    writer: Option<(Sender<Update>, JoinHandle<()>)>,
    problems: Receiver<String>,
}

impl Store {
    /// Loads what `path` holds. `wake` is called when there is a new [`Self::problem`].
    pub(crate) fn open(path: Option<PathBuf>, wake: impl Fn() + Send + 'static) -> (Store, Loaded) {
        let (sender, problems) = mpsc::channel();
        let report = move |problem| {
            let _ = sender.send(problem);
            wake();
        };
        let Some(path) = path else {
            report(cannot_save(&"there is no data folder; set TICTACTOE_DATA_DIR"));
            return (Store { writer: None, problems }, Loaded::default());
        };
        let (mut folder, loaded) = Folder::open(path);
        folder.take_problems().into_iter().for_each(&report);
        let (updates, queue) = mpsc::channel();
        if folder.needs_saving {
            let _ = updates.send((loaded.state.clone(), Vec::new()));
        }
        let state = loaded.state.clone();
        let thread = std::thread::spawn(move || write_until_closed(folder, state, &queue, report));
        (Store { writer: Some((updates, thread)), problems }, loaded)
    }

    pub(crate) fn save(&self, state: State, changes: Vec<Change>) {
        if let Some((updates, _)) = &self.writer {
            let _ = updates.send((state, changes));
        }
    }

    /// Something that the user should be told, once.
    pub(crate) fn problem(&self) -> Option<String> {
        self.problems.try_recv().ok()
    }

    /// Waits for the last change to reach the disk.
    pub(crate) fn close(&mut self) {
        if let Some((updates, thread)) = self.writer.take() {
            drop(updates);
            let _ = thread.join();
        }
    }
}

impl Drop for Store {
    fn drop(&mut self) {
        self.close();
    }
}

fn write_until_closed(
    mut folder: Folder,
    mut state: State,
    queue: &Receiver<Update>,
    report: impl Fn(String),
) {
    let mut was_failing = false;
    while let Ok(first) = queue.recv() {
        // Only the latest state matters, but every change to the record does.
        let mut changes = Vec::new();
        for (later_state, later_changes) in std::iter::once(first).chain(queue.try_iter()) {
            state = later_state;
            changes.extend(later_changes);
        }
        let is_reset = changes.contains(&Change::Cleared);
        let result = folder.save(&state, changes);
        folder.take_problems().into_iter().for_each(&report);
        match &result {
            Err(cause) if is_reset => report(format!(
                "Reset is not complete, and names may still be stored: {cause}. Put that right, \
                 and then press Reset again."
            )),
            // One complaint for each spell of failures, and not one for each move.
            Err(cause) if !was_failing => report(cannot_save(cause)),
            _ => {}
        }
        was_failing = result.is_err() && !is_reset;
    }
    // This is the last chance for anything that failed, or that has since gone from the files.
    let _ = folder.save(&state, Vec::new());
}

fn cannot_save(cause: &dyn Display) -> String {
    format!("You can play on, but the game cannot save: {cause}.")
}
