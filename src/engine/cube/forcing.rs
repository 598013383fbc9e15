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

use super::state::{Bitboards, CoveredCells, LineSet, SearchPosition};
use crate::engine::budget::Budget;
use crate::rules::{Cell, CellSet};

/// No chain is longer: the attacker has 32 moves in a whole game.
pub(super) const ANY_LENGTH: u8 = 32;
/// Most chains are this short. Looking for those first is quicker.
const SHORT: u8 = 4;
const TABLE_SLOTS: usize = 1 << 14;
/// How many positions are searched between two looks at the clock.
const CLOCK_INTERVAL: u64 = 1024;

/// A position that has no chain of up to `length` attacking moves.
#[derive(Clone, Copy, Default)]
struct NoChainEntry {
    sets: Bitboards,
    length: u8,
}

/// The search stopped before it knew the answer.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct OutOfTime;

#[derive(Default)]
pub(super) struct ThreatSearch {
    /// Threes can be played in any order, so the same position comes up again and again.
    failures: Vec<NoChainEntry>,
    chain: ThreatChain,
    nodes: u64,
    /// Whether the current search has left anything out.
    pruned: bool,
}

/// A chain, or the certainty that there is none.
type ThreatSearchResult = Result<Option<ThreatChain>, OutOfTime>;

impl ThreatSearch {
    /// Some forcing win for the side to move, if there is any.
    pub(super) fn any(&mut self, state: &SearchPosition, budget: &Budget) -> ThreatSearchResult {
        self.deepen(state, [SHORT, ANY_LENGTH], budget)
    }

    /// A forcing win of at most `length` attacking moves, the winning one included.
    pub(super) fn within(
        &mut self,
        state: &SearchPosition,
        length: u8,
        budget: &Budget,
    ) -> ThreatSearchResult {
        self.deepen(state, 2..=length, budget)
    }

    /// The shortest forcing win. If the time runs out after one is found, the shortest so far.
    pub(super) fn shortest(
        &mut self,
        state: &SearchPosition,
        budget: &Budget,
    ) -> ThreatSearchResult {
        let Some(found) = self.any(state, budget)? else { return Ok(None) };
        let shorter = self.within(state, found.length() - 1, budget);
        Ok(shorter.ok().flatten().or(Some(found)))
    }

    fn deepen(
        &mut self,
        state: &SearchPosition,
        lengths: impl IntoIterator<Item = u8>,
        budget: &Budget,
    ) -> ThreatSearchResult {
        if let Some(win) = state.wins().first() {
            return Ok(Some(ThreatChain::winning_at(win)));
        }
        self.failures.resize(TABLE_SLOTS, NoChainEntry::default());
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
    fn attack(
        &mut self,
        state: &SearchPosition,
        length: u8,
        budget: &Budget,
    ) -> Result<bool, OutOfTime> {
        let allowed = state.moves_that_survive();
        let threes = state.gaps(state.twos());
        if let Some(fork) = (threes.twice & allowed).first() {
            self.chain = ThreatChain::forking_at(fork, state.play(fork).blocks());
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
        self.failures[slot] = NoChainEntry { sets: state.sets(), length };
        self.pruned |= pruned_before;
        Ok(false)
    }
}

/// The most positions that one quick search opens.
const MAX_QUICK_NODES: u32 = 400;

/// A forcing win for the side to move that is found with little work, and ends by the move numbered
/// `win_by`.
pub(super) fn quick_threat_search(state: &SearchPosition, win_by: u8) -> Option<ThreatChain> {
    let length = win_by.checked_sub(state.marks() + 1)? / 2 + 1;
    if let Some(win) = state.wins().first() {
        return Some(ThreatChain::winning_at(win));
    }
    let mut search =
        QuickThreatSearch { chain: ThreatChain::default(), nodes_left: MAX_QUICK_NODES };
    let threes = state.gaps(state.twos());
    (length > 1 && search.attack(state, length, threes, CellSet::NONE)).then_some(search.chain)
}

/// A search for a forcing win that a proof runs several times at every position. Unlike
/// [`ThreatSearch`] it may miss one, so finding none proves nothing. In return it is far quicker
/// where there is none: it makes only threes that open something new, and in only one order.
struct QuickThreatSearch {
    chain: ThreatChain,
    nodes_left: u32,
}

impl QuickThreatSearch {
    /// Whether a chain of at most `length` attacking moves was found. `threes` holds the gaps of the
    /// attacker's twos. Those in `tried` came to nothing earlier in this chain, and are guessed to do
    /// no better now.
    fn attack(
        &mut self,
        state: &SearchPosition,
        length: u8,
        threes: CoveredCells,
        mut tried: CellSet,
    ) -> bool {
        let allowed = state.moves_that_survive();
        if let Some(fork) = (threes.twice & allowed).first() {
            self.chain = ThreatChain::forking_at(fork, state.play(fork).blocks());
            return true;
        }
        let is_forced = !allowed.has_several();
        let mut untried = threes.once & if is_forced { allowed } else { !tried };
        if untried.is_empty() || length < 3 || self.nodes_left == 0 {
            return false;
        }
        self.nodes_left -= 1;

        let mut groups = by_promise(state, threes.once, untried);
        if is_forced {
            groups[0] = untried;
        }
        for group in groups {
            for three in (group & untried).iter() {
                let Some(block) = state.block_for(three) else { continue };
                let after = state.play(three).play(block);
                let new_gaps = after.gaps(state.singles() & LineSet::through(three)).once;
                let old_gaps = threes.once & after.empty();
                // If no twos crossed before, only the new ones can make a fork.
                let next = if threes.twice.is_empty() {
                    CoveredCells { once: old_gaps | new_gaps, twice: old_gaps & new_gaps }
                } else {
                    after.gaps(after.twos())
                };
                if self.attack(&after, length - 1, next, tried & !new_gaps) {
                    self.chain.prepend(three, block);
                    return true;
                }
                tried = tried.with(three);
            }
            untried &= !group;
        }
        false
    }
}

/// Of the `untried` threes: those that prepare a fork, those that make a new two, and those that
/// make one together with another three. The rest open nothing.
fn by_promise(state: &SearchPosition, threes: CellSet, untried: CellSet) -> [CellSet; 3] {
    let (_, on_two) = LineSet::crossed_by(threes);
    let kinds = [on_two & state.singles(), state.singles(), on_two & state.untouched()];
    let mut groups = [CellSet::NONE; 3];
    for three in untried.iter() {
        for (group, lines) in groups.iter_mut().zip(kinds) {
            let is_on_one = !(lines & LineSet::through(three)).is_empty();
            *group |= if is_on_one { CellSet::of(three) } else { CellSet::NONE };
        }
    }
    groups
}

/// The moves of both sides, from the first three to the four that wins.
#[derive(Clone, Copy, Debug)]
pub(super) struct ThreatChain {
    /// Last move first, since the search learns them on its way back up.
    backwards: [Cell; 64],
    plies: usize,
}

impl Default for ThreatChain {
    fn default() -> ThreatChain {
        ThreatChain { backwards: [Cell::FIRST; 64], plies: 0 }
    }
}

impl ThreatChain {
    fn winning_at(win: Cell) -> ThreatChain {
        ThreatChain { backwards: [win; 64], plies: 1 }
    }

    /// The end of a chain: `fork` threatens all of `gaps`, and the defender blocks only one.
    fn forking_at(fork: Cell, gaps: CellSet) -> ThreatChain {
        let mut chain = ThreatChain::default();
        gaps.iter().take(2).chain([fork]).for_each(|cell| chain.push(cell));
        chain
    }

    fn prepend(&mut self, three: Cell, block: Cell) {
        self.push(block);
        self.push(three);
    }

    fn push(&mut self, cell: Cell) {
        self.backwards[self.plies] = cell;
        self.plies += 1;
    }

    pub(super) fn moves(&self) -> impl Iterator<Item = Cell> {
        self.backwards[..self.plies].iter().rev().copied()
    }

    pub(super) fn first(&self) -> Cell {
        self.backwards[self.plies - 1]
    }

    pub(super) fn plies(&self) -> usize {
        self.plies
    }

    /// The number in the game of the move that wins, if the chain starts in `state`.
    pub(super) fn last_move(&self, state: &SearchPosition) -> u8 {
        state.marks() + self.plies as u8
    }

    /// The number of attacking moves.
    pub(super) fn length(&self) -> u8 {
        self.plies.div_ceil(2) as u8
    }

    /// The cells where one more defending mark could spoil this chain, with the attacker to move
    /// in `state`: those that the chain uses, and those that would give the defender a three on
    /// the way. Against a mark anywhere else the very same moves still win.
    pub(super) fn weak_spots(&self, state: &SearchPosition) -> CellSet {
        let (mut now, mut counter_lines) = (*state, LineSet::NONE);
        for (ply, cell) in self.moves().enumerate() {
            now = now.play(cell);
            if ply % 2 == 0 && ply + 1 < self.plies {
                counter_lines |= now.twos();
            }
        }
        state.gaps(counter_lines).once | (state.empty() & !now.empty())
    }
}
