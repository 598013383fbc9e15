//! A position as the searches hold it, with the marks on every line counted as moves are made.
//!
//! A set of lines is a `u128` with one bit for each of the 76. A side keeps three such sets: the
//! lines on which it has at least one, two and three marks. A mark moves the lines through its
//! cell up one step, and "my twos that you have not blocked" is `me.two & !you.one`.

use crate::rules::{CUBE_LINES, Cell, Cube, LINE_COUNT, Position, cells_in};

pub(super) type LineSet = u128;

pub(super) const ALL_LINES: LineSet = (1 << LINE_COUNT) - 1;

/// The cells of each line. There are 128 entries so that any bit of a set is a valid index.
static CELLS_ON: [u64; 128] = {
    let mut table = [0; 128];
    let mut line = 0;
    while line < LINE_COUNT {
        table[line] = CUBE_LINES[line].set();
        line += 1;
    }
    table
};

static LINES_THROUGH: [LineSet; 64] = {
    let mut table = [0; 64];
    let mut pair = 0;
    while pair < 64 * LINE_COUNT {
        let (line, cell) = (pair / 64, pair % 64);
        table[cell] |= ((CELLS_ON[line] >> cell & 1) as LineSet) << line;
        pair += 1;
    }
    table
};

pub(super) fn lines_through(cell: Cell) -> LineSet {
    LINES_THROUGH[cell.number()]
}

/// The cells of the first line in a set that is not empty.
pub(super) fn first_line(lines: LineSet) -> u64 {
    CELLS_ON[lines.trailing_zeros() as usize % 128]
}

/// Calls `visit` with the cells of each line in a set.
pub(super) fn for_each_line(lines: LineSet, mut visit: impl FnMut(u64)) {
    // Half at a time, because processors work on 64 bits.
    for (first, mut half) in [(0, lines as u64), (64, (lines >> 64) as u64)] {
        while half != 0 {
            visit(CELLS_ON[first + half.trailing_zeros() as usize]);
            half &= half - 1;
        }
    }
}

pub(super) fn has_several(set: u64) -> bool {
    set & set.wrapping_sub(1) != 0
}

#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Side {
    pub(super) cells: u64,
    pub(super) one: LineSet,
    pub(super) two: LineSet,
    pub(super) three: LineSet,
}

impl Side {
    fn with(self, cell: Cell) -> Side {
        let lines = lines_through(cell);
        Side {
            cells: self.cells | cell.bit(),
            one: self.one | lines,
            two: self.two | (self.one & lines),
            three: self.three | (self.two & lines),
        }
    }
}

/// The cells of the side to move, then the other side's.
pub(super) type Sets = (u64, u64);

/// `me` is the side to move.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct State {
    pub(super) me: Side,
    pub(super) you: Side,
}

/// Where a run of forced blocks ends.
pub(super) enum Settled {
    /// Neither side has a three. `same_mover` says whether the turn is back where it was.
    Quiet {
        state: State,
        same_mover: bool,
    },
    MoverWins,
    MoverLoses,
}

impl State {
    pub(super) fn of(cube: &Cube) -> State {
        let me = cube.to_move();
        State::from_sets((cube.held_by(me), cube.held_by(me.opponent())))
    }

    pub(super) fn from_sets((mine, yours): Sets) -> State {
        let side = |cells| cells_in(cells).fold(Side::default(), Side::with);
        State { me: side(mine), you: side(yours) }
    }

    pub(super) fn sets(&self) -> Sets {
        (self.me.cells, self.you.cells)
    }

    pub(super) fn empty(&self) -> u64 {
        !(self.me.cells | self.you.cells)
    }

    pub(super) fn play(&self, cell: Cell) -> State {
        State { me: self.you, you: self.me.with(cell) }
    }

    /// The same marks with the other side to move. It shows what the last move threatens.
    pub(super) fn pass(&self) -> State {
        State { me: self.you, you: self.me }
    }

    /// The empty cells on these lines, and those that are on two or more of them.
    pub(super) fn gaps(&self, lines: LineSet) -> (u64, u64) {
        let (mut once, mut twice) = (0, 0);
        for_each_line(lines, |cells| {
            twice |= once & cells;
            once |= cells;
        });
        (once & self.empty(), twice & self.empty())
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
    pub(super) fn wins(&self) -> u64 {
        let threes = self.me.three & !self.you.one;
        // There are seldom any, and this is asked at every step of a search.
        if threes == 0 { 0 } else { self.gaps(threes).0 }
    }

    /// The cells where you are about to complete a line.
    pub(super) fn blocks(&self) -> u64 {
        self.pass().wins()
    }

    /// Plays blocks for as long as there is no choice.
    pub(super) fn settle(mut self) -> Settled {
        if self.wins() != 0 {
            return Settled::MoverWins;
        }
        let mut same_mover = true;
        loop {
            let blocks = self.blocks();
            match Cell::first_in(blocks) {
                None => return Settled::Quiet { state: self, same_mover },
                Some(_) if has_several(blocks) && same_mover => return Settled::MoverLoses,
                Some(_) if has_several(blocks) => return Settled::MoverWins,
                Some(block) => (self, same_mover) = (self.play(block), !same_mover),
            }
        }
    }
}

/// Mixes both sets into one number whose high bits depend on all of them.
pub(super) fn fingerprint((mine, yours): Sets) -> u64 {
    let mixed = mine.wrapping_mul(0x9e37_79b9_7f4a_7c15)
        ^ yours.wrapping_mul(0xc2b2_ae3d_27d4_eb4f).rotate_left(31);
    (mixed ^ mixed >> 29).wrapping_mul(0xbf58_476d_1ce4_e5b9)
}
