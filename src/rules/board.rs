//! The rules of 3x3 tic-tac-toe.

use std::hash::{Hash, Hasher};

use super::board_kind::BoardKind;
use super::outcome::{IllegalMove, Outcome};
use super::player::Player;
use super::position::Position;
use super::square::{LINES, Line, Square};

/// A 3x3 position. It starts empty and changes only by legal moves.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Board {
    /// `marks[row][column]`, with `None` for an empty square.
    marks: [[Option<Player>; 3]; 3],
    /// Who began.
    first: Player,
}

impl Board {
    /// An empty board, with X to move.
    #[must_use]
    pub fn new() -> Board {
        Board::begun_by(Player::X)
    }

    /// The mark on a square, or `None` if it is empty.
    #[must_use]
    pub fn mark_at(&self, square: Square) -> Option<Player> {
        self.marks[square.row()][square.column()]
    }

    /// Whose turn it is. It follows from who began and the marks, so it cannot disagree with them.
    #[must_use]
    pub fn to_move(&self) -> Player {
        self.first.after(9 - self.empty_count())
    }

    /// Puts the mark of the player to move on `square`.
    ///
    /// # Errors
    /// If the game is over or the square is taken. The board is then unchanged.
    pub fn play(&mut self, square: Square) -> Result<(), IllegalMove> {
        if self.outcome().is_some() {
            return Err(IllegalMove::GameOver);
        }
        if let Some(owner) = self.mark_at(square) {
            return Err(IllegalMove::Taken(owner));
        }
        self.marks[square.row()][square.column()] = Some(self.to_move());
        Ok(())
    }

    /// How the game ended, or `None` while it goes on.
    #[must_use]
    pub fn outcome(&self) -> Option<Outcome> {
        for line in LINES {
            if let Some(winner) = self.owner_of(line) {
                return Some(Outcome::Win(winner));
            }
        }
        // The tie comes last, because the move that fills the board may also win.
        if self.is_full() { Some(Outcome::Tie) } else { None }
    }

    /// Every completed line. One move can complete two.
    #[must_use]
    pub fn winning_lines(&self) -> Vec<Line> {
        LINES.into_iter().filter(|&line| self.owner_of(line).is_some()).collect()
    }

    /// The player who holds all three squares of `line`.
    pub(crate) fn owner_of(&self, line: Line) -> Option<Player> {
        let [a, b, c] = line.squares.map(|square| self.mark_at(square));
        // Three empty squares are equal too, but then `a` is `None`: nobody.
        if a == b && b == c { a } else { None }
    }

    pub(crate) fn is_full(&self) -> bool {
        self.empty_count() == 0
    }

    pub(crate) fn empty_count(&self) -> usize {
        self.marks.as_flattened().iter().filter(|mark| mark.is_none()).count()
    }
}

// The rules end above. This offers them to code that is written once for both boards.
impl Position for Board {
    type Move = Square;
    type Line = Line;
    const KIND: BoardKind = BoardKind::Grid;
    const LINES: &'static [Line] = &LINES;

    fn for_drawing(first: Player, mark_at: impl Fn(Square) -> Option<Player>) -> Board {
        let row = |row| [0, 1, 2].map(|column| Square::at(row, column).and_then(&mark_at));
        Board { marks: [0, 1, 2].map(row), first }
    }

    fn first(&self) -> Player {
        self.first
    }

    fn places_on(line: Line) -> impl Iterator<Item = Square> {
        line.squares.into_iter()
    }

    fn mark_at(&self, square: Square) -> Option<Player> {
        Board::mark_at(self, square)
    }

    fn to_move(&self) -> Player {
        Board::to_move(self)
    }

    fn play(&mut self, square: Square) -> Result<(), IllegalMove> {
        Board::play(self, square)
    }

    fn outcome(&self) -> Option<Outcome> {
        Board::outcome(self)
    }
}

impl Default for Board {
    fn default() -> Board {
        Board::new()
    }
}

// A seeded game draws its chances from this hash, so it must stay that of the marks alone.
impl Hash for Board {
    fn hash<H: Hasher>(&self, state: &mut H) {
        self.marks.hash(state);
    }
}
