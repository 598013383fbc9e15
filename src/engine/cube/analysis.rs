//! The value of a position and of each of its moves, as far as the budget can prove them.

use std::sync::{Mutex, PoisonError};

use super::best::{SearchPurpose, ValueSearch, decide, forced};
use super::proof::{ProofPosition, ProofRole, ProofStatus};
use super::prover::Prover;
use super::state::SearchPosition;
use super::symmetry::{CanonicalSymmetries, distinct_moves};
use super::table::TranspositionTable;
use super::weights::{TUNED, heuristic_scores};
use crate::engine::budget::Budget;
use crate::engine::searchable::{Analysis, ChosenMove, GameValue, Verdict};
use crate::rules::{Cell, Cube, Position};

/// The effort for each move once the position is proven, if its moves are not asked for.
const NODES_A_MOVE: u64 = 16;
/// The part of the time that is not kept back for the other moves.
const DECIDING_SHARE: f32 = 0.9;

pub(super) fn evaluate(
    cube: &Cube,
    table: &TranspositionTable,
    budget: &Budget,
) -> Option<Analysis<Cell>> {
    run(cube, &mut Prover::with_openings(table, budget))
}

/// The value of a position by search alone, with no opening table or book.
pub(crate) fn solve(
    cube: &Cube,
    table: &TranspositionTable,
    budget: &Budget,
) -> Option<Analysis<Cell>> {
    run(cube, &mut Prover::new(table, budget))
}

fn run(cube: &Cube, prover: &mut Prover) -> Option<Analysis<Cell>> {
    let state = cube.outcome().is_none().then(|| SearchPosition::of(cube))?;
    let choice = prover.with_share(DECIDING_SHARE, |prover| valued_choice(&state, prover))?;
    let mut analysis = Analysis {
        verdict: choice.verdict.on_its_position(),
        best: CanonicalSymmetries::of(state.sets()).equivalent_moves(choice.place).iter().collect(),
        moves: state.empty().iter().map(|cell| (cell, Verdict::UNKNOWN)).collect(),
    };
    // The choice is the best move, so if it is proven not to win, that was proven of all.
    analysis.verdict = analysis.verdict.and(choice.verdict.on_any_move());
    learn(&state, &mut analysis, choice.place, choice.verdict);
    find_chains(&state, &mut analysis, prover);
    prove_moves(&state, &mut analysis, prover, NODES_A_MOVE);
    if !analysis.verdict.is_proven() {
        prove_moves(&state, &mut analysis, prover, u64::MAX);
    }
    Some(analysis)
}

/// What `best` plays. Unlike in a game, a forced block is followed up to find its value.
fn valued_choice(state: &SearchPosition, prover: &mut Prover) -> Option<ChosenMove<Cell>> {
    let Some(mut choice) = forced(state, prover) else {
        return decide(state, prover, SearchPurpose::Analysis);
    };
    if choice.verdict == Verdict::UNKNOWN {
        let reply = valued_choice(&state.play(choice.place), prover);
        choice.verdict = reply
            .map_or(Verdict::within(GameValue::Tie, 0), |reply| reply.verdict)
            .one_move_earlier();
    }
    Some(choice)
}

/// A guess, from 0 to 1, at how much of a running proof is done.
pub(crate) fn progress(cube: &Cube, table: &TranspositionTable) -> f32 {
    let done = |role| {
        let key = ProofPosition::after_blocks(&SearchPosition::of(cube), role).ok()?.key;
        table.with(key, |entry| match entry.node.status(key.mover, TUNED.of(key.mover)) {
            ProofStatus::Open(left) => entry.work as f32 / (entry.work as f32 + left.proof as f32),
            ProofStatus::Answered(_) => 0.0,
        })
    };
    [ProofRole::Attacker, ProofRole::Defender].into_iter().filter_map(done).fold(0.0, f32::max)
}

/// A move that was not proven at first sight.
struct UnprovenMove {
    cell: Cell,
    search: ValueSearch,
    /// How many threads are working on it.
    visitors: usize,
}

/// What the threads share.
struct MoveWorklist<'a> {
    state: &'a SearchPosition,
    analysis: &'a mut Analysis<Cell>,
    open: Vec<UnprovenMove>,
    nodes_a_move: u64,
}

impl MoveWorklist<'_> {
    /// The move that looks cheapest to finish. Threads share one only when no other is left.
    fn take(&mut self) -> Option<(usize, ValueSearch)> {
        let is_wanted = |open: &UnprovenMove| {
            open.search.spent() < self.nodes_a_move
                && !self.analysis.verdict_on(open.cell).is_proven()
        };
        let wanted = self.open.iter_mut().enumerate().filter(|(_, open)| is_wanted(open));
        let (index, open) = wanted.min_by_key(|(_, open)| (open.visitors, open.search.cost()))?;
        open.visitors += 1;
        Some((index, open.search))
    }

    fn hand_back(&mut self, index: usize, search: ValueSearch) {
        let open = &mut self.open[index];
        open.visitors -= 1;
        open.search = search;
        learn(self.state, self.analysis, open.cell, search.verdict().one_move_earlier());
    }
}

/// Works on the moves that are not proven, until each is or has had `nodes_a_move`.
pub(super) fn prove_moves(
    state: &SearchPosition,
    analysis: &mut Analysis<Cell>,
    prover: &mut Prover,
    nodes_a_move: u64,
) {
    let mut open = Vec::new();
    for cell in distinct_moves(state.sets()).iter() {
        let known = analysis.verdict_on(cell);
        if !known.is_proven() {
            let mut search = ValueSearch::open(&state.play(cell), prover);
            search.take_as_proven(known.value.for_opponent());
            learn(state, analysis, cell, search.verdict().one_move_earlier());
            open.push(UnprovenMove { cell, search, visitors: 0 });
        }
    }
    let shared = Mutex::new(MoveWorklist { state, analysis, open, nodes_a_move });
    let worklist = || shared.lock().unwrap_or_else(PoisonError::into_inner);
    prover.on_each_thread(|prover| {
        while !prover.is_spent() {
            let Some((index, mut search)) = worklist().take() else { return };
            search.step(prover);
            worklist().hand_back(index, search);
        }
    });
}

/// Values the moves that win or lose by a chain of threes, which takes no proof.
fn find_chains(state: &SearchPosition, analysis: &mut Analysis<Cell>, prover: &mut Prover) {
    for cell in distinct_moves(state.sets()).iter() {
        if let Some(verdict) = forcing_verdict(state, cell, prover) {
            learn(state, analysis, cell, verdict);
        }
    }
}

/// The verdict on a move that wins or loses by a chain of threes. It has the shortest chain.
fn forcing_verdict(state: &SearchPosition, cell: Cell, prover: &mut Prover) -> Option<Verdict> {
    if state.wins().contains(cell) {
        return Some(Verdict::within(GameValue::Win, 1));
    }
    let after = state.play(cell);
    if let Some(chain) = prover.shortest_chain(&after) {
        return Some(Verdict::within(GameValue::Loss, chain.plies() + 1));
    }
    if after.blocks().has_several() {
        return Some(Verdict::within(GameValue::Win, 3));
    }
    let chain = prover.shortest_chain(&after.play(after.blocks().first()?))?;
    Some(Verdict::within(GameValue::Win, chain.plies() + 2))
}

/// Takes in a verdict on one move, with all that follows from it.
pub(super) fn learn(
    state: &SearchPosition,
    analysis: &mut Analysis<Cell>,
    cell: Cell,
    verdict: Verdict,
) {
    let orientation = CanonicalSymmetries::of(state.sets());
    let alike = orientation.equivalent_moves(cell);
    for (other, known) in &mut analysis.moves {
        *known = known.and(analysis.verdict.on_any_move());
        if alike.contains(*other) {
            *known = known.and(verdict);
        }
    }

    // The best move so far keeps its place until another is proven to be better.
    let mut best = analysis.best.first().copied().unwrap_or(cell);
    let to_beat = analysis.verdict_on(best).rank();
    let mut better: Vec<_> = analysis.moves.iter().filter(|(_, of)| of.rank() > to_beat).collect();
    if !better.is_empty() {
        let scores = heuristic_scores(state);
        better.sort_by(|(a, _), (b, _)| scores[a.number()].total_cmp(&scores[b.number()]));
        best = better.iter().max_by_key(|(_, of)| of.rank()).map_or(best, |&&(other, _)| other);
    }
    analysis.best = orientation.equivalent_moves(best).iter().collect();

    // A position is as good as its best move, and if lost, lasts as long as its longest defence.
    let verdicts = || analysis.moves.iter().map(|&(_, verdict)| verdict);
    let from_above = match verdicts().map(|verdict| verdict.value.at_most()).max() {
        Some(GameValue::Loss) => {
            let plies = verdicts().filter_map(|verdict| verdict.plies).max();
            Verdict { value: GameValue::Loss, plies }
        }
        Some(GameValue::Tie) => Verdict::of(GameValue::AtMostTie),
        _ => Verdict::UNKNOWN,
    };
    let from_below = analysis.verdict_on(best).on_its_position();
    analysis.verdict = analysis.verdict.and(from_above).and(from_below);
}
