//! What a proof asks about a position, and the answers that it can give.
//!
//! A proof asks one question: can the attacker force a win? Until that is answered there are two
//! estimates, the work left to prove it and the work left to disprove it.

use super::state::{Sets, Settled, State};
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
pub(super) enum Answer {
    /// The attacker wins, by the move of this number at the latest.
    Won { last_move: u8 },
    /// The defender gets at least a tie.
    Held,
}

impl Answer {
    pub(super) fn suits(self, role: Role) -> bool {
        (self == Answer::Held) == (role == Role::Defender)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Numbers {
    pub(super) proof: u32,
    pub(super) disproof: u32,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Status {
    Open(Numbers),
    Answered(Answer),
}

/// What a question is stored under: the canonical position, and the role of the side to move.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(super) struct Key {
    pub(super) sets: Sets,
    pub(super) mover: Role,
}

/// A position in which nobody has a three.
pub(super) struct Question {
    pub(super) state: State,
    pub(super) key: Key,
    /// Turns the cells of `state` into those of `key`.
    pub(super) orientation: Orientation,
}

impl Question {
    /// The question that is left once the forced blocks are played, or the answer if they end the
    /// game. The side to move in `state` has the role `mover`.
    pub(super) fn after_blocks(state: &State, mover: Role) -> Result<Question, Answer> {
        match state.settle() {
            Settled::Won { by_mover, last_move } if by_mover == (mover == Role::Attacker) => {
                Err(Answer::Won { last_move })
            }
            Settled::Won { .. } => Err(Answer::Held),
            Settled::Quiet { state, same_mover } => {
                let orientation = Orientation::of(state.sets());
                let key = Key {
                    sets: orientation.to_canonical().image_of(state.sets()),
                    mover: if same_mover { mover } else { mover.other() },
                };
                Ok(Question { state, key, orientation })
            }
        }
    }
}
