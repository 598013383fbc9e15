//! The search for a forcing win: a chain of threes, each of which must be blocked, that ends in
//! two threes at once.
//!
//! The defender never has a choice, so only the attacker's moves branch. A block can make a three
//! for the defender; the chain then goes on only if blocking that makes a three in turn.
//!
//! ```text
//! X 1 2 X    X plays 1, so O must block at 2. The column of 1 now holds two Xs.
//! . 4 . .    X plays 3, which makes a three in that column and another in its row.
//! X 3 X 4    Both cells marked 4 now win, and O can block only one.
//! . X . .
//! ```

use std::hash::BuildHasher;

use foldhash::fast::FixedState;

use super::chain::Chain;
use super::lines::LineSet;
use super::state::{Sets, State};
use crate::engine::budget::Budget;
use crate::rules::CellSet;

/// No chain is longer: the attacker has 32 moves in a whole game.
const ANY_LENGTH: u8 = 32;
/// Most chains are this short. Looking for those first is quicker.
const SHORT: u8 = 4;
const TABLE_SLOTS: usize = 1 << 14;
/// How many positions are searched between two looks at the clock.
const CLOCK_INTERVAL: u64 = 1024;

/// A position that has no chain of up to `length` attacking moves.
#[derive(Clone, Copy, Default)]
struct Failure {
    sets: Sets,
    length: u8,
}

/// The search stopped before it knew the answer.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct OutOfTime;

#[derive(Default)]
pub(super) struct Forcing {
    /// Threes can be played in any order, so the same position comes up again and again.
    failures: Vec<Failure>,
    chain: Chain,
    nodes: u64,
    /// Whether the current search has left anything out.
    pruned: bool,
}

/// A chain, or the certainty that there is none.
type Found = Result<Option<Chain>, OutOfTime>;

impl Forcing {
    /// Some forcing win for the side to move, if there is any.
    pub(super) fn any(&mut self, state: &State, budget: &Budget) -> Found {
        self.deepen(state, [SHORT, ANY_LENGTH], budget)
    }

    /// A forcing win of at most `length` attacking moves, the winning one included.
    pub(super) fn within(&mut self, state: &State, length: u8, budget: &Budget) -> Found {
        self.deepen(state, 2..=length, budget)
    }

    /// The shortest forcing win. If the time runs out after one is found, the shortest so far.
    pub(super) fn shortest(&mut self, state: &State, budget: &Budget) -> Found {
        let Some(found) = self.any(state, budget)? else { return Ok(None) };
        let shorter = self.within(state, found.length() - 1, budget);
        Ok(shorter.ok().flatten().or(Some(found)))
    }

    fn deepen(
        &mut self,
        state: &State,
        lengths: impl IntoIterator<Item = u8>,
        budget: &Budget,
    ) -> Found {
        if let Some(win) = state.wins().first() {
            return Ok(Some(Chain::winning_at(win)));
        }
        self.failures.resize(TABLE_SLOTS, Failure::default());
        for length in lengths {
            self.pruned = false;
            if self.attack(state, length, budget)? {
                return Ok(Some(self.chain));
            }
            if !self.pruned {
                break;
            }
        }
        Ok(None)
    }

    /// Whether the side to move, which has no three, wins by a chain of at most `length` moves.
    /// If so, `self.chain` holds it.
    fn attack(&mut self, state: &State, length: u8, budget: &Budget) -> Result<bool, OutOfTime> {
        let allowed = state.moves_that_survive();
        let threes = state.gaps(state.twos());
        if let Some(fork) = (threes.twice & allowed).first() {
            self.chain = Chain::forking_at(fork, state.play(fork).blocks());
            return Ok(true);
        }
        let mut untried = threes.once & allowed;
        if untried.is_empty() {
            return Ok(false);
        }
        if length < 3 {
            self.pruned = true;
            return Ok(false);
        }
        // A single becomes a two when a three is made on it. If another three can be made on it
        // too, that one will be a fork.
        let (on_one, on_two) = LineSet::crossed_by(threes.once);
        let opened = on_one & state.singles();
        let forking = on_two & state.singles();
        if length == 3 && forking.is_empty() && threes.twice.is_empty() {
            self.pruned = true;
            return Ok(false);
        }
        let slot = FixedState::default().hash_one(state.sets()) as usize % TABLE_SLOTS;
        let known = self.failures[slot];
        if known.sets == state.sets() && known.length >= length {
            self.pruned |= known.length < ANY_LENGTH;
            return Ok(false);
        }
        self.nodes += 1;
        if self.nodes.is_multiple_of(CLOCK_INTERVAL) && budget.is_spent() {
            return Err(OutOfTime);
        }

        let pruned_before = std::mem::take(&mut self.pruned);
        // First the threes that prepare a fork, then those that make a new two, then the rest.
        for group in [state.gaps(forking).once, state.gaps(opened).once, CellSet::ALL] {
            for three in (group & untried).iter() {
                let Some(block) = state.block_for(three) else { continue };
                if self.attack(&state.play(three).play(block), length - 1, budget)? {
                    self.chain.prepend(three, block);
                    return Ok(true);
                }
            }
            untried &= !group;
        }
        let length = if self.pruned { length } else { ANY_LENGTH };
        self.failures[slot] = Failure { sets: state.sets(), length };
        self.pruned |= pruned_before;
        Ok(false)
    }
}
