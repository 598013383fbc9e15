//! Depth-first proof-number search, within a budget and on as many threads as that allows.
//!
//! A thread follows the most promising move down until that stops being the most promising, and
//! then comes back up. `proof.rs` says what "promising" means.

use std::sync::atomic::AtomicU64;
use std::sync::atomic::Ordering::Relaxed;

use super::expand::{MoveEstimator, MoveOrdering, expand};
use super::forcing::{ThreatChain, ThreatSearch};
use super::pairing::BlockingSearch;
use super::proof::{
    NO_LIMIT, ProofNode, ProofNumbers, ProofPosition, ProofResult, ProofRole, ProofStatus,
    SearchDecision, TableKey,
};
use super::state::{FINAL_MOVE, SearchPosition};
use super::symmetry::canonical;
use super::table::TranspositionTable;
use super::weights::{TUNED, Weights};
use super::{book, openings};
use crate::engine::budget::Budget;
use crate::engine::searchable::GameValue;
use crate::rules::Cell;

/// Below this many nodes, starting threads costs more than they save.
const WORTH_THREADS: u64 = 200;

pub(super) struct Prover<'a> {
    context: ProofContext<'a>,
    budget: Budget,
    nodes_left: u64,
    forcing: ThreatSearch,
    /// For each thread that has been used.
    thread_state: Vec<ThreadState>,
}

impl<'a> Prover<'a> {
    pub(super) fn with_context(context: ProofContext<'a>, budget: &Budget) -> Self {
        Prover {
            context,
            budget: budget.clone(),
            nodes_left: budget.nodes(),
            forcing: ThreatSearch::default(),
            thread_state: Vec::new(),
        }
    }

    pub(super) fn new(table: &'a TranspositionTable, budget: &Budget) -> Self {
        Prover::with_context(ProofContext::new(table), budget)
    }

    /// A prover that takes the opening table and the opening book as proven.
    pub(super) fn with_openings(table: &'a TranspositionTable, budget: &Budget) -> Self {
        Prover::with_context(
            ProofContext { uses_openings: true, ..ProofContext::new(table) },
            budget,
        )
    }

    /// The shortest forcing win for the side to move, if one is found in time.
    pub(super) fn shortest_chain(&mut self, state: &SearchPosition) -> Option<ThreatChain> {
        self.forcing.shortest(state, &self.budget).ok().flatten()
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

    /// Runs `job` once on each thread that the budget allows, each time with a prover of its own.
    pub(super) fn on_each_thread(&mut self, job: impl Fn(&mut Prover) + Sync) {
        let (context, threads) = (self.context, self.budget.threads());
        let solo = self.budget.clone().with_threads(1);
        let whole = std::mem::replace(&mut self.budget, solo.clone());
        std::thread::scope(|scope| {
            for _ in 1..threads {
                // If no thread can be had, this one does the work alone.
                let _ = std::thread::Builder::new()
                    .spawn_scoped(scope, || job(&mut Prover::with_context(context, &solo)));
            }
            job(self);
        });
        self.budget = whole;
    }

    pub(super) fn is_spent(&self) -> bool {
        self.nodes_left == 0 || self.budget.is_spent()
    }

    /// Works on "the attacker wins" for about `nodes` more nodes, and returns how that stands.
    /// The side to move in `state` has the role `mover`.
    pub(super) fn advance(
        &mut self,
        state: &SearchPosition,
        mover: ProofRole,
        nodes: u64,
    ) -> ProofStatus {
        let position = match self.context.after_blocks(state, mover) {
            Ok(position) => position,
            Err(answer) => return ProofStatus::Answered(answer),
        };
        let nodes = nodes.min(self.nodes_left);
        let threads = if nodes < WORTH_THREADS { 1 } else { self.budget.threads().max(1) };
        self.thread_state.resize_with(threads.max(self.thread_state.len()), ThreadState::default);
        let shared = SharedSearch::new(self.context, &self.budget, nodes);
        let (first, others) = self.thread_state[..threads].split_at_mut(1);
        let status = std::thread::scope(|scope| {
            for thread_state in others {
                // If no thread can be had, the first one does the work alone.
                let _ = std::thread::Builder::new()
                    .spawn_scoped(scope, || shared.work_on(&position, thread_state));
            }
            shared.work_on(&position, &mut first[0])
        });
        self.nodes_left = self.nodes_left.saturating_sub(shared.opened());
        if let ProofStatus::Answered(_) = status {
            return status;
        }
        // Another thread may have found the answer since.
        let key = position.key;
        let weights = self.context.weights.of(key.mover);
        self.context
            .table
            .with(key, |entry| entry.node.status(key.mover, weights))
            .unwrap_or(status)
    }

    /// The move by which the side to move was found to succeed in its role.
    pub(super) fn successful_move(&self, state: &SearchPosition, mover: ProofRole) -> Option<Cell> {
        let (sets, symmetry) = canonical(state.sets());
        let cell = self.context.table.with(TableKey { sets, mover }, |entry| match entry.node {
            ProofNode::Answered { answer, cell } if answer.suits(mover) => cell,
            _ => None,
        });
        Some(symmetry.undo(cell??))
    }

    /// How many positions have been opened below this one.
    pub(super) fn work(&self, state: &SearchPosition, mover: ProofRole) -> u32 {
        let Ok(position) = ProofPosition::after_blocks(state, mover) else { return 0 };
        self.context.table.with(position.key, |entry| entry.work).unwrap_or(0)
    }

    /// How many moves win, if the opening table has them all and may be used.
    pub(super) fn winning_moves(&self, state: &SearchPosition) -> Option<usize> {
        if !self.context.uses_openings {
            return None;
        }
        let mut count = 0;
        for (_, after) in openings::successors(state.sets()) {
            count += usize::from(openings::entry_for(after)?.verdict.value == GameValue::Loss);
        }
        Some(count)
    }
}

/// What every search of one proof works with.
#[derive(Clone, Copy)]
pub(super) struct ProofContext<'a> {
    pub(super) table: &'a TranspositionTable,
    pub(super) weights: &'a Weights,
    /// Whether the opening table and the opening book are taken as proven.
    pub(super) uses_openings: bool,
    /// The number of the move by which the attacker has to win. A table holds for one such number.
    pub(super) win_by: u8,
}

impl<'a> ProofContext<'a> {
    /// For a proof from nothing, of a win of any length.
    pub(super) fn new(table: &'a TranspositionTable) -> Self {
        ProofContext { table, weights: &TUNED, uses_openings: false, win_by: FINAL_MOVE }
    }

    /// The same as [`ProofPosition::after_blocks`], but a win that comes too late is none.
    fn after_blocks(
        &self,
        state: &SearchPosition,
        mover: ProofRole,
    ) -> Result<ProofPosition, ProofResult> {
        ProofPosition::after_blocks(state, mover).map_err(|answer| match answer {
            ProofResult::Won { last_move } if last_move > self.win_by => ProofResult::Held,
            _ => answer,
        })
    }
}

/// What one thread keeps from search to search. It holds no deadline, since each stage of a proof
/// has its own.
#[derive(Default)]
pub(super) struct ThreadState {
    blocking: BlockingSearch,
    /// For the attacker, and for the defender.
    ordering: [MoveOrdering; 2],
}

/// What the threads of one search share.
pub(super) struct SharedSearch<'a> {
    context: ProofContext<'a>,
    budget: &'a Budget,
    nodes: u64,
    opened: AtomicU64,
    /// Counts the nodes that were answered while a thread was still below them.
    early_answers: AtomicU64,
}

impl<'a> SharedSearch<'a> {
    pub(super) fn new(
        context: ProofContext<'a>,
        budget: &'a Budget,
        nodes: u64,
    ) -> SharedSearch<'a> {
        SharedSearch { context, budget, nodes, opened: 0.into(), early_answers: 0.into() }
    }

    pub(super) fn opened(&self) -> u64 {
        self.opened.load(Relaxed)
    }

    fn is_spent(&self) -> bool {
        self.opened() >= self.nodes || self.budget.is_spent()
    }

    /// Searches until the position is solved or the shared budget is spent.
    fn work_on(&self, root: &ProofPosition, thread_state: &mut ThreadState) -> ProofStatus {
        let mut worker = ProofSearch {
            shared: self,
            thread_state,
            early_answers: 0,
            opened: 0,
            must_return: false,
        };
        loop {
            worker.early_answers = self.early_answers.load(Relaxed);
            worker.must_return = false;
            let status = worker.search(root, None, NO_LIMIT);
            if matches!(status, ProofStatus::Answered(_)) || self.is_spent() {
                return status;
            }
        }
    }
}

struct ProofSearch<'a> {
    shared: &'a SharedSearch<'a>,
    thread_state: &'a mut ThreadState,
    early_answers: u64,
    opened: u32,
    /// Set when the budget is spent, or this thread's work may have become needless.
    must_return: bool,
}

impl ProofSearch<'_> {
    /// Searches until the position is solved or one of its numbers reaches `limit`. `against` is
    /// the move that led to it.
    fn search(
        &mut self,
        position: &ProofPosition,
        against: Option<Cell>,
        limit: ProofNumbers,
    ) -> ProofStatus {
        let ProofContext { table, weights, .. } = self.shared.context;
        let (key, mover) = (position.key, position.key.mover);
        loop {
            let limit =
                if self.must_return { ProofNumbers { proof: 0, disproof: 0 } } else { limit };
            let next = table.with(key, |entry| entry.node.next(mover, limit, weights.of(mover)));
            let (stored_cell, child_limit) = match next {
                Some(SearchDecision::Return(status)) => return status,
                Some(SearchDecision::Search(cell, child_limit)) => (cell, child_limit),
                None => {
                    self.open(position, against);
                    continue;
                }
            };
            let cell = position.orientation.to_canonical().undo(stored_cell);
            let opened_before = self.opened;
            let found =
                match self.shared.context.after_blocks(&position.state.play(cell), mover.other()) {
                    Ok(child) => self.search(&child, Some(cell), child_limit),
                    Err(answer) => ProofStatus::Answered(answer),
                };
            if matches!(found, ProofStatus::Answered(answer) if answer.suits(mover)) {
                self.thread_state.ordering[mover as usize].note(
                    position.state.marks(),
                    against,
                    cell,
                );
            }
            let is_early = table.with(key, |entry| {
                entry.work = entry.work.saturating_add(self.opened.wrapping_sub(opened_before));
                entry.node.update(mover, stored_cell, found)
            });
            if is_early == Some(true) {
                self.shared.early_answers.fetch_add(1, Relaxed);
            }
        }
    }

    fn open(&mut self, position: &ProofPosition, against: Option<Cell>) {
        let ProofContext { table, weights, uses_openings, win_by } = self.shared.context;
        let TableKey { sets, mover } = position.key;
        let look_up = || openings::entry_for(sets).or_else(|| book::entry_for(sets));
        let node = if uses_openings && let Some(entry) = look_up() {
            let answer = ProofResult::of(entry.verdict, position.state.marks(), mover);
            ProofNode::Answered { answer, cell: entry.cell }
        } else {
            let ordering = &self.thread_state.ordering[mover as usize];
            let estimator = MoveEstimator { weights: weights.of(mover), ordering, against };
            expand(position, &mut self.thread_state.blocking, &estimator, win_by)
        };
        table.insert(position.key, node);
        self.opened = self.opened.wrapping_add(1);
        self.shared.opened.fetch_add(1, Relaxed);
        self.must_return |=
            self.shared.is_spent() || self.shared.early_answers.load(Relaxed) != self.early_answers;
    }
}
