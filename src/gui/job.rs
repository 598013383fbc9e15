//! Work that is done off the window's thread.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::mpsc::{self, Receiver, Sender};

use eframe::egui::Context;

use crate::engine::Budget;

/// Work in progress. Dropping it cancels the work, and no result of it can arrive after that.
pub(super) struct Job<T> {
    results: Receiver<T>,
    cancelled: Arc<AtomicBool>,
}

/// The worker's end of a [`Job`].
pub(super) struct Worker<T> {
    results: Sender<T>,
    cancelled: Arc<AtomicBool>,
    window: Context,
}

impl<T: Send + 'static> Job<T> {
    pub(super) fn spawn(window: &Context, work: impl FnOnce(&Worker<T>) + Send + 'static) -> Self {
        let (sender, results) = mpsc::channel();
        let cancelled = Arc::<AtomicBool>::default();
        let worker =
            Worker { results: sender, cancelled: cancelled.clone(), window: window.clone() };
        std::thread::spawn(move || work(&worker));
        Job { results, cancelled }
    }

    /// The next result, if one is ready.
    pub(super) fn poll(&self) -> Option<T> {
        self.results.try_recv().ok()
    }
}

impl<T> Drop for Job<T> {
    fn drop(&mut self) {
        self.cancelled.store(true, Ordering::Relaxed);
    }
}

impl<T> Worker<T> {
    /// Hands over a result and wakes the window to show it.
    pub(super) fn send(&self, result: T) {
        if self.results.send(result).is_ok() {
            self.window.request_repaint();
        }
    }

    /// The same budget, but spent as soon as the job is dropped.
    pub(super) fn cancellable(&self, budget: Budget) -> Budget {
        budget.with_cancel_flag(self.cancelled.clone())
    }
}
