//! How much a search may spend, and the way to stop it.

use std::num::NonZero;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::{Duration, Instant};

/// How long the computer may think about one position, unless told otherwise.
pub(crate) const DEFAULT_MILLIS: u64 = 1000;

/// A request to stop some work. Every clone of it sees the request, on any thread.
#[derive(Clone, Debug, Default)]
pub(crate) struct CancelFlag(Arc<AtomicBool>);

impl CancelFlag {
    pub(crate) fn request(&self) {
        self.0.store(true, Ordering::Relaxed);
    }

    pub(crate) fn is_requested(&self) -> bool {
        self.0.load(Ordering::Relaxed)
    }
}

#[derive(Clone, Debug)]
pub(crate) struct Budget {
    deadline: Option<Instant>,
    /// How many positions one proof may open. Unlike time, it gives the same result every time.
    nodes: u64,
    threads: usize,
    cancel: CancelFlag,
}

impl Budget {
    /// No limit, on one thread.
    pub(crate) fn unlimited() -> Budget {
        Budget { deadline: None, nodes: u64::MAX, threads: 1, cancel: CancelFlag::default() }
    }

    /// This long from now, on one thread.
    pub(crate) fn millis(millis: u64) -> Budget {
        Budget::unlimited().within(millis)
    }

    /// The same budget, but ending this long from now.
    pub(crate) fn within(&self, millis: u64) -> Budget {
        let deadline = Instant::now().checked_add(Duration::from_millis(millis));
        Budget { deadline, ..self.clone() }
    }

    /// The budget for a move of a game. Threads race each other, so a seeded game gets only one.
    pub(crate) fn for_move(&self, millis: u64, seeded: bool) -> Budget {
        let budget = self.within(millis);
        if seeded { budget } else { budget.on_all_cores() }
    }

    pub(crate) fn on_all_cores(self) -> Budget {
        self.with_threads(std::thread::available_parallelism().map_or(1, NonZero::get))
    }

    pub(crate) fn with_threads(self, threads: usize) -> Budget {
        Budget { threads, ..self }
    }

    pub(crate) fn with_cancel_flag(self, cancel: CancelFlag) -> Budget {
        Budget { cancel, ..self }
    }

    /// The same budget, but with at most this many nodes.
    pub(crate) fn capped(&self, nodes: u64) -> Budget {
        Budget { nodes: nodes.min(self.nodes), ..self.clone() }
    }

    /// The budget for a first stage, which may use this fraction of the time that is left.
    pub(super) fn share(&self, fraction: f32) -> Budget {
        let now = Instant::now();
        let shorten = |end: Instant| now + end.saturating_duration_since(now).mul_f32(fraction);
        Budget { deadline: self.deadline.map(shorten), ..self.clone() }
    }

    /// A budget whose search has been cancelled already.
    #[cfg(test)]
    pub(crate) fn cancelled() -> Budget {
        let budget = Budget::unlimited();
        budget.cancel.request();
        budget
    }

    pub(super) fn nodes(&self) -> u64 {
        self.nodes
    }

    pub(super) fn threads(&self) -> usize {
        self.threads
    }

    /// Whether the time is up or the search was cancelled.
    pub(crate) fn is_spent(&self) -> bool {
        self.cancel.is_requested()
            || self.deadline.is_some_and(|deadline| Instant::now() >= deadline)
    }
}
