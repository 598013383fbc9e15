//! The steps between a text and a board: numbered lines, rows of items, and then the board or the
//! reason why there is none.

use crate::notation::words::counted;
use crate::rules::{BoardKind, Diagram, Player};

/// A line of the text, with its number.
pub(super) type NumberedLine<'a> = (usize, &'a str);

/// The items of one row, and the line of the text that it is on.
#[derive(Clone, Debug, PartialEq)]
pub(super) struct TextRow {
    pub(super) line: usize,
    pub(super) items: Vec<String>,
    /// Whether 16 items would be one row of each layer, and not one whole layer.
    pub(super) side_by_side: bool,
}

/// One way of taking the text apart.
#[derive(Clone, Debug, Default, PartialEq)]
pub(super) struct TextLayout {
    pub(super) rows: Vec<TextRow>,
    pub(super) notes: Vec<String>,
}

/// The numbers of rows and of items in a row that a board is written in.
const SHAPES: [(usize, usize); 5] = [(3, 3), (1, 9), (16, 4), (4, 16), (1, 64)];

pub(super) fn in_reading_order<'a>(
    rows: &'a [TextRow],
    notes: &mut Vec<String>,
) -> Result<(BoardKind, Vec<&'a str>), ReadError> {
    let width = usual_width(rows).ok_or(ReadError::NoBoard)?;
    if let Some((row, odd)) = rows.iter().enumerate().find(|(_, row)| row.items.len() != width) {
        if SHAPES.iter().all(|&(_, possible)| possible != width) {
            return Err(ReadError::NoBoard);
        }
        let found = counted(odd.items.len(), if width == 3 { "square" } else { "item" });
        return Err(ReadError::UnevenRow { row, line: odd.line, found, expected: width });
    }
    let items: Vec<&str> = rows.iter().flat_map(|row| &row.items).map(String::as_str).collect();
    match (rows.len(), width) {
        (3, 3) | (1, 9) => Ok((BoardKind::Grid, items)),
        (16, 4) | (1, 64) => Ok((BoardKind::Cube, items)),
        (4, 16) if rows.iter().all(|row| row.side_by_side) => {
            notes.push("the four blocks read as layers 0 to 3, side by side".to_owned());
            let drawn_at = |cell: usize| 16 * (cell / 4 % 4) + 4 * (cell / 16) + cell % 4;
            Ok((BoardKind::Cube, (0..64).map(|cell| items[drawn_at(cell)]).collect()))
        }
        (4, 16) => {
            notes.push("each row of 16 read as one layer".to_owned());
            Ok((BoardKind::Cube, items))
        }
        (1, 10) => Err(ReadError::TenItems),
        (1, _) => Err(ReadError::WrongSize(counted(width, "item"))),
        (count, _) => Err(match SHAPES.iter().find(|&&(h, w)| w == width && count % h == 0) {
            Some(&(height, _)) => ReadError::SeveralBoards(rows[height].line),
            None if notes.is_empty() => ReadError::WrongSize(format!("{count} rows of {width}")),
            None => ReadError::WrongSize(format!("{count} rows of {width} ({})", notes.join("; "))),
        }),
    }
}

/// The width that most rows have. Between equals, one that a board can have.
fn usual_width(rows: &[TextRow]) -> Option<usize> {
    let mut widths: Vec<usize> = rows.iter().map(|row| row.items.len()).collect();
    widths.sort_unstable();
    let merit = |same: &&[usize]| (same.len(), SHAPES.iter().any(|&(_, w)| w == same[0]));
    widths.chunk_by(usize::eq).max_by_key(merit).map(|same| same[0])
}

/// A board, and what was assumed in order to read it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct ParsedBoard {
    pub(crate) diagram: Diagram,
    pub(crate) notes: Vec<String>,
    /// Whether the text tells who began. If not, the diagram has X.
    pub(super) tells_first: bool,
}

impl ParsedBoard {
    /// Of a position about which nothing had to be assumed.
    pub(crate) fn of(diagram: Diagram) -> ParsedBoard {
        ParsedBoard { diagram, notes: Vec::new(), tells_first: true }
    }

    /// Takes in who began, if the user has said so apart from the text.
    pub(crate) fn begun_by(self, first: Option<Player>) -> Result<ParsedBoard, ReadError> {
        match first {
            None => Ok(self),
            Some(first) if self.tells_first && first != self.diagram.first() => {
                let other = first.opponent();
                Err(ReadError::Ambiguous(format!("by the text, {other} began and not {first}")))
            }
            Some(first) => Ok(ParsedBoard { diagram: self.diagram.begun_by(first), ..self }),
        }
    }

    /// Takes a board as begun by O if only such a game reaches it.
    pub(crate) fn with_first_from_marks(mut self) -> ParsedBoard {
        if !self.tells_first && self.diagram.needs_other_first() {
            self.diagram = self.diagram.begun_by(Player::O);
            self.notes.push("O must have begun".to_owned());
        }
        self
    }
}

/// Why a text is not one board.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub(crate) enum ReadError {
    #[error("the text is over the limit of 1 MiB")]
    TooLarge,
    #[error("no board was found: write 9 or 64 of X, O and . in reading order")]
    NoBoard,
    #[error("found {0}, but a board has 9 squares or 64 cells")]
    WrongSize(String),
    #[error("row {row} (line {line}) has {found}, but should have {expected}")]
    UnevenRow { row: usize, line: usize, found: String, expected: usize },
    #[error(
        "found ten items: if one is a spare, the rest may be in keypad order, so give just the nine squares in reading order"
    )]
    TenItems,
    #[error("found several boards (the second starts on line {0}): give one at a time")]
    SeveralBoards(usize),
    #[error("{item} at {place} is not a mark: use X, O, and . for empty")]
    NotAMark { item: String, place: String },
    #[error("line {0} changes the board, or may do: give only the board, as it ends up")]
    Changed(usize),
    #[error("{0} on line {1} may put the squares in another order: give one list of rows")]
    Reordered(String, usize),
    #[error("by line {0} it is {1}'s turn, but {1} has more marks")]
    NotTheirTurn(usize, Player),
    #[error("line {0} disagrees about whose turn it is")]
    TurnsDisagree(usize),
    #[error("line {0} may mean that it is O's turn: write \"X to move\" or \"O to move\"")]
    TurnUnclear(usize),
    #[error("there is a list on line {0} and marks on line {1}: give only the board")]
    BesideList(usize, usize),
    #[error("{0}")]
    Ambiguous(String),
}

impl ReadError {
    /// When every way of reading fails, the failure that says most is the one to report.
    pub(super) fn insight(&self) -> u8 {
        match self {
            ReadError::TooLarge | ReadError::NoBoard => 0,
            ReadError::WrongSize(_) => 1,
            ReadError::UnevenRow { .. } => 2,
            ReadError::TenItems | ReadError::SeveralBoards(_) => 3,
            ReadError::NotAMark { .. } => 4,
            _ => 5,
        }
    }
}
