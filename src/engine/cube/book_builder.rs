//! Makes the opening book: proves each kind of first move, then shrinks the proofs.
//!
//! The first proof that a search finds is far from the smallest. So for each position of it, from
//! the top down, other moves are proven too, and the one that needs the fewest positions beyond
//! those that the book needs anyway is kept. Each pass spends more on those tries than the last.

use std::collections::{BTreeMap, HashMap, HashSet};

use super::book::record_key;
use super::expand::RemainingDefences;
use super::forcing::{ThreatSearch, quick_threat_search};
use super::proof::{ProofPosition, ProofResult, ProofRole, ProofStatus, TableKey};
use super::prover::Prover;
use super::state::{Bitboards, FINAL_MOVE, SearchPosition};
use super::symmetry::distinct_moves;
use super::table::TranspositionTable;
use super::weights::heuristic_scores;
use crate::engine::budget::Budget;
use crate::rules::{Cell, CellSet};

const MEMORY_BYTES: usize = 4 << 30;
const PASSES: [BookShrinkSettings; 7] = [
    BookShrinkSettings { effort: 30, width: 6, nesting: 0, slack: 1.0 },
    BookShrinkSettings { effort: 60, width: 6, nesting: 1, slack: 1.4 },
    BookShrinkSettings { effort: 100, width: 8, nesting: 1, slack: 2.0 },
    BookShrinkSettings { effort: 150, width: 12, nesting: 2, slack: 2.0 },
    BookShrinkSettings { effort: 300, width: 16, nesting: 2, slack: 2.5 },
    BookShrinkSettings { effort: 400, width: 24, nesting: 3, slack: 3.0 },
    BookShrinkSettings { effort: 400, width: 24, nesting: 1, slack: 3.0 },
];
/// The larger proof gets only the first passes, since the later ones would take hours.
const FOUR_LINE_PASSES: usize = 3;
/// A quiet move leaves so many replies that it cannot pay in a smaller part of the book.
const WORTH_A_QUIET_MOVE: u64 = 25;
/// No try spends more than this. Near the top of the book it would cost as much as the whole.
const MAX_TRY_NODES: u64 = 300_000;

#[derive(Clone, Copy)]
struct BookShrinkSettings {
    /// The nodes that a try may spend for each position that it could save.
    effort: u64,
    /// How many quiet moves are tried in a position. Twice as many threats are.
    width: usize,
    /// How many levels deep a try may be shrunk before it is compared.
    nesting: u8,
    /// A try is shrunk only if it is at most this many times the size of the plan to beat.
    slack: f32,
}

/// X's move in a position, and the positions with a free choice that can follow it.
#[derive(Clone)]
struct MoveWithSuccessors {
    cell: Cell,
    next: Vec<Bitboards>,
}

struct BookBuilder<'a> {
    prover: Prover<'a>,
    forcing: ThreatSearch,
    /// Every position proven so far. Whatever follows one of them is here too.
    plans: HashMap<Bitboards, MoveWithSuccessors>,
    /// The positions in the book, with the number of ways in which the book reaches each.
    uses: HashMap<Bitboards, u32>,
    improved: HashSet<(Bitboards, u8)>,
}

/// The contents of `book.bin`. Each kind of first move has one thread, so no race decides a move.
pub(crate) fn build(report: impl Fn(&str) + Sync) -> Vec<u8> {
    let four_line_opening = SearchPosition::from_sets((CellSet::NONE, CellSet::from_bits(0b10)));
    let build_from =
        |name: &str, state: SearchPosition, mover: ProofRole, passes: &[BookShrinkSettings]| {
            let table = TranspositionTable::with_limit(MEMORY_BYTES);
            let prover = Prover::new(&table, &Budget::unlimited());
            let mut builder = BookBuilder {
                prover,
                forcing: ThreatSearch::default(),
                plans: HashMap::new(),
                uses: HashMap::new(),
                improved: HashSet::new(),
            };
            let roots = builder.free_choices(&state, mover);
            for &root in &roots {
                builder.adopt(root);
                builder.acquire(root);
            }
            for &pass in passes {
                report(&format!("{name}: {} positions", builder.uses.len()));
                builder.improved.clear();
                builder.shrink(&roots, pass);
            }
            report(&format!("{name}: {} positions, done", builder.uses.len()));
            builder.plans.retain(|sets, _| builder.uses.contains_key(sets));
            (roots, builder.plans)
        };
    let ((mut todo, first), (roots, second)) = std::thread::scope(|scope| {
        let seven = scope.spawn(|| {
            build_from(
                "seven-line opening",
                SearchPosition::default(),
                ProofRole::Attacker,
                &PASSES,
            )
        });
        let four = build_from(
            "four-line opening",
            four_line_opening,
            ProofRole::Defender,
            &PASSES[..FOUR_LINE_PASSES],
        );
        (seven.join().unwrap_or_else(|panic| std::panic::resume_unwind(panic)), four)
    });
    todo.extend(roots);
    let mut book = HashMap::new();
    while let Some(sets) = todo.pop() {
        let plan = first.get(&sets).unwrap_or_else(|| &second[&sets]);
        if book.insert(sets, plan.cell).is_none() {
            todo.extend(&plan.next);
        }
    }
    book_bytes(&book)
}

impl BookBuilder<'_> {
    /// The positions that can come next in which X has a choice and no forcing win.
    fn free_choices(&mut self, state: &SearchPosition, mover: ProofRole) -> Vec<Bitboards> {
        let (mut found, mut seen) = (Vec::new(), HashSet::new());
        let mut todo = vec![(*state, mover)];
        while let Some((state, mover)) = todo.pop() {
            let Ok(ProofPosition { key, .. }) = ProofPosition::after_blocks(&state, mover) else {
                continue;
            };
            let state = SearchPosition::from_sets(key.sets);
            if !seen.insert(key) {
                continue;
            }
            if key.mover == ProofRole::Defender {
                let replies =
                    RemainingDefences::among(distinct_moves(key.sets), &state, FINAL_MOVE).left;
                todo.extend(replies.iter().map(|cell| (state.play(cell), ProofRole::Attacker)));
            } else if !matches!(self.forcing.any(&state, &Budget::unlimited()), Ok(Some(_))) {
                found.push(key.sets);
            }
        }
        found
    }

    fn plan(&mut self, sets: Bitboards, cell: Cell) -> MoveWithSuccessors {
        MoveWithSuccessors {
            cell,
            next: self
                .free_choices(&SearchPosition::from_sets(sets).play(cell), ProofRole::Defender),
        }
    }

    /// Gives a won position, and all that follows it, the plan that the prover finds.
    fn adopt(&mut self, sets: Bitboards) {
        if self.plans.contains_key(&sets) {
            return;
        }
        let state = SearchPosition::from_sets(sets);
        self.prover.advance(&state, ProofRole::Attacker, u64::MAX);
        let cell = self.prover.successful_move(&state, ProofRole::Attacker);
        let plan = self.plan(sets, cell.expect("a position that follows a proven move is won"));
        plan.next.iter().for_each(|&next| self.adopt(next));
        self.plans.insert(sets, plan);
    }

    /// Adds a use of a position. Returns how many positions that brings into the book.
    fn acquire(&mut self, sets: Bitboards) -> u64 {
        let uses = self.uses.entry(sets).or_default();
        *uses += 1;
        if *uses > 1 { 0 } else { 1 + self.acquire_all(&self.plans[&sets].next.clone()) }
    }

    /// The reverse of [`Self::acquire`].
    fn release(&mut self, sets: Bitboards) -> u64 {
        let uses = self.uses.entry(sets).or_default();
        *uses -= 1;
        if *uses > 0 {
            return 0;
        }
        self.uses.remove(&sets);
        1 + self.release_all(&self.plans[&sets].next.clone())
    }

    fn acquire_all(&mut self, positions: &[Bitboards]) -> u64 {
        positions.iter().map(|&sets| self.acquire(sets)).sum()
    }

    fn release_all(&mut self, positions: &[Bitboards]) -> u64 {
        positions.iter().map(|&sets| self.release(sets)).sum()
    }

    /// Improves the plans from `roots` down, but not those that this pass has improved already.
    fn shrink(&mut self, roots: &[Bitboards], pass: BookShrinkSettings) {
        let mut todo = roots.to_vec();
        while let Some(sets) = todo.pop() {
            if self.uses.contains_key(&sets) && self.improved.insert((sets, pass.nesting)) {
                self.improve(sets, pass);
                todo.extend(&self.plans[&sets].next);
            }
        }
    }

    /// Replaces the plan for one position, if another needs fewer positions.
    fn improve(&mut self, sets: Bitboards, pass: BookShrinkSettings) {
        let mut best = self.plans[&sets].clone();
        let mut cost = self.release_all(&best.next);
        for plan in
            if cost == 0 { Vec::new() } else { self.promising_plans(sets, cost, pass.width) }
        {
            let after = SearchPosition::from_sets(sets).play(plan.cell);
            let nodes = (pass.effort * cost).min(MAX_TRY_NODES);
            if plan.cell == best.cell
                || self.unused(&plan).len() as u64 >= cost
                || !matches!(
                    self.prover.advance(&after, ProofRole::Defender, nodes),
                    ProofStatus::Answered(ProofResult::Won { .. })
                )
            {
                continue;
            }
            plan.next.iter().for_each(|&next| self.adopt(next));
            // A fresh proof is larger than it need be, so one that comes close is shrunk first.
            if pass.nesting > 0 && self.cost(&plan) as f32 <= pass.slack * cost as f32 + 2.0 {
                let new = self.unused(&plan);
                self.acquire_all(&plan.next);
                self.shrink(&new, BookShrinkSettings { nesting: pass.nesting - 1, ..pass });
                self.release_all(&plan.next);
                cost = self.cost(&best);
            }
            if self.cost(&plan) < cost {
                (cost, best) = (self.cost(&plan), plan);
            }
        }
        self.acquire_all(&best.next);
        self.plans.insert(sets, best);
    }

    /// How many positions a plan would add to the book.
    fn cost(&mut self, plan: &MoveWithSuccessors) -> u64 {
        self.acquire_all(&plan.next);
        self.release_all(&plan.next)
    }

    /// The threats that leave the fewest replies and, if `cost` allows for all the replies that a
    /// quiet move leaves, the quiet moves that look best.
    fn promising_plans(
        &mut self,
        sets: Bitboards,
        cost: u64,
        width: usize,
    ) -> Vec<MoveWithSuccessors> {
        let state = SearchPosition::from_sets(sets);
        let scores = heuristic_scores(&state);
        let mut moves: Vec<Cell> = distinct_moves(sets).iter().collect();
        moves.sort_by(|a, b| scores[b.number()].total_cmp(&scores[a.number()]));
        moves.retain(|&cell| quick_threat_search(&state.play(cell), FINAL_MOVE).is_none());
        let (threats, quiet): (Vec<Cell>, Vec<Cell>) = moves
            .into_iter()
            .partition(|&cell| quick_threat_search(&state.play(cell).pass(), FINAL_MOVE).is_some());
        let mut plans: Vec<MoveWithSuccessors> =
            threats.into_iter().map(|cell| self.plan(sets, cell)).collect();
        plans.sort_by_cached_key(|plan| self.unused(plan).len());
        plans.truncate(2 * width);
        let quiet = quiet.into_iter().take(if cost < WORTH_A_QUIET_MOVE { 0 } else { width });
        plans.extend(quiet.map(|cell| self.plan(sets, cell)));
        plans
    }

    /// The positions straight after a plan that are not in the book yet.
    fn unused(&self, plan: &MoveWithSuccessors) -> Vec<Bitboards> {
        plan.next.iter().copied().filter(|sets| !self.uses.contains_key(sets)).collect()
    }
}

/// The contents of `book.bin`, from X's move in each canonical position.
fn book_bytes(moves: &HashMap<Bitboards, Cell>) -> Vec<u8> {
    let mut walk =
        WinLengthCalculator { moves, forcing: ThreatSearch::default(), known: HashMap::new() };
    let mut records = BTreeMap::new();
    for (&sets, cell) in moves {
        let last_move = walk.last_move(&SearchPosition::from_sets(sets), ProofRole::Attacker);
        records.insert(record_key(sets), [cell.number() as u8, last_move]);
    }
    records.into_iter().flat_map(|(key, entry)| key.into_iter().chain(entry)).collect()
}

struct WinLengthCalculator<'a> {
    moves: &'a HashMap<Bitboards, Cell>,
    forcing: ThreatSearch,
    known: HashMap<TableKey, u8>,
}

impl WinLengthCalculator<'_> {
    /// The number of the move by which X has won, against the longest defence.
    fn last_move(&mut self, state: &SearchPosition, mover: ProofRole) -> u8 {
        let key = match ProofPosition::after_blocks(state, mover) {
            Ok(position) => position.key,
            Err(ProofResult::Won { last_move }) => return last_move,
            Err(ProofResult::Held) => unreachable!("a winning strategy never loses"),
        };
        if let Some(&last_move) = self.known.get(&key) {
            return last_move;
        }
        let state = SearchPosition::from_sets(key.sets);
        let last_move = if key.mover == ProofRole::Defender {
            let defences = RemainingDefences::among(state.empty(), &state, FINAL_MOVE);
            let ends = defences
                .left
                .iter()
                .map(|cell| self.last_move(&state.play(cell), ProofRole::Attacker));
            ends.fold(defences.others_lose_by, u8::max)
        } else if let Ok(Some(chain)) = self.forcing.shortest(&state, &Budget::unlimited()) {
            chain.last_move(&state)
        } else {
            self.last_move(&state.play(self.moves[&key.sets]), ProofRole::Defender)
        };
        self.known.insert(key, last_move);
        last_move
    }
}
