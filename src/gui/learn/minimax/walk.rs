//! A search that has been recorded, and how far the class has come through it.

use crate::engine::Budget;
use crate::engine::grid::{Method, Step, Tree};
use crate::notation::with_commas;
use crate::rules::Board;

/// A window that was hidden for longer than this takes up where it left off.
const LONGEST_GAP_SECONDS: f64 = 1.5;

pub(super) struct Walk {
    pub(super) tree: Tree,
    pub(super) step: Step,
    /// How many positions plain minimax visits from the same board.
    full_size: usize,
    /// While it runs by itself, the time of the last step.
    stepped_at: Option<f64>,
}

impl Walk {
    /// `None` if the budget ran out.
    pub(super) fn record(root: &Board, method: Method, budget: &Budget) -> Option<Walk> {
        let tree = Tree::record(root, method, budget)?;
        let full_size = match method {
            Method::Minimax => tree.size(),
            Method::AlphaBeta => Tree::record(root, Method::Minimax, budget)?.size(),
        };
        Some(Walk { step: tree.entering(Tree::ROOT), tree, full_size, stepped_at: None })
    }

    pub(super) fn is_running(&self) -> bool {
        self.stepped_at.is_some()
    }

    pub(super) fn stop_at(&mut self, step: Step) {
        self.step = step;
        self.stepped_at = None;
    }

    /// Starts to run, from the beginning if it is at the end.
    pub(super) fn start(&mut self, now: f64) {
        if self.tree.next(self.step).is_none() {
            self.step = self.tree.entering(Tree::ROOT);
        }
        self.stepped_at = Some(now);
    }

    /// Takes the steps that are due. If it still runs, returns the seconds until the next one.
    pub(super) fn run(&mut self, now: f64, steps_a_second: f64) -> Option<f64> {
        let since = self.stepped_at?.max(now - LONGEST_GAP_SECONDS);
        let due = ((now - since) * steps_a_second).floor();
        let steps = std::iter::successors(Some(self.step), |&step| self.tree.next(step));
        self.step = steps.take(due as usize + 1).last().unwrap_or(self.step);
        let is_at_end = self.tree.next(self.step).is_none();
        self.stepped_at = if is_at_end { None } else { Some(since + due / steps_a_second) };
        Some(self.stepped_at? + 1.0 / steps_a_second - now)
    }

    pub(super) fn tally(&self, method: Method) -> String {
        let visited = with_commas(self.tree.visited(self.step) as u64);
        let size = with_commas(self.tree.size() as u64);
        match method {
            Method::Minimax => format!("Position {visited} of {size}. Values are from X's side."),
            Method::AlphaBeta => {
                let saved = with_commas((self.full_size - self.tree.size()) as u64);
                format!("Position {visited} of {size}. The cuts save {saved}.")
            }
        }
    }
}
