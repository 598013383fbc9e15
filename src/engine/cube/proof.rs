//! The nodes of a proof-number search, and which move of a node to work on.
//!
//! A proof asks whether the attacker can force a win. Until that is answered there are two
//! estimates: the proof number is the work left to prove it, and the disproof number the work left
//! to disprove it.
//!
//! The attacker needs one good move, so its position takes the least proof number of its moves. The
//! defender must be beaten after every move, so its position takes their sum. Disproof numbers go
//! the other way round. Seen from the side to move, both cases are the same.

use super::state::{Bitboards, ForcedBlocksResult, SearchPosition};
use super::symmetry::CanonicalSymmetries;
use super::weights::{RoleWeights, Weights};
use crate::engine::searchable::{GameValue, Verdict};
use crate::rules::Cell;

/// Whose turn it is in a proof.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(super) enum ProofRole {
    Attacker,
    Defender,
}

impl ProofRole {
    pub(super) fn other(self) -> ProofRole {
        match self {
            ProofRole::Attacker => ProofRole::Defender,
            ProofRole::Defender => ProofRole::Attacker,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum ProofResult {
    /// The attacker wins, by the move of this number at the latest.
    Won { last_move: u8 },
    /// The defender gets at least a tie.
    Held,
}

impl ProofResult {
    /// What a proven verdict means for a proof in which the side to move has the role `mover`.
    pub(super) fn of(verdict: Verdict, marks: u8, mover: ProofRole) -> ProofResult {
        match (verdict.value, mover, verdict.plies) {
            (GameValue::Win, ProofRole::Attacker, Some(plies))
            | (GameValue::Loss, ProofRole::Defender, Some(plies)) => {
                ProofResult::Won { last_move: marks + plies }
            }
            _ => ProofResult::Held,
        }
    }

    pub(super) fn suits(self, role: ProofRole) -> bool {
        (self == ProofResult::Held) == (role == ProofRole::Defender)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct ProofNumbers {
    pub(super) proof: u32,
    pub(super) disproof: u32,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum ProofStatus {
    Open(ProofNumbers),
    Answered(ProofResult),
}

/// What a position is stored under: the canonical position, and the role of the side to move.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(super) struct TableKey {
    pub(super) sets: Bitboards,
    pub(super) mover: ProofRole,
}

/// A position in which nobody has a three.
pub(super) struct ProofPosition {
    pub(super) state: SearchPosition,
    pub(super) key: TableKey,
    /// Turns the cells of `state` into those of `key`.
    pub(super) orientation: CanonicalSymmetries,
}

impl ProofPosition {
    /// The position that is left once the forced blocks are played, or the answer if they end the
    /// game. The side to move in `state` has the role `mover`.
    pub(super) fn after_blocks(
        state: &SearchPosition,
        mover: ProofRole,
    ) -> Result<ProofPosition, ProofResult> {
        match state.settle() {
            ForcedBlocksResult::Won { by_mover, last_move }
                if by_mover == (mover == ProofRole::Attacker) =>
            {
                Err(ProofResult::Won { last_move })
            }
            ForcedBlocksResult::Won { .. } => Err(ProofResult::Held),
            ForcedBlocksResult::Quiet { state, same_mover } => {
                let orientation = CanonicalSymmetries::of(state.sets());
                let key = TableKey {
                    sets: orientation.to_canonical().image_of(state.sets()),
                    mover: if same_mover { mover } else { mover.other() },
                };
                Ok(ProofPosition { state, key, orientation })
            }
        }
    }
}

impl Weights {
    pub(super) fn of(&self, mover: ProofRole) -> &RoleWeights {
        match mover {
            ProofRole::Attacker => &self.attacker,
            ProofRole::Defender => &self.defender,
        }
    }
}

/// The work left for the side to move to succeed, and the work left for its opponent.
#[derive(Clone, Copy, Debug)]
struct RemainingWork {
    own: u32,
    other: u32,
}

impl RemainingWork {
    fn of(ProofNumbers { proof, disproof }: ProofNumbers, mover: ProofRole) -> RemainingWork {
        match mover {
            ProofRole::Attacker => RemainingWork { own: proof, other: disproof },
            ProofRole::Defender => RemainingWork { own: disproof, other: proof },
        }
    }

    fn numbers(self, mover: ProofRole) -> ProofNumbers {
        match mover {
            ProofRole::Attacker => ProofNumbers { proof: self.own, disproof: self.other },
            ProofRole::Defender => ProofNumbers { proof: self.other, disproof: self.own },
        }
    }
}

/// A limit that no number reaches.
pub(super) const NO_LIMIT: ProofNumbers = ProofNumbers { proof: u32::MAX, disproof: u32::MAX };

/// A move that is still in question, with the work last seen to be left after it.
#[derive(Clone, Copy, Debug)]
pub(super) struct ProofMove {
    cell: Cell,
    work: RemainingWork,
    /// How many threads are searching below it.
    visitors: u16,
}

impl ProofMove {
    pub(super) fn new(cell: Cell, numbers: ProofNumbers, mover: ProofRole) -> ProofMove {
        ProofMove { cell, work: RemainingWork::of(numbers, mover), visitors: 0 }
    }
}

/// Its cells are those of the canonical position.
#[derive(Clone, Debug)]
pub(super) enum ProofNode {
    /// The side to move has a choice among `edges`, and all its other moves are known to fail.
    /// `fallback` is the answer if these fail too.
    Open { edges: Vec<ProofMove>, fallback: ProofResult },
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
    pub(super) fn new(edges: Vec<ProofMove>, fallback: ProofResult) -> ProofNode {
        if edges.is_empty() {
            ProofNode::Answered { answer: fallback, cell: None }
        } else {
            ProofNode::Open { edges, fallback }
        }
    }

    pub(super) fn status(&self, mover: ProofRole, weights: &RoleWeights) -> ProofStatus {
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
        mover: ProofRole,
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
        let crowding = if mover == ProofRole::Defender { 8 } else { 1 };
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
    pub(super) fn update(&mut self, mover: ProofRole, cell: Cell, found: ProofStatus) -> bool {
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

fn total(edges: &[ProofMove], weights: &RoleWeights) -> RemainingWork {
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
