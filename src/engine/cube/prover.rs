//! Running proofs within a budget, on as many threads as it allows.

use super::chain::Chain;
use super::forcing::Forcing;
use super::memory::Memory;
use super::node::Node;
use super::question::{Key, Question, Role, Status};
use super::state::State;
use super::symmetry::canonical;
use super::weights::TUNED;
use super::worker::{Notes, Sources, Team};
use crate::engine::budget::Budget;
use crate::rules::Cell;

/// Below this many nodes, starting threads costs more than they save.
const WORTH_THREADS: u64 = 200;

pub(super) struct Prover<'a> {
    sources: Sources<'a>,
    budget: Budget,
    nodes_left: u64,
    forcing: Forcing,
    /// For each thread that has been used.
    notes: Vec<Notes>,
}

impl<'a> Prover<'a> {
    pub(super) fn from_sources(sources: Sources<'a>, budget: &Budget) -> Self {
        Prover {
            sources,
            budget: budget.clone(),
            nodes_left: budget.nodes(),
            forcing: Forcing::default(),
            notes: Vec::new(),
        }
    }

    pub(super) fn new(memory: &'a Memory, budget: &Budget) -> Self {
        Prover::from_sources(Sources { memory, weights: &TUNED, uses_book: false }, budget)
    }

    /// A prover that takes the positions of the opening book as proven.
    pub(super) fn with_book(memory: &'a Memory, budget: &Budget) -> Self {
        Prover::from_sources(Sources { memory, weights: &TUNED, uses_book: true }, budget)
    }

    /// The shortest forcing win for the side to move, if one is found in time.
    pub(super) fn shortest_chain(&mut self, state: &State) -> Option<Chain> {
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
        let (sources, threads) = (self.sources, self.budget.threads());
        let solo = self.budget.clone().with_threads(1);
        let whole = std::mem::replace(&mut self.budget, solo.clone());
        std::thread::scope(|scope| {
            for _ in 1..threads {
                // If no thread can be had, this one does the work alone.
                let _ = std::thread::Builder::new()
                    .spawn_scoped(scope, || job(&mut Prover::from_sources(sources, &solo)));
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
    pub(super) fn advance(&mut self, state: &State, mover: Role, nodes: u64) -> Status {
        let question = match Question::after_blocks(state, mover) {
            Ok(question) => question,
            Err(answer) => return Status::Answered(answer),
        };
        let nodes = nodes.min(self.nodes_left);
        let threads = if nodes < WORTH_THREADS { 1 } else { self.budget.threads().max(1) };
        self.notes.resize_with(threads.max(self.notes.len()), Notes::default);
        let team = Team::new(self.sources, &self.budget, nodes);
        let (first, others) = self.notes[..threads].split_at_mut(1);
        let status = std::thread::scope(|scope| {
            for notes in others {
                // If no thread can be had, the first one does the work alone.
                let _ = std::thread::Builder::new()
                    .spawn_scoped(scope, || team.work_on(&question, notes));
            }
            team.work_on(&question, &mut first[0])
        });
        self.nodes_left = self.nodes_left.saturating_sub(team.opened());
        if let Status::Answered(_) = status {
            return status;
        }
        // Another thread may have found the answer since.
        let key = question.key;
        let weights = self.sources.weights.of(key.mover);
        self.sources
            .memory
            .with(key, |entry| entry.node.status(key.mover, weights))
            .unwrap_or(status)
    }

    /// The move by which the side to move was found to succeed in its role.
    pub(super) fn successful_move(&self, state: &State, mover: Role) -> Option<Cell> {
        let (sets, symmetry) = canonical(state.sets());
        let cell = self.sources.memory.with(Key { sets, mover }, |entry| match entry.node {
            Node::Answered { answer, cell } if answer.suits(mover) => cell,
            _ => None,
        });
        Some(symmetry.undo(cell??))
    }

    /// How many positions have been opened below this one.
    pub(super) fn work(&self, state: &State, mover: Role) -> u32 {
        let Ok(question) = Question::after_blocks(state, mover) else { return 0 };
        self.sources.memory.with(question.key, |entry| entry.work).unwrap_or(0)
    }
}
