//! The limit on how many programs run at once, over a whole class: a counting semaphore.

use std::sync::{Condvar, Mutex, PoisonError};

/// More runs than this would crowd the memory of a laptop.
const MAX_RUNS: u64 = 64;
/// A run holds four files open, and a few more while we copy its folder or look at it.
const FILES_PER_RUN: u64 = 8;
/// The open files that are left for the window, and for starting a process.
const SPARE_FILES: u64 = 40;

static TAKEN: Mutex<usize> = Mutex::new(0);
static FREED: Condvar = Condvar::new();

pub(crate) fn max_runs() -> usize {
    #[cfg(unix)]
    let open_files = rustix::process::getrlimit(rustix::process::Resource::Nofile).current;
    #[cfg(windows)]
    let open_files = None;
    let room = |limit: u64| limit.saturating_sub(SPARE_FILES) / FILES_PER_RUN;
    open_files.map_or(MAX_RUNS, room).clamp(1, MAX_RUNS) as usize
}

/// The right to one run. A thread that holds one must not wait for another, which could deadlock.
pub(super) struct Slot(());

impl Slot {
    pub(super) fn wait_for_one() -> Slot {
        let taken = TAKEN.lock().unwrap_or_else(PoisonError::into_inner);
        let free = FREED.wait_while(taken, |taken| *taken >= max_runs());
        *free.unwrap_or_else(PoisonError::into_inner) += 1;
        Slot(())
    }
}

impl Drop for Slot {
    fn drop(&mut self) {
        *TAKEN.lock().unwrap_or_else(PoisonError::into_inner) -= 1;
        FREED.notify_one();
    }
}
