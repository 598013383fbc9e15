//! A position in a proof, and its proof numbers.
//!
//! A proof asks one question: can the attacker force a win? Each position carries two estimates,
//! the work left to prove that and the work left to disprove it. The attacker needs one good move,
//! so its position takes the least proof number of its moves; the defender must be beaten after
//! every move, so its position takes their sum. Disproof numbers go the other way round.

use super::state::{Sets, State};
use super::symmetry::canonical;
use crate::rules::Cell;

/// Whose turn it is in a proof.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(super) enum Role {
    Attacker,
    Defender,
}

impl Role {
    pub(super) fn other(self) -> Role {
        match self {
            Role::Attacker => Role::Defender,
            Role::Defender => Role::Attacker,
        }
    }
}

/// A canonical position in which nobody has a three, and the role of the side to move.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(super) struct Key {
    pub(super) sets: Sets,
    pub(super) mover: Role,
}

impl Key {
    pub(super) fn new(state: &State, mover: Role) -> Key {
        Key { sets: canonical(state.sets()).0, mover }
    }
}

pub(super) const INFINITE: u32 = u32::MAX;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Numbers {
    pub(super) proof: u32,
    pub(super) disproof: u32,
}

impl Numbers {
    pub(super) const PROVEN: Numbers = Numbers { proof: 0, disproof: INFINITE };
    pub(super) const DISPROVEN: Numbers = Numbers { proof: INFINITE, disproof: 0 };
    pub(super) const NO_LIMIT: Numbers = Numbers { proof: INFINITE, disproof: INFINITE };

    /// The numbers of a position where `role` has got what it wants.
    pub(super) fn success(role: Role) -> Numbers {
        Numbers::from_view(role, (0, INFINITE))
    }

    pub(super) fn is_solved(self) -> bool {
        self.proof == 0 || self.disproof == 0
    }

    /// The work left for `role` to succeed, and the work left for its opponent.
    fn view(self, role: Role) -> (u32, u32) {
        match role {
            Role::Attacker => (self.proof, self.disproof),
            Role::Defender => (self.disproof, self.proof),
        }
    }

    fn from_view(role: Role, (own, other): (u32, u32)) -> Numbers {
        let (proof, disproof) = Numbers { proof: own, disproof: other }.view(role);
        Numbers { proof, disproof }
    }
}

/// A move that is still in question, with the numbers last seen after it.
#[derive(Clone, Copy, Debug)]
pub(super) struct Edge {
    pub(super) cell: Cell,
    pub(super) numbers: Numbers,
    /// How many threads are searching below it.
    visitors: u16,
}

impl Edge {
    pub(super) fn new(cell: Cell, numbers: Numbers) -> Edge {
        Edge { cell, numbers, visitors: 0 }
    }
}

#[derive(Clone, Debug)]
pub(super) enum Node {
    /// The side to move has a choice among these moves; all others are known to fail.
    Open(Box<[Edge]>),
    /// The side to move succeeds, with this move unless it succeeds whatever it does.
    Succeeds(Option<Cell>),
    Fails,
}

/// What a search should do next at a node.
pub(super) enum Next {
    Return(Numbers),
    /// Search this move until one of its numbers reaches the limit.
    Search(Cell, Numbers),
}

impl Node {
    pub(super) fn numbers(&self, mover: Role) -> Numbers {
        let edges = match self {
            Node::Succeeds(_) => return Numbers::success(mover),
            Node::Fails => return Numbers::success(mover.other()),
            Node::Open(edges) => edges,
        };
        let (mut least, mut sum) = (INFINITE, 0_u32);
        for (own, other) in edges.iter().map(|edge| edge.numbers.view(mover)) {
            least = least.min(own);
            sum = sum.saturating_add(other);
        }
        // Only a finished proof may be infinite.
        Numbers::from_view(mover, (least, sum.min(INFINITE - 1)))
    }

    /// Picks the most promising move, unless a number has reached `limit`.
    pub(super) fn next(&mut self, mover: Role, limit: Numbers) -> Next {
        let numbers = self.numbers(mover);
        let Node::Open(edges) = self else { return Next::Return(numbers) };
        if numbers.is_solved() || numbers.proof >= limit.proof || numbers.disproof >= limit.disproof
        {
            return Next::Return(numbers);
        }
        // Every defence must be beaten anyway, so that is where threads do best to spread out.
        let crowding = if mover == Role::Defender { 8 } else { 1 };
        let (mut best, mut least, mut second) = (0, INFINITE, INFINITE);
        for (index, edge) in edges.iter().enumerate() {
            let own = edge.numbers.view(mover).0;
            let crowded = own.saturating_add(
                (own / 4).max(1).saturating_mul(crowding * u32::from(edge.visitors)),
            );
            let cost = if own == INFINITE { own } else { crowded.min(INFINITE - 1) };
            if cost < least {
                (best, least, second) = (index, cost, least);
            } else {
                second = second.min(cost);
            }
        }
        let edge = &mut edges[best];
        edge.visitors += 1;
        let ((own, other), (own_limit, other_limit)) =
            (edge.numbers.view(mover), limit.view(mover));
        // Staying until the move is clearly worse than the next best saves switching to and fro.
        let patience = if mover == Role::Attacker { 1.02 } else { 3.0 };
        let own_limit = own_limit.min((second as f32 * patience) as u32).max(own.saturating_add(1));
        let other_limit = (other_limit - numbers.view(mover).1).saturating_add(other);
        Next::Search(edge.cell, Numbers::from_view(mover, (own_limit, other_limit)))
    }

    /// Records what a search found after `cell`. Returns whether that solved the node under
    /// the feet of other threads.
    pub(super) fn update(&mut self, mover: Role, cell: Cell, numbers: Numbers) -> bool {
        let Node::Open(edges) = self else { return false };
        for edge in edges.iter_mut().filter(|edge| edge.cell == cell) {
            edge.visitors = edge.visitors.saturating_sub(1);
            if !edge.numbers.is_solved() {
                edge.numbers = numbers;
            }
        }
        let failure = Numbers::success(mover.other());
        let has_visitors = edges.iter().any(|edge| edge.visitors > 0);
        if numbers == Numbers::success(mover) {
            *self = Node::Succeeds(Some(cell));
        } else if edges.iter().all(|edge| edge.numbers == failure) {
            *self = Node::Fails;
        } else {
            return false;
        }
        has_visitors
    }
}
