//! Storing on a thread of its own, so that a slow disk never holds up a frame.

use std::path::PathBuf;
use std::sync::mpsc::{self, Receiver, Sender};
use std::thread::JoinHandle;

use super::folder::{Folder, Loaded};
use super::state::State;
use crate::record::Change;

/// The state after a change, and what that change did to the record.
type Update = (State, Vec<Change>);

pub(crate) struct Store {
    /// `None` only once it is closed.
    writer: Option<(Sender<Update>, JoinHandle<()>)>,
    problems: Receiver<String>,
}

impl Store {
    /// Loads what `path` holds. `wake` is called when there is a new [`Self::problem`].
    pub(crate) fn open(path: Option<PathBuf>, wake: impl Fn() + Send + 'static) -> (Store, Loaded) {
        let mut folder = Folder::new(path);
        let mut found = Vec::new();
        let loaded = folder.load(&mut found);
        let has_work = folder.has_work();

        let (sender, problems) = mpsc::channel();
        let report = move |problem| {
            let _ = sender.send(problem);
            wake();
        };
        found.into_iter().for_each(&report);
        let (updates, queue) = mpsc::channel();
        let thread = std::thread::spawn(move || write_until_closed(folder, &queue, report));
        let store = Store { writer: Some((updates, thread)), problems };
        if has_work {
            store.save(loaded.state.clone(), Vec::new());
        }
        (store, loaded)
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

fn write_until_closed(mut folder: Folder, queue: &Receiver<Update>, report: impl Fn(String)) {
    let mut was_failing = false;
    while let Ok((mut state, mut changes)) = queue.recv() {
        // Only the latest state matters, but every change to the record does.
        for (later_state, later_changes) in queue.try_iter() {
            state = later_state;
            changes.extend(later_changes);
        }
        let result = folder.save(&state, changes);
        // One complaint for each spell of failures, and not one for each move.
        if let Err(cause) = &result
            && !was_failing
        {
            report(format!("You can play on, but the game cannot save: {cause}."));
        }
        was_failing = result.is_err();
    }
}
