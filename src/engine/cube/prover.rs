//! Depth-first proof-number search, on as many threads as the budget allows.
//!
//! Each thread follows the most promising move down until that stops being the most promising,
//! and then comes back up. `node.rs` says what "promising" means.

use std::sync::atomic::{AtomicU64, Ordering::Relaxed};

use super::book;
use super::chain::Chain;
use super::expand::expand;
use super::forcing::Forcing;
use super::memory::Memory;
use super::node::{Key, Next, Node, Numbers, Role};
use super::state::{Settled, State};
use super::symmetry::canonical;
use crate::engine::Budget;
use crate::rules::Cell;

/// Below this many nodes, starting threads costs more than they save.
const WORTH_THREADS: u64 = 200;

/// Where a position stands in a proof once the forced blocks are played.
pub(super) enum Standing {
    Decided(Numbers),
    Open(Key),
}

impl Standing {
    pub(super) fn of(state: &State, mover: Role) -> Standing {
        match state.settle() {
            Settled::MoverWins => Standing::Decided(Numbers::success(mover)),
            Settled::MoverLoses => Standing::Decided(Numbers::success(mover.other())),
            Settled::Quiet { state, same_mover } => {
                Standing::Open(Key::new(&state, if same_mover { mover } else { mover.other() }))
            }
        }
    }
}

pub(super) struct Prover<'a> {
    memory: &'a Memory,
    budget: Budget,
    uses_book: bool,
    /// One forcing search for each thread that has been used.
    searches: Vec<Forcing>,
    nodes_left: u64,
}

impl<'a> Prover<'a> {
    pub(super) fn new(memory: &'a Memory, budget: &Budget) -> Self {
        let searches = vec![Forcing::new(budget)];
        Prover {
            memory,
            budget: budget.clone(),
            uses_book: false,
            searches,
            nodes_left: budget.nodes(),
        }
    }

    /// A prover that takes the positions of the opening book as proven.
    pub(super) fn with_book(memory: &'a Memory, budget: &Budget) -> Self {
        Prover { uses_book: true, ..Prover::new(memory, budget) }
    }

    pub(super) fn uses_book(&self) -> bool {
        self.uses_book
    }

    pub(super) fn forcing(&mut self) -> &mut Forcing {
        &mut self.searches[0]
    }

    /// The shortest forcing win for the side to move, if one is found in time.
    pub(super) fn shortest_chain(&mut self, state: &State) -> Option<Chain> {
        self.forcing().shortest(state).ok().flatten()
    }

    /// Runs `stage` on a fraction of the budget that is left.
    pub(super) fn with_share<T>(&mut self, fraction: f32, stage: impl FnOnce(&mut Self) -> T) -> T {
        let kept_back = (self.nodes_left as f32 * (1.0 - fraction)) as u64;
        let share = self.budget.share(fraction);
        let whole = std::mem::replace(&mut self.budget, share);
        self.nodes_left -= kept_back;
        let result = stage(self);
        (self.budget, self.nodes_left) = (whole, self.nodes_left + kept_back);
        result
    }

    pub(super) fn is_spent(&self) -> bool {
        self.nodes_left == 0 || self.budget.is_spent()
    }

    /// Works on "the attacker wins" for about `nodes` more nodes, and returns how that stands.
    /// The side to move in `state` has the role `mover`.
    pub(super) fn advance(&mut self, state: &State, mover: Role, nodes: u64) -> Numbers {
        let key = match Standing::of(state, mover) {
            Standing::Decided(numbers) => return numbers,
            Standing::Open(key) => key,
        };
        let nodes = nodes.min(self.nodes_left);
        let threads = if nodes < WORTH_THREADS { 1 } else { self.budget.threads().max(1) };
        while self.searches.len() < threads {
            self.searches.push(Forcing::new(&self.budget));
        }
        let team = Team {
            memory: self.memory,
            budget: &self.budget,
            uses_book: self.uses_book,
            nodes,
            opened: 0.into(),
            surprises: 0.into(),
        };
        let (first, others) = self.searches[..threads].split_at_mut(1);
        let numbers = std::thread::scope(|scope| {
            for forcing in others {
                // If no thread can be had, the first one does the work alone.
                let _ =
                    std::thread::Builder::new().spawn_scoped(scope, || team.work_on(key, forcing));
            }
            team.work_on(key, &mut first[0])
        });
        self.nodes_left = self.nodes_left.saturating_sub(team.opened.into_inner());
        self.memory.with(key, |entry| entry.node.numbers(key.mover)).unwrap_or(numbers)
    }

    /// The move by which the side to move was found to succeed in its role.
    pub(super) fn successful_move(&self, state: &State, mover: Role) -> Option<Cell> {
        let (sets, symmetry) = canonical(state.sets());
        let cell = self.memory.with(Key { sets, mover }, |entry| match entry.node {
            Node::Succeeds(cell) => cell,
            Node::Open(_) | Node::Fails => None,
        });
        Some(symmetry.undo(cell??))
    }

    /// How many positions have been opened below this one.
    pub(super) fn work(&self, state: &State, mover: Role) -> u32 {
        match Standing::of(state, mover) {
            Standing::Decided(_) => 0,
            Standing::Open(key) => self.memory.with(key, |entry| entry.work).unwrap_or(0),
        }
    }
}

/// What the threads of one search share.
struct Team<'a> {
    memory: &'a Memory,
    budget: &'a Budget,
    uses_book: bool,
    nodes: u64,
    opened: AtomicU64,
    /// Counts the nodes solved while a thread was still below them.
    surprises: AtomicU64,
}

impl Team<'_> {
    fn is_spent(&self) -> bool {
        self.opened.load(Relaxed) >= self.nodes || self.budget.is_spent()
    }

    fn work_on(&self, root: Key, forcing: &mut Forcing) -> Numbers {
        let mut worker =
            Worker { team: self, forcing, surprises: 0, opened: 0, must_return: false };
        loop {
            (worker.surprises, worker.must_return) = (self.surprises.load(Relaxed), false);
            let numbers = worker.search(root, Numbers::NO_LIMIT);
            if numbers.is_solved() || self.is_spent() {
                return numbers;
            }
        }
    }
}

struct Worker<'a> {
    team: &'a Team<'a>,
    forcing: &'a mut Forcing,
    surprises: u64,
    opened: u32,
    /// Set when the budget is spent, or this thread's work may have become needless.
    must_return: bool,
}

impl Worker<'_> {
    /// Searches below `key` until it is solved or one of its numbers reaches `limit`.
    fn search(&mut self, key: Key, limit: Numbers) -> Numbers {
        let (memory, mover) = (self.team.memory, key.mover);
        loop {
            let limit = if self.must_return { Numbers { proof: 0, disproof: 0 } } else { limit };
            let (cell, child_limit) = match memory.with(key, |entry| entry.node.next(mover, limit))
            {
                Some(Next::Return(numbers)) => return numbers,
                Some(Next::Search(cell, child_limit)) => (cell, child_limit),
                None => {
                    self.open(key);
                    continue;
                }
            };
            let opened_before = self.opened;
            let numbers = match Standing::of(&State::from_sets(key.sets).play(cell), mover.other())
            {
                Standing::Decided(numbers) => numbers,
                Standing::Open(child) => self.search(child, child_limit),
            };
            let surprised = memory.with(key, |entry| {
                entry.work = entry.work.saturating_add(self.opened.wrapping_sub(opened_before));
                entry.node.update(mover, cell, numbers)
            });
            if surprised == Some(true) {
                self.team.surprises.fetch_add(1, Relaxed);
            }
        }
    }

    fn open(&mut self, key: Key) {
        let may_be_in_book = self.team.uses_book && key.mover == Role::Attacker;
        let node = match may_be_in_book.then(|| book::move_in(key.sets)).flatten() {
            Some(cell) => Node::Succeeds(Some(cell)),
            None => expand(key, self.forcing),
        };
        self.team.memory.insert(key, node);
        self.opened = self.opened.wrapping_add(1);
        self.team.opened.fetch_add(1, Relaxed);
        self.must_return |=
            self.team.is_spent() || self.team.surprises.load(Relaxed) != self.surprises;
    }
}
