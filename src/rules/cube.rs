//! The rules of 4x4x4 tic-tac-toe, also called Qubic.

use std::hash::{Hash, Hasher};

use super::cell::{Cell, CellSet};
use super::player::{IllegalMove, Outcome, Player};
use super::position::{BoardKind, Position};

pub(crate) const LINE_COUNT: usize = 76;

/// Every line: 48 straight, 24 diagonals in planes and 4 through the cube.
pub(crate) const CUBE_LINES: [CubeLine; LINE_COUNT] = generate_lines();

/// Four cells in a straight line.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct CubeLine(CellSet);

/// Walks three steps from every cell in every direction, and keeps the walks that stay inside.
const fn generate_lines() -> [CubeLine; LINE_COUNT] {
    const fn stays_inside(from: i32, step: i32) -> bool {
        matches!(from + 3 * step, 0..4)
    }
    let mut lines = [CubeLine(CellSet::NONE); LINE_COUNT];
    let mut found = 0;
    // Of the 27 triples of -1, 0 and 1, number 13 stands still and 0 to 12 mirror 14 to 26.
    let mut direction = 14;
    while direction < 27 {
        let (down, south, east) = (direction / 9 - 1, direction / 3 % 3 - 1, direction % 3 - 1);
        let step = 16 * down + 4 * south + east;
        let mut start = 0;
        while start < 64 {
            if stays_inside(start / 16, down)
                && stays_inside(start / 4 % 4, south)
                && stays_inside(start % 4, east)
            {
                let from_zero: u64 = 1 | 1 << step | 1 << (2 * step) | 1 << (3 * step);
                lines[found] = CubeLine(CellSet::from_bits(from_zero << start));
                found += 1;
            }
            start += 1;
        }
        direction += 1;
    }
    assert!(found == LINE_COUNT);
    lines
}

impl CubeLine {
    pub(crate) const fn cells(self) -> CellSet {
        self.0
    }

    pub(crate) fn contains(self, cell: Cell) -> bool {
        self.0.contains(cell)
    }

    /// Whether the layer, the row and the column change along the line.
    #[cfg(test)]
    pub(crate) fn changes(self) -> [bool; 3] {
        [Cell::layer, Cell::row, Cell::column].map(|coordinate| {
            self.0.iter().map(coordinate).min() != self.0.iter().map(coordinate).max()
        })
    }
}

/// A 4x4x4 position: the set of cells that each player holds, and who began.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Cube {
    x: CellSet,
    o: CellSet,
    first: Player,
}

impl Default for Cube {
    fn default() -> Cube {
        Cube::begun_by(Player::X)
    }
}

// A seeded game draws its chances from this hash, so it must stay that of the marks alone.
impl Hash for Cube {
    fn hash<H: Hasher>(&self, state: &mut H) {
        (self.x, self.o).hash(state);
    }
}

impl Cube {
    pub(crate) fn held_by(&self, player: Player) -> CellSet {
        match player {
            Player::X => self.x,
            Player::O => self.o,
        }
    }

    fn has_line(&self, player: Player) -> bool {
        CUBE_LINES.iter().any(|line| !line.0.meets(!self.held_by(player)))
    }
}

impl Position for Cube {
    type Move = Cell;
    type Line = CubeLine;
    const KIND: BoardKind = BoardKind::Cube;
    const LINES: &'static [CubeLine] = &CUBE_LINES;

    fn for_drawing(first: Player, mark_at: impl Fn(Cell) -> Option<Player>) -> Cube {
        let [x, o] = Player::BOTH.map(|player| {
            CellSet::ALL.iter().filter(|&cell| mark_at(cell) == Some(player)).collect()
        });
        Cube { x, o, first }
    }

    fn first(&self) -> Player {
        self.first
    }

    fn places_on(line: CubeLine) -> impl Iterator<Item = Cell> {
        line.0.iter()
    }

    fn mark_at(&self, cell: Cell) -> Option<Player> {
        Player::BOTH.into_iter().find(|&player| self.held_by(player).contains(cell))
    }

    fn to_move(&self) -> Player {
        self.first.after((self.x | self.o).len())
    }

    fn play(&mut self, cell: Cell) -> Result<(), IllegalMove> {
        if self.outcome().is_some() {
            return Err(IllegalMove::GameOver);
        }
        if let Some(owner) = self.mark_at(cell) {
            return Err(IllegalMove::Taken(owner));
        }
        match self.to_move() {
            Player::X => self.x = self.x.with(cell),
            Player::O => self.o = self.o.with(cell),
        }
        Ok(())
    }

    fn outcome(&self) -> Option<Outcome> {
        let last_mover = self.to_move().opponent();
        if self.has_line(last_mover) {
            Some(Outcome::Win(last_mover))
        } else {
            (self.x | self.o == CellSet::ALL).then_some(Outcome::Tie)
        }
    }
}
