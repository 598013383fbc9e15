//! What a proof asks about a position, and the answers that it can give.
//!
//! A proof asks one question: can the attacker force a win? Until that is answered there are two
//! estimates, the work left to prove it and the work left to disprove it.

use super::state::{AfterBlocks, Bitboards, SearchState};
use super::symmetry::Orientation;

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

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum ProofResult {
    /// The attacker wins, by the move of this number at the latest.
    Won { last_move: u8 },
    /// The defender gets at least a tie.
    Held,
}

impl ProofResult {
    pub(super) fn suits(self, role: Role) -> bool {
        (self == ProofResult::Held) == (role == Role::Defender)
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
    pub(super) mover: Role,
}

/// A position in which nobody has a three.
pub(super) struct ProofPosition {
    pub(super) state: SearchState,
    pub(super) key: TableKey,
    /// Turns the cells of `state` into those of `key`.
    pub(super) orientation: Orientation,
}

impl ProofPosition {
    /// The position that is left once the forced blocks are played, or the answer if they end the
    /// game. The side to move in `state` has the role `mover`.
    pub(super) fn after_blocks(
        state: &SearchState,
        mover: Role,
    ) -> Result<ProofPosition, ProofResult> {
        match state.settle() {
            AfterBlocks::Won { by_mover, last_move } if by_mover == (mover == Role::Attacker) => {
                Err(ProofResult::Won { last_move })
            }
            AfterBlocks::Won { .. } => Err(ProofResult::Held),
            AfterBlocks::Quiet { state, same_mover } => {
                let orientation = Orientation::of(state.sets());
                let key = TableKey {
                    sets: orientation.to_canonical().image_of(state.sets()),
                    mover: if same_mover { mover } else { mover.other() },
                };
                Ok(ProofPosition { state, key, orientation })
            }
        }
    }
}
