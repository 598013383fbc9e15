//! Work that is done off the window's thread.

use std::panic::{AssertUnwindSafe, catch_unwind};
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::mpsc::{self, Receiver};

use egui::Context;

use crate::engine::Budget;

/// Work in progress. Dropping it cancels the work, and no result of it can arrive after that.
pub(super) struct Job<T> {
    result: Receiver<Result<T, Failed>>,
    cancelled: Arc<AtomicBool>,
}

/// The worker panicked.
#[derive(Debug, PartialEq, Eq, thiserror::Error)]
#[error("something went wrong inside the game; the details are in crash.log, in its data folder")]
pub(super) struct Failed;

impl<T: Send + 'static> Job<T> {
    /// `work` gets a budget that has no limit, but is spent once the job is cancelled.
    pub(super) fn spawn(window: &Context, work: impl FnOnce(Budget) -> T + Send + 'static) -> Self {
        let (sender, result) = mpsc::channel();
        let cancelled = Arc::<AtomicBool>::default();
        let budget = Budget::unlimited().with_cancel_flag(cancelled.clone());
        let window = window.clone();
        std::thread::spawn(move || {
            let outcome = catch_unwind(AssertUnwindSafe(|| work(budget))).map_err(|_| Failed);
            if sender.send(outcome).is_ok() {
                window.request_repaint();
            }
        });
        Job { result, cancelled }
    }

    /// Takes the job out of its slot if it is done or has failed. A pending one stays.
    pub(super) fn take_finished(slot: &mut Option<Job<T>>) -> Option<Result<T, Failed>> {
        let outcome = slot.as_ref()?.result.try_recv().ok()?;
        *slot = None;
        Some(outcome)
    }
}

impl<T> Drop for Job<T> {
    fn drop(&mut self) {
        self.cancelled.store(true, Ordering::Relaxed);
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_worker_that_panics_ends_its_job() {
        let mut slot = Some(Job::<()>::spawn(&Context::default(), |_| panic!("on purpose")));
        let outcome = std::iter::repeat_with(|| Job::take_finished(&mut slot)).flatten().next();
        assert_eq!(outcome, Some(Err(Failed)));
        assert!(slot.is_none());
    }

    #[test]
    fn dropping_a_job_spends_its_budget() {
        let (sender, budgets) = mpsc::channel();
        let job = Job::spawn(&Context::default(), move |budget| sender.send(budget));
        let budget = budgets.recv().unwrap();
        assert!(!budget.is_spent());
        drop(job);
        assert!(budget.is_spent());
    }
}
