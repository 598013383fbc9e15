//! How `best` decides: a forcing win, the book, a proof, or else the safest strong move.

use std::cmp::Ordering;

use fastrand::Rng;

use super::chain::Chain;
use super::evaluation::looks;
use super::inquiry::{Inquiry, LONGEST_TURN, SHORTEST_TURN};
use super::prover::Prover;
use super::question::{Answer, Role, Status};
use super::state::State;
use super::symmetry::{Orientation, distinct_moves};
use crate::engine::verdict::{Choice, Value, Verdict};
use crate::rules::Cell;

/// What a move is chosen for.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Purpose {
    Play,
    Analysis,
}

pub(super) fn choose(state: &State, prover: &mut Prover, rng: &mut Rng) -> Option<Choice<Cell>> {
    let mut choice = forced(state, prover).or_else(|| decide(state, prover, Purpose::Play))?;
    if choice.chain.is_empty() {
        let alike = Orientation::of(state.sets()).equivalent_moves(choice.place);
        choice.place = rng.choice(alike.iter().collect::<Vec<Cell>>())?;
    }
    Some(choice)
}

/// The move that needs no thought: the start of the shortest forcing win, or a block.
pub(super) fn forced(state: &State, prover: &mut Prover) -> Option<Choice<Cell>> {
    if let Some(chain) = prover.shortest_chain(state) {
        let verdict = Verdict::within(Value::Win, chain.plies());
        return Some(Choice { place: chain.first(), verdict, chain: chain.moves().collect() });
    }
    let verdict = if state.blocks().has_several() {
        Verdict::within(Value::Loss, 2)
    } else {
        Verdict::UNKNOWN
    };
    Some(Choice::new(state.blocks().first()?, verdict))
}

/// The best move where [`forced`] has none.
pub(super) fn decide(state: &State, prover: &mut Prover, purpose: Purpose) -> Option<Choice<Cell>> {
    // The part of the time that goes to proving the value, before the rest goes to choosing a move.
    let share = match purpose {
        Purpose::Play => 0.75,
        Purpose::Analysis => 0.9,
    };
    let mut inquiry = Inquiry::open(state, prover);
    prover.with_share(share, |prover| inquiry.pursue(prover, u64::MAX));
    if let Some(win) = winning_move(state, &inquiry, prover) {
        return Some(win);
    }
    // Only a player gains from knowing which of the losing moves is the most stubborn.
    let is_brief = purpose == Purpose::Analysis && inquiry.verdict().value == Value::Loss;
    let mut choice = safest_move(state, prover, is_brief)?;
    // With a safe move in hand, the rest of the time can go to looking for a win.
    if choice.verdict.value == Value::AtLeastTie {
        inquiry.pursue(prover, u64::MAX);
    }
    choice.verdict = choice.verdict.and(inquiry.verdict().on_any_move());
    winning_move(state, &inquiry, prover).or(Some(choice))
}

fn winning_move(state: &State, inquiry: &Inquiry, prover: &Prover) -> Option<Choice<Cell>> {
    Some(Choice::new(prover.successful_move(state, Role::Attacker)?, inquiry.verdict()))
}

/// A move, and how the proof that it loses stands.
struct Candidate {
    cell: Cell,
    after: State,
    looks: f32,
    /// How much it looks like a win that there was no time to prove.
    promise: f32,
    refutation: Status,
}

impl Candidate {
    /// A move that is proven safe comes before any other, and one that is proven to lose comes last.
    /// Between them, a move is good if it looks strong, its win near and its refutation far off.
    fn merit(&self) -> (Value, f32) {
        /// How much the evaluation counts, beside the work left to refute the move.
        const LOOKS: f32 = 0.5;
        /// How much the work left to show that it is safe counts against it.
        const DOUBT: f32 = 0.3;
        match self.refutation {
            Status::Answered(Answer::Held) => (Value::AtLeastTie, self.looks),
            Status::Answered(Answer::Won { .. }) => (Value::Loss, self.looks),
            Status::Open(numbers) => {
                let safety = (numbers.proof as f32).ln() - DOUBT * (numbers.disproof as f32).ln();
                (Value::Unknown, LOOKS * self.looks + safety + self.promise)
            }
        }
    }
}

/// Tries to refute the moves, giving ever more effort to ever fewer, and picks the one that
/// stands up best.
fn safest_move(state: &State, prover: &mut Prover, is_brief: bool) -> Option<Choice<Cell>> {
    let (mut candidates, slowest_chain) = candidates(state, prover);
    let mut width = candidates.len();
    let mut nodes = SHORTEST_TURN;
    loop {
        candidates.sort_by(|a, b| b.merit().partial_cmp(&a.merit()).unwrap_or(Ordering::Equal));
        let Some(leader) = candidates.first() else { break };
        match leader.merit() {
            (Value::Loss, _) => break,
            (Value::AtLeastTie, _) => {
                let cell = stronger_safe_move(&candidates, prover).unwrap_or(leader.cell);
                return Some(Choice::new(cell, Verdict::of(Value::AtLeastTie)));
            }
            _ if prover.is_spent() || is_brief && nodes == LONGEST_TURN => {
                return Some(Choice::new(leader.cell, Verdict::UNKNOWN));
            }
            _ => {}
        }
        for candidate in candidates.iter_mut().take(width) {
            if !prover.is_spent() {
                candidate.refutation = prover.advance(&candidate.after, Role::Attacker, nodes);
            }
        }
        width = (width / 2).max(2);
        nodes = (2 * nodes).min(LONGEST_TURN);
    }

    // Everything loses, so set the problem that took most work to solve.
    let hardness = |candidate: &&Candidate| {
        (candidate.after.blocks().is_empty(), prover.work(&candidate.after, Role::Attacker))
    };
    let hardest = candidates.iter().rev().max_by_key(hardness).map(|candidate| candidate.cell);
    let proofs = candidates.iter().filter_map(|candidate| match candidate.refutation {
        Status::Answered(Answer::Won { last_move }) => Some(usize::from(last_move - state.marks())),
        _ => None,
    });
    let plies = proofs.chain(slowest_chain.map(|(_, chain)| chain.plies() + 1)).max()?;
    let cell = hardest.or(slowest_chain.map(|(cell, _)| cell))?;
    Some(Choice::new(cell, Verdict::within(Value::Loss, plies)))
}

/// The first move to be proven safe is often a meek one, so a few that look stronger get a try.
fn stronger_safe_move(by_merit: &[Candidate], prover: &mut Prover) -> Option<Cell> {
    const TRIES: usize = 4;
    let (safe, others) = by_merit.split_first()?;
    let stronger = others.iter().filter(|other| other.looks > safe.looks).take(TRIES);
    for candidate in stronger {
        let refutation = prover.advance(&candidate.after, Role::Attacker, LONGEST_TURN);
        if refutation == Status::Answered(Answer::Held) {
            return Some(candidate.cell);
        }
    }
    None
}

/// The moves that allow no forcing win; and of the others, the one that allows only the longest.
fn candidates(state: &State, prover: &mut Prover) -> (Vec<Candidate>, Option<(Cell, Chain)>) {
    /// A three only puts the question off, and cannot be played again when it is needed.
    const COST_OF_A_THREE: f32 = 3.0;
    let scores = looks(state);
    // The table may have forgotten what follows this move, but not that it is safe.
    let safe = prover.successful_move(state, Role::Defender);
    let mut candidates = Vec::new();
    let mut slowest: Option<(Cell, Chain)> = None;
    for cell in (distinct_moves(state.sets()) | safe.into_iter().collect()).iter() {
        let after = state.play(cell);
        if let Some(chain) = prover.shortest_chain(&after) {
            if slowest.is_none_or(|(_, other)| chain.plies() > other.plies()) {
                slowest = Some((cell, chain));
            }
            continue;
        }
        let cost = if after.blocks().is_empty() { 0.0 } else { COST_OF_A_THREE };
        let refutation = if safe == Some(cell) {
            Status::Answered(Answer::Held)
        } else {
            prover.advance(&after, Role::Attacker, 1)
        };
        let promise = promise(&after, prover);
        candidates.push(Candidate {
            cell,
            after,
            promise,
            looks: scores[cell.number()] - cost,
            refutation,
        });
    }
    (candidates, slowest)
}

/// A win is likely after a move on which its proof has worked long, and has little left to do.
fn promise(after: &State, prover: &mut Prover) -> f32 {
    const WEIGHT: f32 = 0.5;
    /// Beyond what an open proof gets, either way.
    const CERTAIN: f32 = 5.0;
    match prover.advance(after, Role::Defender, 1) {
        Status::Answered(Answer::Won { .. }) => CERTAIN,
        Status::Answered(Answer::Held) => -CERTAIN,
        Status::Open(left) => {
            let done = 1.0 + prover.work(after, Role::Defender) as f32;
            WEIGHT * (done / left.proof as f32).ln()
        }
    }
}
