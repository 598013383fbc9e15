//! The value of one position, from two proofs: "I win" and "you win".

use super::prover::Prover;
use super::question::{Answer, Role, Status};
use super::state::State;
use crate::engine::verdict::{Value, Verdict};

/// The fewest and the most nodes that one goal is given before the other is considered.
pub(super) const SHORTEST_TURN: u64 = 32;
pub(super) const LONGEST_TURN: u64 = 4096;

#[derive(Clone, Copy)]
pub(super) struct Inquiry {
    state: State,
    mine: Status,
    yours: Status,
    /// The nodes that it has been given so far.
    spent: u64,
}

impl Inquiry {
    pub(super) fn open(state: &State, prover: &mut Prover) -> Inquiry {
        let mine = prover.advance(state, Role::Attacker, 1);
        let yours = prover.advance(state, Role::Defender, 1);
        Inquiry { state: *state, mine, yours, spent: 0 }
    }

    /// Spares the work of finding out again that a side cannot win.
    pub(super) fn take_as_proven(&mut self, value: Value) {
        if value.at_most() < Value::Win {
            self.mine = Status::Answered(Answer::Held);
        }
        if value.at_least() > Value::Loss {
            self.yours = Status::Answered(Answer::Held);
        }
    }

    /// For the side to move. It is a tie only when neither side wins.
    pub(super) fn verdict(&self) -> Verdict {
        const HELD: Status = Status::Answered(Answer::Held);
        let until = |last_move: u8| usize::from(last_move - self.state.marks());
        match (self.mine, self.yours) {
            (Status::Answered(Answer::Won { last_move }), _) => {
                Verdict::within(Value::Win, until(last_move))
            }
            (_, Status::Answered(Answer::Won { last_move })) => {
                Verdict::within(Value::Loss, until(last_move))
            }
            (HELD, HELD) => Verdict::of(Value::Tie),
            (HELD, _) => Verdict::of(Value::AtMostTie),
            (_, HELD) => Verdict::of(Value::AtLeastTie),
            _ => Verdict::UNKNOWN,
        }
    }

    /// Works until the value is proven, `nodes` are spent in all, or the budget runs out.
    pub(super) fn pursue(&mut self, prover: &mut Prover, nodes: u64) -> Verdict {
        while !self.verdict().is_proven() && self.spent < nodes && !prover.is_spent() {
            self.take_turn(prover);
        }
        self.verdict()
    }

    pub(super) fn spent(&self) -> u64 {
        self.spent
    }

    /// The work so far, and a guess at the work that is left. The cheapest is the one to go on with.
    pub(super) fn cost(&self) -> u64 {
        self.spent + u64::from(work_to_prove(self.mine).min(work_to_prove(self.yours)))
    }

    /// Works for a while on whichever proof looks nearer.
    pub(super) fn take_turn(&mut self, prover: &mut Prover) {
        let turn = (self.spent / 2).clamp(SHORTEST_TURN, LONGEST_TURN);
        self.spent += turn;
        if work_to_prove(self.mine) <= work_to_prove(self.yours) {
            self.mine = prover.advance(&self.state, Role::Attacker, turn);
        } else {
            self.yours = prover.advance(&self.state, Role::Defender, turn);
        }
    }
}

fn work_to_prove(status: Status) -> u32 {
    match status {
        Status::Open(numbers) => numbers.proof,
        Status::Answered(_) => u32::MAX,
    }
}
