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

use super::chain::Chain;
use super::state::{Sets, State, fingerprint, first_line, has_several, lines_through};
use crate::engine::Budget;
use crate::rules::{Cell, cells_in};

/// No chain is longer: the attacker has 32 moves in a whole game.
const ANY_LENGTH: u8 = 32;
/// Most chains are this short. Looking for those first is quicker, and they have fewer weak spots.
const SHORT: u8 = 4;
const GLANCE_NODES: u64 = 1000;
const TABLE_BITS: u32 = 14;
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

pub(super) struct Forcing {
    /// Threes can be played in any order, so the same position comes up again and again.
    failures: Vec<Failure>,
    chain: Chain,
    budget: Budget,
    nodes: u64,
    /// The search gives up when `nodes` gets here.
    last_node: u64,
    /// Whether the current search has left anything out.
    pruned: bool,
}

impl Forcing {
    pub(super) fn new(budget: &Budget) -> Forcing {
        Forcing {
            failures: vec![Failure::default(); 1 << TABLE_BITS],
            chain: Chain::default(),
            budget: budget.clone(),
            nodes: 0,
            last_node: u64::MAX,
            pruned: false,
        }
    }

    /// Some forcing win for the side to move, if there is any.
    pub(super) fn any(&mut self, state: &State) -> Result<Option<Chain>, OutOfTime> {
        self.deepen(state, [SHORT, ANY_LENGTH], u64::MAX)
    }

    /// A forcing win of at most `length` attacking moves, the winning one included.
    pub(super) fn within(&mut self, state: &State, length: u8) -> Result<Option<Chain>, OutOfTime> {
        self.deepen(state, 2..=length, u64::MAX)
    }

    /// The shortest forcing win. If the time runs out after one is found, the shortest so far.
    pub(super) fn shortest(&mut self, state: &State) -> Result<Option<Chain>, OutOfTime> {
        let Some(found) = self.any(state)? else { return Ok(None) };
        let shorter = self.within(state, found.length() - 1);
        Ok(shorter.ok().flatten().or(Some(found)))
    }

    /// A forcing win that is found with little work. `None` proves nothing.
    pub(super) fn glance(&mut self, state: &State) -> Option<Chain> {
        self.deepen(state, [SHORT, ANY_LENGTH], GLANCE_NODES).ok().flatten()
    }

    fn deepen(
        &mut self,
        state: &State,
        lengths: impl IntoIterator<Item = u8>,
        nodes: u64,
    ) -> Result<Option<Chain>, OutOfTime> {
        if let Some(win) = Cell::first_in(state.wins()) {
            return Ok(Some(Chain::winning_at(win)));
        }
        self.last_node = self.nodes.saturating_add(nodes);
        for length in lengths {
            self.pruned = false;
            if self.attack(state, length)? {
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
    fn attack(&mut self, state: &State, length: u8) -> Result<bool, OutOfTime> {
        let blocks = state.blocks();
        if has_several(blocks) {
            return Ok(false);
        }
        let allowed = if blocks == 0 { u64::MAX } else { blocks };
        let twos = state.twos();
        let (threes, forks) = state.gaps(twos);
        if let Some(fork) = Cell::first_in(forks & allowed) {
            self.chain = Chain::forking_at(fork, state.play(fork).blocks());
            return Ok(true);
        }
        if threes & allowed == 0 {
            return Ok(false);
        }
        if length < 3 {
            self.pruned = true;
            return Ok(false);
        }
        // A line with one mark becomes a two when a three is made on it. If another three can be
        // made on it too, that one will be a fork.
        let (mut touched, mut touched_twice) = (0, 0);
        for lines in cells_in(threes).map(lines_through) {
            touched_twice |= touched & lines;
            touched |= lines;
        }
        let forking_lines = touched_twice & state.singles();
        if length == 3 && forking_lines == 0 && forks == 0 {
            self.pruned = true;
            return Ok(false);
        }
        let slot = (fingerprint(state.sets()) >> (64 - TABLE_BITS)) as usize;
        let known = self.failures[slot];
        if known.sets == state.sets() && known.length >= length {
            self.pruned |= known.length < ANY_LENGTH;
            return Ok(false);
        }
        self.count_node()?;

        let pruned_before = std::mem::take(&mut self.pruned);
        let mut untried = threes & allowed;
        // First the threes that prepare a fork, then those that make a new two, then the rest.
        for lines in [Some(forking_lines), Some(touched & state.singles()), None] {
            let group = lines.map_or(untried, |lines| untried & state.gaps(lines).0);
            untried &= !group;
            for cell in cells_in(group) {
                let line = first_line(twos & lines_through(cell)) & state.empty();
                let Some(block) = Cell::first_in(line & !cell.bit()) else { continue };
                if self.attack(&state.play(cell).play(block), length - 1)? {
                    self.chain.prepend(cell, block);
                    return Ok(true);
                }
            }
        }
        let length = if self.pruned { length } else { ANY_LENGTH };
        self.failures[slot] = Failure { sets: state.sets(), length };
        self.pruned |= pruned_before;
        Ok(false)
    }

    fn count_node(&mut self) -> Result<(), OutOfTime> {
        self.nodes += 1;
        let is_late = self.nodes.is_multiple_of(CLOCK_INTERVAL) && self.budget.is_spent();
        if is_late || self.nodes >= self.last_node { Err(OutOfTime) } else { Ok(()) }
    }
}
