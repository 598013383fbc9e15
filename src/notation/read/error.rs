//! The reasons for refusing a text.

use crate::rules::Player;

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
