//! A position in a proof, and which of its moves to work on.
//!
//! The attacker needs one good move, so its position takes the least proof number of its moves. The
//! defender must be beaten after every move, so its position takes their sum. Disproof numbers go
//! the other way round. Seen from the side to move, both cases are the same.

use super::proof::{ProofNumbers, ProofResult, ProofStatus, Role};
use super::weights::RoleWeights;
use crate::rules::Cell;

/// The work left for the side to move to succeed, and the work left for its opponent.
#[derive(Clone, Copy, Debug)]
struct RemainingWork {
    own: u32,
    other: u32,
}

impl RemainingWork {
    fn of(ProofNumbers { proof, disproof }: ProofNumbers, mover: Role) -> RemainingWork {
        match mover {
            Role::Attacker => RemainingWork { own: proof, other: disproof },
            Role::Defender => RemainingWork { own: disproof, other: proof },
        }
    }

    fn numbers(self, mover: Role) -> ProofNumbers {
        match mover {
            Role::Attacker => ProofNumbers { proof: self.own, disproof: self.other },
            Role::Defender => ProofNumbers { proof: self.other, disproof: self.own },
        }
    }
}

/// A limit that no number reaches.
pub(super) const NO_LIMIT: ProofNumbers = ProofNumbers { proof: u32::MAX, disproof: u32::MAX };

/// A move that is still in question, with the work last seen to be left after it.
#[derive(Clone, Copy, Debug)]
pub(super) struct Edge {
    cell: Cell,
    work: RemainingWork,
    /// How many threads are searching below it.
    visitors: u16,
}

impl Edge {
    pub(super) fn new(cell: Cell, numbers: ProofNumbers, mover: Role) -> Edge {
        Edge { cell, work: RemainingWork::of(numbers, mover), visitors: 0 }
    }
}

/// Its cells are those of the canonical position.
#[derive(Clone, Debug)]
pub(super) enum ProofNode {
    /// The side to move has a choice among `edges`, and all its other moves are known to fail.
    /// `fallback` is the answer if these fail too.
    Open { edges: Vec<Edge>, fallback: ProofResult },
    /// `cell` is the move that gets the answer, if that suits the side to move.
    Answered { answer: ProofResult, cell: Option<Cell> },
}

/// What a search should do next at a node.
pub(super) enum SearchDecision {
    Return(ProofStatus),
    /// Search this move until one of its numbers reaches the limit.
    Search(Cell, ProofNumbers),
}

impl ProofNode {
    pub(super) fn new(edges: Vec<Edge>, fallback: ProofResult) -> ProofNode {
        if edges.is_empty() {
            ProofNode::Answered { answer: fallback, cell: None }
        } else {
            ProofNode::Open { edges, fallback }
        }
    }

    pub(super) fn status(&self, mover: Role, weights: &RoleWeights) -> ProofStatus {
        match self {
            ProofNode::Answered { answer, .. } => ProofStatus::Answered(*answer),
            ProofNode::Open { edges, .. } => {
                ProofStatus::Open(total(edges, weights).numbers(mover))
            }
        }
    }

    /// Picks the most promising move, unless a number has reached `limit`.
    pub(super) fn next(
        &mut self,
        mover: Role,
        limit: ProofNumbers,
        weights: &RoleWeights,
    ) -> SearchDecision {
        let ProofNode::Open { edges, .. } = self else {
            return SearchDecision::Return(self.status(mover, weights));
        };
        let total = total(edges, weights);
        let limit = RemainingWork::of(limit, mover);
        if total.own >= limit.own || total.other >= limit.other {
            return SearchDecision::Return(ProofStatus::Open(total.numbers(mover)));
        }
        // Every defence must be beaten anyway, so that is where threads do best to spread out.
        let crowding = if mover == Role::Defender { 8 } else { 1 };
        let (mut best, mut least, mut second) = (0, u32::MAX, u32::MAX);
        for (index, edge) in edges.iter().enumerate() {
            let crowd = crowding * u32::from(edge.visitors);
            let cost = edge.work.own.saturating_add((edge.work.own / 4 + 1).saturating_mul(crowd));
            if cost < least {
                (best, least, second) = (index, cost, least);
            } else {
                second = second.min(cost);
            }
        }
        let edge = &mut edges[best];
        edge.visitors += 1;
        // Staying until the move is clearly worse than the next best saves switching to and fro.
        let patience = 1.0 + weights.patience.exp();
        let own =
            limit.own.min((second as f32 * patience) as u32).max(edge.work.own.saturating_add(1));
        let other = (limit.other - total.other).saturating_add(edge.work.other);
        SearchDecision::Search(edge.cell, RemainingWork { own, other }.numbers(mover))
    }

    /// Records what a search found after `cell`. Returns whether that answered the node under
    /// the feet of other threads.
    pub(super) fn update(&mut self, mover: Role, cell: Cell, found: ProofStatus) -> bool {
        let ProofNode::Open { edges, fallback } = self else { return false };
        let Some(index) = edges.iter().position(|edge| edge.cell == cell) else { return false };
        edges[index].visitors = edges[index].visitors.saturating_sub(1);
        let answer = match found {
            ProofStatus::Open(numbers) => {
                edges[index].work = RemainingWork::of(numbers, mover);
                return false;
            }
            ProofStatus::Answered(answer) => answer,
        };
        if answer.suits(mover) {
            let has_visitors = edges.iter().any(|edge| edge.visitors > 0);
            *self = ProofNode::Answered { answer, cell: Some(cell) };
            return has_visitors;
        }
        // A lost defender holds out for as long as its best move does.
        if let (ProofResult::Won { last_move }, ProofResult::Won { last_move: longest }) =
            (answer, &mut *fallback)
        {
            *longest = last_move.max(*longest);
        }
        let has_visitors = edges.swap_remove(index).visitors > 0;
        if edges.is_empty() {
            *self = ProofNode::Answered { answer: *fallback, cell: None };
        }
        has_visitors
    }
}

fn total(edges: &[Edge], weights: &RoleWeights) -> RemainingWork {
    let mut own = u32::MAX;
    let mut most = 0;
    let mut sum = 0;
    for edge in edges {
        own = own.min(edge.work.own);
        most = most.max(edge.work.other);
        sum += u64::from(edge.work.other);
    }
    // Moves in another order reach the same positions, so a plain sum counts much work twice.
    let rest = (sum - u64::from(most)) as f32 * weights.overlap.min(0.0).exp();
    // It stays below `NO_LIMIT`.
    RemainingWork { own, other: most.saturating_add(rest as u32).min(u32::MAX - 1) }
}
