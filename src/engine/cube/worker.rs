//! Depth-first proof-number search: the work of one thread.
//!
//! It follows the most promising move down until that stops being the most promising, and then
//! comes back up. `node.rs` says what "promising" means.

use std::sync::atomic::AtomicU64;
use std::sync::atomic::Ordering::Relaxed;

use super::blocking::Blocking;
use super::book;
use super::estimate::Judge;
use super::expand::expand;
use super::memory::Memory;
use super::node::{NO_LIMIT, Next, Node};
use super::question::{Answer, Numbers, Question, Role, Status};
use super::recall::Recall;
use super::weights::Weights;
use crate::engine::budget::Budget;
use crate::rules::Cell;

/// What every search of one proof works with.
#[derive(Clone, Copy)]
pub(super) struct Sources<'a> {
    pub(super) memory: &'a Memory,
    pub(super) weights: &'a Weights,
    /// Whether the positions of the opening book are taken as proven.
    pub(super) uses_book: bool,
}

/// What one thread keeps from search to search. It holds no deadline, since each stage of a proof
/// has its own.
#[derive(Default)]
pub(super) struct Notes {
    blocking: Blocking,
    /// For the attacker, and for the defender.
    recall: [Recall; 2],
}

/// What the threads of one search share.
pub(super) struct Team<'a> {
    sources: Sources<'a>,
    budget: &'a Budget,
    nodes: u64,
    opened: AtomicU64,
    /// Counts the nodes that were answered while a thread was still below them.
    surprises: AtomicU64,
}

impl<'a> Team<'a> {
    pub(super) fn new(sources: Sources<'a>, budget: &'a Budget, nodes: u64) -> Team<'a> {
        Team { sources, budget, nodes, opened: 0.into(), surprises: 0.into() }
    }

    pub(super) fn opened(&self) -> u64 {
        self.opened.load(Relaxed)
    }

    fn is_spent(&self) -> bool {
        self.opened() >= self.nodes || self.budget.is_spent()
    }

    /// Searches until the question is answered or the team's budget is spent.
    pub(super) fn work_on(&self, root: &Question, notes: &mut Notes) -> Status {
        let mut worker = Worker { team: self, notes, surprises: 0, opened: 0, must_return: false };
        loop {
            worker.surprises = self.surprises.load(Relaxed);
            worker.must_return = false;
            let status = worker.search(root, None, NO_LIMIT);
            if matches!(status, Status::Answered(_)) || self.is_spent() {
                return status;
            }
        }
    }
}

struct Worker<'a> {
    team: &'a Team<'a>,
    notes: &'a mut Notes,
    surprises: u64,
    opened: u32,
    /// Set when the budget is spent, or this thread's work may have become needless.
    must_return: bool,
}

impl Worker<'_> {
    /// Searches until the question is answered or one of its numbers reaches `limit`. `against` is
    /// the move that led to it.
    fn search(&mut self, question: &Question, against: Option<Cell>, limit: Numbers) -> Status {
        let Sources { memory, weights, .. } = self.team.sources;
        let (key, mover) = (question.key, question.key.mover);
        loop {
            let limit = if self.must_return { Numbers { proof: 0, disproof: 0 } } else { limit };
            let next = memory.with(key, |entry| entry.node.next(mover, limit, weights.of(mover)));
            let (stored_cell, child_limit) = match next {
                Some(Next::Return(status)) => return status,
                Some(Next::Search(cell, child_limit)) => (cell, child_limit),
                None => {
                    self.open(question, against);
                    continue;
                }
            };
            let cell = question.orientation.to_canonical().undo(stored_cell);
            let opened_before = self.opened;
            let found = match Question::after_blocks(&question.state.play(cell), mover.other()) {
                Ok(child) => self.search(&child, Some(cell), child_limit),
                Err(answer) => Status::Answered(answer),
            };
            if matches!(found, Status::Answered(answer) if answer.suits(mover)) {
                self.notes.recall[mover as usize].note(question.state.marks(), against, cell);
            }
            let surprised = memory.with(key, |entry| {
                entry.work = entry.work.saturating_add(self.opened.wrapping_sub(opened_before));
                entry.node.update(mover, stored_cell, found)
            });
            if surprised == Some(true) {
                self.team.surprises.fetch_add(1, Relaxed);
            }
        }
    }

    fn open(&mut self, question: &Question, against: Option<Cell>) {
        let Sources { memory, weights, uses_book } = self.team.sources;
        let mover = question.key.mover;
        let entry = if uses_book { book::entry_for(question.key.sets) } else { None };
        let node = if let Some(book::Entry { cell, last_move }) = entry {
            // A side that can force a win can also keep from losing.
            let answer =
                if mover == Role::Attacker { Answer::Won { last_move } } else { Answer::Held };
            Node::Answered { answer, cell: Some(cell) }
        } else {
            let recall = &self.notes.recall[mover as usize];
            let judge = Judge { weights: weights.of(mover), recall, against };
            expand(question, &mut self.notes.blocking, &judge)
        };
        memory.insert(question.key, node);
        self.opened = self.opened.wrapping_add(1);
        self.team.opened.fetch_add(1, Relaxed);
        self.must_return |=
            self.team.is_spent() || self.team.surprises.load(Relaxed) != self.surprises;
    }
}
