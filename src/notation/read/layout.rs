//! The steps between a text and a board: numbered lines, rows of items, and then the board or the
//! reason why there is none.

use std::fmt;

use crate::rules::{BoardKind, Diagram, Player};
use crate::words::{Message, msg};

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
    pub(super) notes: Vec<Message>,
}

/// The numbers of rows and of items in a row that a board is written in.
const SHAPES: [(usize, usize); 5] = [(3, 3), (1, 9), (16, 4), (4, 16), (1, 64)];

pub(super) fn in_reading_order<'a>(
    rows: &'a [TextRow],
    notes: &mut Vec<Message>,
) -> Result<(BoardKind, Vec<&'a str>), ReadError> {
    let width = usual_width(rows).ok_or(ReadError::NoBoard)?;
    if let Some((row, odd)) = rows.iter().enumerate().find(|(_, row)| row.items.len() != width) {
        if SHAPES.iter().all(|&(_, possible)| possible != width) {
            return Err(ReadError::NoBoard);
        }
        let found = odd.items.len();
        return Err(ReadError::UnevenRow { row, line: odd.line, found, expected: width });
    }
    let items: Vec<&str> = rows.iter().flat_map(|row| &row.items).map(String::as_str).collect();
    match (rows.len(), width) {
        (3, 3) | (1, 9) => Ok((BoardKind::Grid, items)),
        (16, 4) | (1, 64) => Ok((BoardKind::Cube, items)),
        (4, 16) if rows.iter().all(|row| row.side_by_side) => {
            notes.push(msg!("note-side-by-side"));
            let drawn_at = |cell: usize| 16 * (cell / 4 % 4) + 4 * (cell / 16) + cell % 4;
            Ok((BoardKind::Cube, (0..64).map(|cell| items[drawn_at(cell)]).collect()))
        }
        (4, 16) => {
            notes.push(msg!("note-layer-a-row"));
            Ok((BoardKind::Cube, items))
        }
        (1, 10) => Err(ReadError::TenItems),
        (1, _) => Err(ReadError::WrongSize(msg!("read-found-items", count = width))),
        (count, _) => Err(match SHAPES.iter().find(|&&(h, w)| w == width && count % h == 0) {
            Some(&(height, _)) => ReadError::SeveralBoards(rows[height].line),
            None if notes.is_empty() => ReadError::WrongSize(msg!("read-found-rows", count, width)),
            None => ReadError::WrongSize(msg!(
                "read-found-rows-with-notes",
                count,
                width,
                notes = Message::join(notes.clone(), "; ")
            )),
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
    pub(crate) notes: Vec<Message>,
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
                Err(ReadError::Ambiguous(msg!("read-other-began", other, first)))
            }
            Some(first) => Ok(ParsedBoard { diagram: self.diagram.begun_by(first), ..self }),
        }
    }

    /// Takes a board as begun by O if only such a game reaches it.
    pub(crate) fn with_first_from_marks(mut self) -> ParsedBoard {
        if !self.tells_first && self.diagram.needs_other_first() {
            self.diagram = self.diagram.begun_by(Player::O);
            self.notes.push(msg!("note-o-must-have-begun"));
        }
        self
    }
}

/// Why a text is not one board. The later the kind, the more of a board was made out.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum ReadError {
    TooLarge,
    NoBoard,
    /// With what was found, such as "8 items".
    WrongSize(Message),
    UnevenRow {
        row: usize,
        line: usize,
        found: usize,
        expected: usize,
    },
    TenItems,
    /// With the line on which the second starts.
    SeveralBoards(usize),
    NotAMark {
        item: String,
        place: Message,
    },
    /// This line changes the board.
    Changed(usize),
    /// This, on this line, may put the squares in another order.
    Reordered(Message, usize),
    NotTheirTurn(usize, Player),
    TurnsDisagree(usize),
    TurnUnclear(usize),
    /// With the line of the list, and the line of the marks beside it.
    BesideList(usize, usize),
    Ambiguous(Message),
}

impl From<ReadError> for Message {
    fn from(error: ReadError) -> Message {
        match error {
            ReadError::TooLarge => msg!("read-too-large"),
            ReadError::NoBoard => msg!("read-no-board"),
            ReadError::WrongSize(found) => msg!("read-wrong-size", found),
            ReadError::UnevenRow { row, line, found, expected: 3 } => {
                msg!("read-uneven-squares", row, line, found)
            }
            ReadError::UnevenRow { row, line, found, expected } => {
                msg!("read-uneven-items", row, line, found, expected)
            }
            ReadError::TenItems => msg!("read-ten-items"),
            ReadError::SeveralBoards(line) => msg!("read-several-boards", line),
            ReadError::NotAMark { item, place } => msg!("read-not-a-mark", item, place),
            ReadError::Changed(line) => msg!("read-changed", line),
            ReadError::Reordered(cause, line) => msg!("read-reordered", cause, line),
            ReadError::NotTheirTurn(line, mark) => msg!("read-not-their-turn", line, mark),
            ReadError::TurnsDisagree(line) => msg!("read-turns-disagree", line),
            ReadError::TurnUnclear(line) => msg!("read-turn-unclear", line),
            ReadError::BesideList(list, line) => msg!("read-beside-list", list, line),
            ReadError::Ambiguous(why) => why,
        }
    }
}

impl fmt::Display for ReadError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        Message::from(self.clone()).fmt(f)
    }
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
