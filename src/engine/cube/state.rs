//! A position as the searches hold it, with the marks on every line counted as moves are made.
//!
//! A side keeps three sets of lines: those on which it has at least one, two and three marks. A
//! mark moves the lines through its cell up one step, and "my twos that you have not blocked" is
//! `me.two & !you.one`.

use super::lines::{Cover, LineSet};
use crate::rules::{Cell, CellSet, Cube, Position};

#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Side {
    pub(super) cells: CellSet,
    pub(super) one: LineSet,
    pub(super) two: LineSet,
    pub(super) three: LineSet,
}

impl Side {
    pub(super) fn of(cells: CellSet) -> Side {
        cells.iter().fold(Side::default(), Side::with)
    }

    fn with(self, cell: Cell) -> Side {
        let lines = LineSet::through(cell);
        Side {
            cells: self.cells.with(cell),
            one: self.one | lines,
            two: self.two | (self.one & lines),
            three: self.three | (self.two & lines),
        }
    }
}

/// The cells of the side to move, then the other side's.
pub(super) type Sets = (CellSet, CellSet);

/// `me` is the side to move.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct State {
    pub(super) me: Side,
    pub(super) you: Side,
}

/// Where a run of forced blocks ends. `same_mover` says whether the turn is back where it was.
pub(super) enum Settled {
    /// Neither side has a three.
    Quiet { state: State, same_mover: bool },
    /// Somebody completes a line, with the move of this number.
    Won { by_mover: bool, last_move: u8 },
}

impl State {
    pub(super) fn of(cube: &Cube) -> State {
        let me = cube.to_move();
        State::from_sets((cube.held_by(me), cube.held_by(me.opponent())))
    }

    pub(super) fn from_sets((mine, yours): Sets) -> State {
        State { me: Side::of(mine), you: Side::of(yours) }
    }

    pub(super) fn sets(&self) -> Sets {
        (self.me.cells, self.you.cells)
    }

    pub(super) fn empty(&self) -> CellSet {
        !(self.me.cells | self.you.cells)
    }

    /// How many moves have been made.
    pub(super) fn marks(&self) -> u8 {
        (self.me.cells | self.you.cells).len() as u8
    }

    pub(super) fn play(&self, cell: Cell) -> State {
        State { me: self.you, you: self.me.with(cell) }
    }

    /// The same marks with the other side to move. It shows what the last move threatens.
    pub(super) fn pass(&self) -> State {
        State { me: self.you, you: self.me }
    }

    /// The empty cells on these lines.
    pub(super) fn gaps(&self, lines: LineSet) -> Cover {
        lines.cover(self.empty())
    }

    /// The lines that I could still complete.
    pub(super) fn open_lines(&self) -> LineSet {
        LineSet::ALL & !self.you.one
    }

    /// The lines with no mark at all.
    pub(super) fn untouched(&self) -> LineSet {
        self.open_lines() & !self.me.one
    }

    /// The lines with exactly one of my marks and none of yours.
    pub(super) fn singles(&self) -> LineSet {
        self.me.one & !self.me.two & !self.you.one
    }

    /// The lines with two or more of my marks and none of yours.
    pub(super) fn twos(&self) -> LineSet {
        self.me.two & !self.you.one
    }

    /// The cells where I complete a line.
    pub(super) fn wins(&self) -> CellSet {
        let threes = self.me.three & !self.you.one;
        // There are seldom any, and this is asked at every step of a search.
        if threes.is_empty() { CellSet::NONE } else { self.gaps(threes).once }
    }

    /// The cells where you are about to complete a line.
    pub(super) fn blocks(&self) -> CellSet {
        self.pass().wins()
    }

    /// The moves after which you do not complete a line.
    pub(super) fn moves_that_survive(&self) -> CellSet {
        match self.blocks() {
            CellSet::NONE => self.empty(),
            blocks if blocks.has_several() => CellSet::NONE,
            block => block,
        }
    }

    /// Where you must block if I make a three at `cell`.
    pub(super) fn block_for(&self, cell: Cell) -> Option<Cell> {
        let line = (self.twos() & LineSet::through(cell)).first();
        (line & self.empty()).without(cell).first()
    }

    /// Plays blocks for as long as there is no choice.
    pub(super) fn settle(mut self) -> Settled {
        if !self.wins().is_empty() {
            return Settled::Won { by_mover: true, last_move: self.marks() + 1 };
        }
        let mut same_mover = true;
        loop {
            let blocks = self.blocks();
            let Some(block) = blocks.first() else {
                return Settled::Quiet { state: self, same_mover };
            };
            if blocks.has_several() {
                return Settled::Won { by_mover: !same_mover, last_move: self.marks() + 2 };
            }
            self = self.play(block);
            same_mover = !same_mover;
        }
    }
}
