//! The value of every move in a position. Each thread works on a move of its own.

use std::cmp::Reverse;
use std::sync::{Mutex, PoisonError};

use super::evaluation::looks;
use super::inquiry::Inquiry;
use super::prover::Prover;
use super::state::State;
use super::symmetry::{Orientation, distinct_moves};
use crate::engine::verdict::{Analysis, Value, Verdict};
use crate::rules::Cell;

/// A move that was not proven at first sight.
struct OpenMove {
    cell: Cell,
    inquiry: Inquiry,
    /// How many threads are working on it.
    visitors: usize,
}

/// What the threads share.
struct Worklist<'a> {
    state: &'a State,
    analysis: &'a mut Analysis<Cell>,
    open: Vec<OpenMove>,
    nodes_a_move: u64,
}

impl Worklist<'_> {
    /// The move that looks cheapest to finish. Threads share one only when no other is left.
    fn take(&mut self) -> Option<(usize, Inquiry)> {
        let is_wanted = |open: &OpenMove| {
            open.inquiry.spent() < self.nodes_a_move
                && !self.analysis.verdict_on(open.cell).is_proven()
        };
        let wanted = self.open.iter_mut().enumerate().filter(|(_, open)| is_wanted(open));
        let (index, open) = wanted.min_by_key(|(_, open)| (open.visitors, open.inquiry.cost()))?;
        open.visitors += 1;
        Some((index, open.inquiry))
    }

    fn hand_back(&mut self, index: usize, inquiry: Inquiry) {
        let open = &mut self.open[index];
        open.visitors -= 1;
        open.inquiry = inquiry;
        learn(self.state, self.analysis, open.cell, inquiry.verdict().one_move_earlier());
    }
}

/// Works on the moves that are not proven, until each is or has had `nodes_a_move`.
pub(super) fn prove_moves(
    state: &State,
    analysis: &mut Analysis<Cell>,
    prover: &mut Prover,
    nodes_a_move: u64,
) {
    let mut open = Vec::new();
    for cell in distinct_moves(state.sets()).iter() {
        let known = analysis.verdict_on(cell);
        if !known.is_proven() {
            let mut inquiry = Inquiry::open(&state.play(cell), prover);
            inquiry.take_as_proven(known.value.for_opponent());
            learn(state, analysis, cell, inquiry.verdict().one_move_earlier());
            open.push(OpenMove { cell, inquiry, visitors: 0 });
        }
    }
    let shared = Mutex::new(Worklist { state, analysis, open, nodes_a_move });
    let worklist = || shared.lock().unwrap_or_else(PoisonError::into_inner);
    prover.on_each_thread(|prover| {
        while !prover.is_spent() {
            let Some((index, mut inquiry)) = worklist().take() else { return };
            inquiry.take_turn(prover);
            worklist().hand_back(index, inquiry);
        }
    });
}

/// Values the moves that win or lose by a chain of threes, which takes no proof.
pub(super) fn find_chains(state: &State, analysis: &mut Analysis<Cell>, prover: &mut Prover) {
    for cell in distinct_moves(state.sets()).iter() {
        if let Some(verdict) = forcing_verdict(state, cell, prover) {
            learn(state, analysis, cell, verdict);
        }
    }
}

/// The verdict on a move that wins or loses by a chain of threes. It has the shortest chain.
fn forcing_verdict(state: &State, cell: Cell, prover: &mut Prover) -> Option<Verdict> {
    if state.wins().contains(cell) {
        return Some(Verdict::within(Value::Win, 1));
    }
    let after = state.play(cell);
    if let Some(chain) = prover.shortest_chain(&after) {
        return Some(Verdict::within(Value::Loss, chain.plies() + 1));
    }
    if after.blocks().has_several() {
        return Some(Verdict::within(Value::Win, 3));
    }
    let chain = prover.shortest_chain(&after.play(after.blocks().first()?))?;
    Some(Verdict::within(Value::Win, chain.plies() + 2))
}

/// Takes in a verdict on one move, with all that follows from it.
pub(super) fn learn(state: &State, analysis: &mut Analysis<Cell>, cell: Cell, verdict: Verdict) {
    let orientation = Orientation::of(state.sets());
    let alike = orientation.equivalent_moves(cell);
    for (other, known) in &mut analysis.moves {
        *known = known.and(analysis.verdict.on_any_move());
        if alike.contains(*other) {
            *known = known.and(verdict);
        }
    }

    // The best move so far keeps its place until another is proven to be better.
    let mut best = analysis.best.first().copied().unwrap_or(cell);
    let to_beat = rank(analysis.verdict_on(best));
    let mut better: Vec<_> = analysis.moves.iter().filter(|(_, of)| rank(*of) > to_beat).collect();
    if !better.is_empty() {
        let scores = looks(state);
        better.sort_by(|(a, _), (b, _)| scores[a.number()].total_cmp(&scores[b.number()]));
        best = better.iter().max_by_key(|(_, of)| rank(*of)).map_or(best, |&&(other, _)| other);
    }
    analysis.best = orientation.equivalent_moves(best).iter().collect();

    // A position is as good as its best move, and if lost, lasts as long as its longest defence.
    let verdicts = || analysis.moves.iter().map(|&(_, verdict)| verdict);
    let from_above = match verdicts().map(|verdict| verdict.value.at_most()).max() {
        Some(Value::Loss) => {
            let plies = verdicts().filter_map(|verdict| verdict.plies).max();
            Verdict { value: Value::Loss, plies }
        }
        Some(Value::Tie) => Verdict::of(Value::AtMostTie),
        _ => Verdict::UNKNOWN,
    };
    let from_below = analysis.verdict_on(best).on_its_position();
    analysis.verdict = analysis.verdict.and(from_above).and(from_below);
}

/// Higher is better. Of two wins, the one that is proven to be quicker is better.
fn rank(verdict: Verdict) -> (Value, Reverse<Option<u8>>) {
    let plies = if verdict.value == Value::Win { verdict.plies } else { None };
    (verdict.value, Reverse(plies))
}
