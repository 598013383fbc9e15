//! The reasons for refusing a text.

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
            ReadError::Ambiguous(_) => 5,
        }
    }
}
