//! A position as the searches hold it, in bitboards, with the marks on every line counted as moves
//! are made.
//!
//! A side keeps three sets of lines: those on which it has at least one, two and three marks. A
//! mark moves the lines through its cell up one step, and "my twos that you have not blocked" is
//! `me.two & !you.one`.

use derive_more::{BitAnd, BitAndAssign, BitOr, BitOrAssign, Not};

use crate::rules::{CUBE_LINES, Cell, CellSet, Cube, LINE_COUNT, Position};

#[derive(Clone, Copy, Debug, Default)]
pub(super) struct SideMarks {
    pub(super) cells: CellSet,
    pub(super) one: LineSet,
    pub(super) two: LineSet,
    pub(super) three: LineSet,
}

impl SideMarks {
    pub(super) fn of(cells: CellSet) -> SideMarks {
        cells.iter().fold(SideMarks::default(), SideMarks::with)
    }

    fn with(self, cell: Cell) -> SideMarks {
        let lines = LineSet::through(cell);
        SideMarks {
            cells: self.cells.with(cell),
            one: self.one | lines,
            two: self.two | (self.one & lines),
            three: self.three | (self.two & lines),
        }
    }
}

/// The number of the move that fills the cube. Every win comes by then.
pub(super) const FINAL_MOVE: u8 = 64;

/// The cells of the side to move, then the other side's.
pub(super) type Bitboards = (CellSet, CellSet);

/// How many moves have been made.
pub(super) fn marks_in((mine, yours): Bitboards) -> u8 {
    (mine | yours).len() as u8
}

/// `me` is the side to move.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct SearchPosition {
    pub(super) me: SideMarks,
    pub(super) you: SideMarks,
}

/// Where a run of forced blocks ends. `same_mover` says whether the turn is back where it was.
pub(super) enum ForcedBlocksResult {
    /// Neither side has a three.
    Quiet { state: SearchPosition, same_mover: bool },
    /// Somebody completes a line, with the move of this number.
    Won { by_mover: bool, last_move: u8 },
}

impl SearchPosition {
    pub(super) fn of(cube: &Cube) -> SearchPosition {
        let me = cube.to_move();
        SearchPosition::from_sets((cube.held_by(me), cube.held_by(me.opponent())))
    }

    pub(super) fn from_sets((mine, yours): Bitboards) -> SearchPosition {
        SearchPosition { me: SideMarks::of(mine), you: SideMarks::of(yours) }
    }

    pub(super) fn sets(&self) -> Bitboards {
        (self.me.cells, self.you.cells)
    }

    pub(super) fn empty(&self) -> CellSet {
        !(self.me.cells | self.you.cells)
    }

    pub(super) fn marks(&self) -> u8 {
        marks_in(self.sets())
    }

    pub(super) fn play(&self, cell: Cell) -> SearchPosition {
        SearchPosition { me: self.you, you: self.me.with(cell) }
    }

    /// The same marks with the other side to move. It shows what the last move threatens.
    pub(super) fn pass(&self) -> SearchPosition {
        SearchPosition { me: self.you, you: self.me }
    }

    /// The empty cells on these lines.
    pub(super) fn gaps(&self, lines: LineSet) -> CoveredCells {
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
    pub(super) fn settle(mut self) -> ForcedBlocksResult {
        if !self.wins().is_empty() {
            return ForcedBlocksResult::Won { by_mover: true, last_move: self.marks() + 1 };
        }
        let mut same_mover = true;
        loop {
            let blocks = self.blocks();
            let Some(block) = blocks.first() else {
                return ForcedBlocksResult::Quiet { state: self, same_mover };
            };
            if blocks.has_several() {
                return ForcedBlocksResult::Won {
                    by_mover: !same_mover,
                    last_move: self.marks() + 2,
                };
            }
            self = self.play(block);
            same_mover = !same_mover;
        }
    }
}

/// A set of lines: bit `n` stands for `CUBE_LINES[n]`. `&`, `|` and `& !` work as for a
/// [`CellSet`].
#[derive(
    Clone, Copy, Debug, Default, PartialEq, Eq, Hash, BitAnd, BitAndAssign, BitOr, BitOrAssign, Not,
)]
pub(super) struct LineSet(u128);

/// The cells of each line. There are 128 entries so that any bit of a set is a valid index.
static CELLS_ON: [CellSet; 128] = {
    let mut table = [CellSet::NONE; 128];
    let mut line = 0;
    while line < LINE_COUNT {
        table[line] = CUBE_LINES[line].cells();
        line += 1;
    }
    table
};

/// The same as the numbers of the four cells, for loops that add something to each.
static NUMBERS_ON: [[u8; 4]; 128] = {
    let mut table = [[0; 4]; 128];
    let mut line = 0;
    while line < LINE_COUNT {
        // A line's cells are evenly spaced.
        let first = CELLS_ON[line].bits().trailing_zeros() as u8;
        let step = (CELLS_ON[line].bits().ilog2() as u8 - first) / 3;
        table[line] = [first, first + step, first + 2 * step, first + 3 * step];
        line += 1;
    }
    table
};

static LINES_THROUGH: [LineSet; 64] = {
    let mut table = [LineSet::NONE; 64];
    let mut pair = 0;
    while pair < 64 * LINE_COUNT {
        let (line, cell) = (pair / 64, pair % 64);
        table[cell].0 |= ((CELLS_ON[line].bits() >> cell & 1) as u128) << line;
        pair += 1;
    }
    table
};

impl LineSet {
    pub(super) const NONE: LineSet = LineSet(0);
    pub(super) const ALL: LineSet = LineSet((1 << LINE_COUNT) - 1);

    pub(super) fn through(cell: Cell) -> LineSet {
        LINES_THROUGH[cell.number()]
    }

    /// The lines that pass through any of these cells.
    pub(super) fn meeting(cells: CellSet) -> LineSet {
        cells.iter().fold(LineSet::NONE, |lines, cell| lines | LineSet::through(cell))
    }

    /// The lines that pass through at least one of these cells, and through at least two.
    pub(super) fn crossed_by(cells: CellSet) -> (LineSet, LineSet) {
        let mut once = LineSet::NONE;
        let mut twice = LineSet::NONE;
        for lines in cells.iter().map(LineSet::through) {
            twice |= once & lines;
            once |= lines;
        }
        (once, twice)
    }

    pub(super) fn is_empty(self) -> bool {
        self.0 == 0
    }

    pub(super) fn len(self) -> usize {
        self.0.count_ones() as usize
    }

    /// The cells of the first line, or no cells if the set is empty.
    pub(super) fn first(self) -> CellSet {
        CELLS_ON.get(self.0.trailing_zeros() as usize).copied().unwrap_or_default()
    }

    /// Calls `visit` with the cells of each line.
    pub(super) fn for_each(self, mut visit: impl FnMut(CellSet)) {
        self.for_each_index(|line| visit(CELLS_ON[line]));
    }

    /// Calls `visit` with the numbers of the cells of each line.
    pub(super) fn for_each_four(self, mut visit: impl FnMut([usize; 4])) {
        // The remainder changes nothing, but spares a bounds check in every table of 64.
        self.for_each_index(|line| visit(NUMBERS_ON[line].map(|cell| usize::from(cell % 64))));
    }

    fn for_each_index(self, mut visit: impl FnMut(usize)) {
        // Half at a time, because processors work on 64 bits.
        for (first, mut half) in [(0, self.0 as u64), (64, (self.0 >> 64) as u64)] {
            while half != 0 {
                visit(first + half.trailing_zeros() as usize);
                half &= half - 1;
            }
        }
    }

    /// Which of the cells in `among` lie on these lines.
    pub(super) fn cover(self, among: CellSet) -> CoveredCells {
        let mut once = CellSet::NONE;
        let mut twice = CellSet::NONE;
        self.for_each(|cells| {
            twice |= once & cells;
            once |= cells;
        });
        CoveredCells { once: once & among, twice: twice & among }
    }

    /// A three that costs the attacker nothing, among `twos`: the block is on no other of these
    /// lines. Any win is still there after it, so no other move needs to be looked at.
    pub(super) fn free_three(self, twos: LineSet, empty: CellSet) -> Option<Cell> {
        let crossings = self.cover(empty).twice;
        let mut found = None;
        twos.for_each(|cells| {
            let gaps = cells & empty;
            if gaps.meets(!crossings) {
                found = (gaps & crossings).first().or(gaps.first());
            }
        });
        found
    }

    /// The cells in `among` that are worth a mark, if only these lines matter. A cell on just one
    /// of them does nothing that another cell of that line would not do as well.
    pub(super) fn useful_cells(self, among: CellSet) -> CellSet {
        let crossings = self.cover(among).twice;
        let mut useful = crossings;
        self.for_each(|cells| {
            if !cells.meets(crossings) {
                useful |= (cells & among).iter().take(1).collect();
            }
        });
        useful
    }
}

/// The cells that lie on at least one of some lines, and on at least two.
#[derive(Clone, Copy)]
pub(super) struct CoveredCells {
    pub(super) once: CellSet,
    pub(super) twice: CellSet,
}
