//! Work that is done off the window's thread, so that the window never stalls.

use std::panic::{AssertUnwindSafe, catch_unwind};
use std::sync::mpsc::{self, Receiver, TryRecvError};
use std::thread::{self, JoinHandle};

use egui::Context;

use crate::engine::{Budget, CancelFlag};
use crate::words::{Message, msg};

/// Work in progress. It wakes the window whenever it has a result. Dropping it cancels the work,
/// and no result of it can arrive after that.
pub(super) struct Job<T> {
    results: Receiver<Result<T, JobFailed>>,
    cancel: CancelFlag,
    thread: Option<JoinHandle<()>>,
    is_joined_on_drop: bool,
}

/// The job's thread panicked.
#[derive(Debug, PartialEq, Eq)]
pub(super) struct JobFailed;

/// It is given as the cause in a message about what stopped.
impl From<JobFailed> for Message {
    fn from(_: JobFailed) -> Message {
        msg!("problem-panic")
    }
}

impl<T: Send + 'static> Job<T> {
    /// Work with one result. It gets a budget that has no limit, but is spent once it is cancelled.
    pub(super) fn spawn(window: &Context, work: impl FnOnce(Budget) -> T + Send + 'static) -> Self {
        Job::stream(window, |cancel, send| send(work(Budget::unlimited().with_cancel_flag(cancel))))
    }

    /// Work with any number of results. It gets a function that sends one to the window.
    pub(super) fn stream(
        window: &Context,
        work: impl FnOnce(CancelFlag, &(dyn Fn(T) + Sync)) + Send + 'static,
    ) -> Self {
        let (sender, results) = mpsc::channel();
        let cancel = CancelFlag::default();
        let (window, its_cancel) = (window.clone(), cancel.clone());
        let thread = thread::spawn(move || {
            let send = |result| {
                if sender.send(Ok(result)).is_ok() {
                    window.request_repaint();
                }
            };
            if catch_unwind(AssertUnwindSafe(|| work(its_cancel, &send))).is_err() {
                let _ = sender.send(Err(JobFailed));
            }
            // The window learns that the work has ended when the channel closes.
            drop(sender);
            window.request_repaint();
        });
        Job { results, cancel, thread: Some(thread), is_joined_on_drop: false }
    }

    /// Makes dropping it wait for the thread, for work that has other programs to end.
    pub(super) fn joined_on_drop(mut self) -> Self {
        self.is_joined_on_drop = true;
        self
    }

    /// Asks the work to stop. The results that it has so far still arrive.
    pub(super) fn stop(&self) {
        self.cancel.request();
    }

    /// The next result, if one has arrived. Once the work has ended, the slot is emptied.
    pub(super) fn take_next(slot: &mut Option<Job<T>>) -> Option<Result<T, JobFailed>> {
        match slot.as_ref()?.results.try_recv() {
            Ok(result) => return Some(result),
            Err(TryRecvError::Disconnected) => *slot = None,
            Err(TryRecvError::Empty) => {}
        }
        None
    }

    /// For work with one result: takes that, and empties the slot. A pending job stays.
    pub(super) fn take_finished(slot: &mut Option<Job<T>>) -> Option<Result<T, JobFailed>> {
        Job::take_next(slot).inspect(|_| *slot = None)
    }
}

impl<T> Drop for Job<T> {
    fn drop(&mut self) {
        self.cancel.request();
        if let Some(thread) = self.thread.take().filter(|_| self.is_joined_on_drop) {
            let _ = thread.join();
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_worker_that_panics_ends_its_job() {
        let mut slot = Some(Job::<()>::spawn(&Context::default(), |_| panic!("on purpose")));
        let outcome = std::iter::repeat_with(|| Job::take_finished(&mut slot)).flatten().next();
        assert_eq!(outcome, Some(Err(JobFailed)));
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
