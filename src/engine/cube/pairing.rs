//! Proofs that an attack cannot win: a pairing strategy, and blocks that lead to one.
//!
//! If every line that is open to the attacker has two empty cells of its own, the defender answers
//! a mark on one with a mark on the other, and no line is ever completed.
//!
//! ```text
//! X a a .    In this layer X can still complete the top row, the left column and a diagonal.
//! b c . O    They have the pairs a, b and c. If X takes one a, O takes the other, and the row
//! b O c .    is dead. No cell is in two pairs, so O never has to be in two places at once.
//! . . O .
//! ```
//!
//! Handing out the cells is a matching problem. A line that finds all its cells given away asks
//! their owners to make do with other ones.

use std::hash::BuildHasher;

use foldhash::fast::FixedState;

use super::state::{LineSet, SearchPosition, SideMarks};
use crate::rules::{Cell, CellSet};

/// As many lines as can be, each with two cells of its own.
pub(super) struct PairingStrategy {
    /// The empty cells of the line that owns each cell.
    owner: [CellSet; 64],
    /// The cells that are given away.
    pub(super) paired: CellSet,
    /// The cells that more lines need than can have them. Every line that avoids them has a pair
    /// that avoids them too, so such lines can be set aside.
    pub(super) contested: CellSet,
    /// How many more cells the lines on the contested cells would need.
    pub(super) shortfall: usize,
}

impl PairingStrategy {
    pub(super) fn of(lines: LineSet, empty: CellSet) -> PairingStrategy {
        let mut pairing = PairingStrategy {
            owner: [CellSet::NONE; 64],
            paired: CellSet::NONE,
            contested: CellSet::NONE,
            shortfall: 0,
        };
        lines.for_each(|cells| {
            pairing.find_one_cell_for(cells & empty);
            pairing.find_one_cell_for(cells & empty);
        });
        pairing
    }

    fn find_one_cell_for(&mut self, line: CellSet) {
        // No owner of a contested cell has anywhere else to go.
        let mut asked = self.contested;
        if !self.claim(line, &mut asked) {
            self.contested = asked;
            self.shortfall += 1;
        }
    }

    /// Gives the line one more cell, if need be by moving other lines to other cells.
    fn claim(&mut self, line: CellSet, asked: &mut CellSet) -> bool {
        if let Some(free) = (line & !self.paired).first() {
            self.give(free, line);
            return true;
        }
        let unasked = line & !*asked;
        *asked |= unasked;
        for cell in unasked.iter() {
            if self.claim(self.owner[cell.number()], asked) {
                self.give(cell, line);
                return true;
            }
        }
        false
    }

    fn give(&mut self, cell: Cell, line: CellSet) {
        self.owner[cell.number()] = line;
        self.paired = self.paired.with(cell);
    }
}

/// The most positions that one search opens.
const MAX_NODES: u32 = 1000;
/// How many of the best-looking replies the defender tries.
const REPLIES: usize = 3;
/// An attack that is more cells than this short of a pairing is seldom held by blocking alone.
const MAX_SHORTFALL: usize = 5;
/// The same before a search, where the shortfall is only guessed from the number of lines.
const MAX_GUESSED_SHORTFALL: usize = 12;
const TABLE_SLOTS: usize = 1 << 16;

/// What is left of an attack: the lines that are still open to it, and the empty cells.
#[derive(Clone, Copy, Default, PartialEq, Eq, Hash)]
struct AttackLines {
    lines: LineSet,
    empty: CellSet,
}

impl AttackLines {
    fn after_attacker(self, cell: Cell) -> AttackLines {
        AttackLines { lines: self.lines, empty: self.empty.without(cell) }
    }

    fn after_defender(self, cell: Cell) -> AttackLines {
        AttackLines { lines: self.lines & !LineSet::through(cell), empty: self.empty.without(cell) }
    }

    fn summary(self) -> AttackSummary {
        /// What a line adds to the worth of its cells, by how many of them the attacker has.
        const WORTH: [u8; 3] = [2, 3, 5];
        // Every taken cell of an open line is the attacker's.
        let attacker = SideMarks::of(self.lines.cover(!self.empty).once);
        let twos = self.lines & attacker.two;
        let kinds = [self.lines & !attacker.one, self.lines & attacker.one & !twos, twos];
        let mut worth = [0; 64];
        for (lines, of_line) in kinds.into_iter().zip(WORTH) {
            lines.for_each_four(|cells| {
                for cell in cells {
                    worth[cell] += of_line;
                }
            });
        }
        AttackSummary { twos, threats: (self.lines & attacker.three).cover(self.empty).once, worth }
    }
}

struct AttackSummary {
    twos: LineSet,
    /// The cells where the attacker completes a line.
    threats: CellSet,
    /// To either side, a cell is worth more the more lines it is on, and the fuller they are.
    worth: [u8; 64],
}

impl AttackSummary {
    fn worthiest(&self, cells: CellSet) -> Option<Cell> {
        cells.iter().max_by_key(|cell| self.worth[cell.number()])
    }
}

/// A defence that holds.
#[derive(Clone, Copy)]
pub(super) struct ProvenDefence {
    pub(super) first_move: Cell,
    /// The cells that it relies on. It holds just as well if the attacker has all the others.
    pub(super) needs: CellSet,
}

/// The search has opened as many positions as it may.
struct NodeLimitReached;

/// The search for a defence that only blocks, and ends in a pairing.
///
/// The defender's own lines are left out of it. That makes the search small and quick, and a
/// defence that holds without them holds all the more with them. Finding none proves nothing.
#[derive(Default)]
pub(super) struct BlockingSearch {
    /// Contested sets that have been searched, and whether each was held. Empty until it is first
    /// needed.
    contested_sets: Vec<(AttackLines, bool)>,
    nodes_left: u32,
}

impl BlockingSearch {
    /// A defence for the side to move that is found with little work.
    pub(super) fn defence(&mut self, state: &SearchPosition) -> Option<ProvenDefence> {
        let attack = self.start(&state.pass())?;
        self.defender_moves(attack).ok().flatten()
    }

    /// Whether every move of the side to move is found to have such a defence.
    pub(super) fn stops(&mut self, state: &SearchPosition) -> bool {
        self.start(state).is_some_and(|attack| matches!(self.attacker_moves(attack), Ok(Some(_))))
    }

    /// The attack of the side to move, unless it has too many lines to be worth a search.
    fn start(&mut self, state: &SearchPosition) -> Option<AttackLines> {
        let attack = AttackLines { lines: state.open_lines(), empty: state.empty() };
        if 2 * attack.lines.len() > attack.empty.len() + MAX_GUESSED_SHORTFALL {
            return None;
        }
        self.contested_sets.resize(TABLE_SLOTS, Default::default());
        self.nodes_left = MAX_NODES;
        Some(attack)
    }

    fn defender_moves(
        &mut self,
        attack: AttackLines,
    ) -> Result<Option<ProvenDefence>, NodeLimitReached> {
        let summary = attack.summary();
        let threats = summary.threats;
        if threats.has_several() {
            return Ok(None);
        }
        let mut untried = if threats.is_empty() { attack.empty } else { threats };
        for _ in 0..REPLIES {
            let Some(cell) = summary.worthiest(untried) else { break };
            untried = untried.without(cell);
            if let Some(needs) = self.attacker_moves(attack.after_defender(cell))? {
                return Ok(Some(ProvenDefence { first_move: cell, needs: needs.with(cell) }));
            }
        }
        Ok(None)
    }

    /// The cells that a defence relies on, if there is one. The attacker has no three.
    fn attacker_moves(&mut self, attack: AttackLines) -> Result<Option<CellSet>, NodeLimitReached> {
        self.nodes_left = self.nodes_left.checked_sub(1).ok_or(NodeLimitReached)?;
        let pairing = PairingStrategy::of(attack.lines, attack.empty);
        if pairing.shortfall == 0 {
            return Ok(Some(pairing.paired));
        }
        if pairing.shortfall > MAX_SHORTFALL {
            return Ok(None);
        }
        let set_aside = LineSet::meeting(attack.empty & !pairing.contested);
        let contested = AttackLines { lines: attack.lines & !set_aside, empty: pairing.contested };
        // The defence needs the pairs that are set aside and the contested cells, which are all
        // paired.
        let slot = FixedState::default().hash_one(contested) as usize % TABLE_SLOTS;
        if self.contested_sets[slot].0 != contested {
            self.contested_sets[slot] = (contested, self.holds_against_every_move(contested)?);
        }
        Ok(self.contested_sets[slot].1.then_some(pairing.paired))
    }

    fn holds_against_every_move(&mut self, attack: AttackLines) -> Result<bool, NodeLimitReached> {
        let summary = attack.summary();
        let mut unanswered = match attack.lines.free_three(summary.twos, attack.empty) {
            Some(three) => CellSet::of(three),
            None => attack.lines.useful_cells(attack.empty),
        };
        while let Some(cell) = summary.worthiest(unanswered) {
            let Some(hold) = self.defender_moves(attack.after_attacker(cell))? else {
                return Ok(false);
            };
            // The same defence answers every other move that takes none of its cells.
            unanswered &= hold.needs;
        }
        Ok(true)
    }
}
