//! The search for a defence that only blocks, and ends in a pairing.
//!
//! The defender's own lines are left out of it. That makes the search small and quick, and a
//! defence that holds without them holds all the more with them. Finding none proves nothing.

use std::hash::BuildHasher;

use foldhash::fast::FixedState;

use super::lines::LineSet;
use super::pairing::Pairing;
use super::state::{Side, State};
use crate::rules::{Cell, CellSet};

/// The most positions that one search opens.
const NODES: u32 = 1000;
/// How many of the best-looking replies the defender tries.
const REPLIES: usize = 3;
/// An attack that is more cells than this short of a pairing is seldom held by blocking alone.
const WIDEST_SHORTFALL: usize = 5;
/// The same before a search, where the shortfall is only guessed from the number of lines.
const WIDEST_GUESS: usize = 12;
const TABLE_SLOTS: usize = 1 << 16;

/// What is left of an attack: the lines that are still open to it, and the empty cells.
#[derive(Clone, Copy, Default, PartialEq, Eq, Hash)]
struct Attack {
    lines: LineSet,
    empty: CellSet,
}

impl Attack {
    fn after_attacker(self, cell: Cell) -> Attack {
        Attack { lines: self.lines, empty: self.empty.without(cell) }
    }

    fn after_defender(self, cell: Cell) -> Attack {
        Attack { lines: self.lines & !LineSet::through(cell), empty: self.empty.without(cell) }
    }

    fn survey(self) -> Survey {
        /// What a line adds to the worth of its cells, by how many of them the attacker has.
        const WORTH: [u8; 3] = [2, 3, 5];
        // Every taken cell of an open line is the attacker's.
        let attacker = Side::of(self.lines.cover(!self.empty).once);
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
        Survey { twos, threats: (self.lines & attacker.three).cover(self.empty).once, worth }
    }
}

struct Survey {
    twos: LineSet,
    /// The cells where the attacker completes a line.
    threats: CellSet,
    /// To either side, a cell is worth more the more lines it is on, and the fuller they are.
    worth: [u8; 64],
}

impl Survey {
    fn worthiest(&self, cells: CellSet) -> Option<Cell> {
        cells.iter().max_by_key(|cell| self.worth[cell.number()])
    }
}

/// A defence that holds.
#[derive(Clone, Copy)]
pub(super) struct Hold {
    pub(super) first_move: Cell,
    /// The cells that it relies on. It holds just as well if the attacker has all the others.
    pub(super) needs: CellSet,
}

/// The search has opened as many positions as it may.
struct GaveUp;

#[derive(Default)]
pub(super) struct Blocking {
    /// Knots that have been searched, and whether each was held. Empty until it is first needed.
    knots: Vec<(Attack, bool)>,
    nodes_left: u32,
}

impl Blocking {
    /// A defence for the side to move that is found with little work.
    pub(super) fn defence(&mut self, state: &State) -> Option<Hold> {
        let attack = self.start(&state.pass())?;
        self.defender_moves(attack).ok().flatten()
    }

    /// Whether every move of the side to move is found to have such a defence.
    pub(super) fn stops(&mut self, state: &State) -> bool {
        self.start(state).is_some_and(|attack| matches!(self.attacker_moves(attack), Ok(Some(_))))
    }

    /// The attack of the side to move, unless it has too many lines to be worth a search.
    fn start(&mut self, state: &State) -> Option<Attack> {
        let attack = Attack { lines: state.open_lines(), empty: state.empty() };
        if 2 * attack.lines.len() > attack.empty.len() + WIDEST_GUESS {
            return None;
        }
        self.knots.resize(TABLE_SLOTS, Default::default());
        self.nodes_left = NODES;
        Some(attack)
    }

    fn defender_moves(&mut self, attack: Attack) -> Result<Option<Hold>, GaveUp> {
        let survey = attack.survey();
        let threats = survey.threats;
        if threats.has_several() {
            return Ok(None);
        }
        let mut untried = if threats.is_empty() { attack.empty } else { threats };
        for _ in 0..REPLIES {
            let Some(cell) = survey.worthiest(untried) else { break };
            untried = untried.without(cell);
            if let Some(needs) = self.attacker_moves(attack.after_defender(cell))? {
                return Ok(Some(Hold { first_move: cell, needs: needs.with(cell) }));
            }
        }
        Ok(None)
    }

    /// The cells that a defence relies on, if there is one. The attacker has no three.
    fn attacker_moves(&mut self, attack: Attack) -> Result<Option<CellSet>, GaveUp> {
        self.nodes_left = self.nodes_left.checked_sub(1).ok_or(GaveUp)?;
        let pairing = Pairing::of(attack.lines, attack.empty);
        if pairing.shortfall == 0 {
            return Ok(Some(pairing.paired));
        }
        if pairing.shortfall > WIDEST_SHORTFALL {
            return Ok(None);
        }
        let set_aside = LineSet::meeting(attack.empty & !pairing.knot);
        let knot = Attack { lines: attack.lines & !set_aside, empty: pairing.knot };
        // The defence needs the pairs that are set aside and the knot, whose cells are all paired.
        let slot = FixedState::default().hash_one(knot) as usize % TABLE_SLOTS;
        if self.knots[slot].0 != knot {
            self.knots[slot] = (knot, self.holds_against_every_move(knot)?);
        }
        Ok(self.knots[slot].1.then_some(pairing.paired))
    }

    fn holds_against_every_move(&mut self, attack: Attack) -> Result<bool, GaveUp> {
        let survey = attack.survey();
        let mut unanswered = match attack.lines.free_three(survey.twos, attack.empty) {
            Some(three) => CellSet::of(three),
            None => attack.lines.useful_cells(attack.empty),
        };
        while let Some(cell) = survey.worthiest(unanswered) {
            let Some(hold) = self.defender_moves(attack.after_attacker(cell))? else {
                return Ok(false);
            };
            // The same defence answers every other move that takes none of its cells.
            unanswered &= hold.needs;
        }
        Ok(true)
    }
}
