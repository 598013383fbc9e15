//! What the things of the game are called: places, lines, levels and results.

use super::message::{Argument, Message, msg, verbatim};
use crate::players::Level;
use crate::rules::{
    AnyMove, BoardKind, Cell, IllegalMove, ImpossibleBoard, Outcome, Place, Square,
};

/// Who is being spoken to.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Audience {
    Child,
    /// A programmer knows the squares by the points of the compass.
    Programmer,
}

/// A place, as it stands in the middle of a sentence.
pub(crate) fn place_name(place: AnyMove, audience: Audience) -> Message {
    match (place, audience) {
        (AnyMove::Square(square), Audience::Child) => plain_name(square),
        (AnyMove::Square(square), Audience::Programmer) => compass_name(square),
        (AnyMove::Cell(cell), _) => {
            msg!("cell", layer = cell.layer(), row = cell.row(), column = cell.column())
        }
    }
}

/// "North West" or "Layer 0, row 1, column 2", to stand alone.
pub(crate) fn place_title(place: impl Place) -> Message {
    match place.into_any() {
        AnyMove::Square(square) => compass_name(square),
        AnyMove::Cell(cell) => {
            msg!("cell-title", layer = cell.layer(), row = cell.row(), column = cell.column())
        }
    }
}

/// "row 1, column 2", for the place with this index.
pub(crate) fn place_at(board: BoardKind, index: usize) -> Message {
    match board.coordinates(index)[..] {
        [layer, row, column] => msg!("cell", layer, row, column),
        _ => msg!("square", row = index / board.side(), column = index % board.side()),
    }
}

/// The names of the numbers that locate a place, outermost first.
pub(crate) fn axis_names(board: BoardKind) -> Vec<Message> {
    let all = [msg!("axis-layer"), msg!("axis-row"), msg!("axis-column")];
    all[all.len() - board.axes().len()..].to_vec()
}

/// A place, short enough for a list. A cell is its layer, row and column.
pub(crate) fn short_place_name(place: AnyMove, audience: Audience) -> Message {
    match place {
        AnyMove::Square(square) if audience == Audience::Child => short_name(square),
        AnyMove::Square(_) => place_name(place, audience),
        AnyMove::Cell(cell) => {
            verbatim(format_args!("({}, {}, {})", cell.layer(), cell.row(), cell.column()))
        }
    }
}

fn plain_name(square: Square) -> Message {
    match square {
        Square::NorthWest => msg!("square-top-left"),
        Square::North => msg!("square-top-middle"),
        Square::NorthEast => msg!("square-top-right"),
        Square::West => msg!("square-middle-left"),
        Square::Center => msg!("square-middle"),
        Square::East => msg!("square-middle-right"),
        Square::SouthWest => msg!("square-bottom-left"),
        Square::South => msg!("square-bottom-middle"),
        Square::SouthEast => msg!("square-bottom-right"),
    }
}

fn short_name(square: Square) -> Message {
    match square {
        Square::NorthWest => msg!("short-top-left"),
        Square::North => msg!("short-top-middle"),
        Square::NorthEast => msg!("short-top-right"),
        Square::West => msg!("short-middle-left"),
        Square::Center => msg!("short-middle"),
        Square::East => msg!("short-middle-right"),
        Square::SouthWest => msg!("short-bottom-left"),
        Square::South => msg!("short-bottom-middle"),
        Square::SouthEast => msg!("short-bottom-right"),
    }
}

fn compass_name(square: Square) -> Message {
    match square {
        Square::NorthWest => msg!("compass-north-west"),
        Square::North => msg!("compass-north"),
        Square::NorthEast => msg!("compass-north-east"),
        Square::West => msg!("compass-west"),
        Square::Center => msg!("compass-center"),
        Square::East => msg!("compass-east"),
        Square::SouthWest => msg!("compass-south-west"),
        Square::South => msg!("compass-south"),
        Square::SouthEast => msg!("compass-south-east"),
    }
}

/// "the top row", for the line that runs through these places.
pub(crate) fn line_name(places: impl IntoIterator<Item = impl Place>) -> Message {
    let mut places: Vec<_> = places.into_iter().collect();
    places.sort_by_key(|place| place.index());
    match places.into_iter().map(Place::into_any).collect::<Vec<_>>()[..] {
        [AnyMove::Square(first), .., AnyMove::Square(last)] => grid_line_name(first, last),
        [AnyMove::Cell(first), .., AnyMove::Cell(last)] => cube_line_name(first, last),
        _ => Message::EMPTY,
    }
}

fn grid_line_name(first: Square, last: Square) -> Message {
    match (first, last) {
        (Square::NorthWest, Square::NorthEast) => msg!("line-top-row"),
        (Square::NorthWest, Square::SouthWest) => msg!("line-left-column"),
        (Square::NorthWest, _) => msg!("line-falling-diagonal"),
        (Square::NorthEast, Square::SouthEast) => msg!("line-right-column"),
        (Square::NorthEast, _) => msg!("line-rising-diagonal"),
        (Square::North, _) => msg!("line-middle-column"),
        (Square::West, _) => msg!("line-middle-row"),
        _ => msg!("line-bottom-row"),
    }
}

fn cube_line_name(first: Cell, last: Cell) -> Message {
    let (layer, row, column) = (first.layer(), first.row(), first.column());
    // Which of the three change along the line.
    match (layer != last.layer(), row != last.row(), column != last.column()) {
        (false, false, _) => msg!("line-row-of-layer", row, layer),
        (false, true, false) => msg!("line-column-of-layer", column, layer),
        (false, true, true) => msg!("line-diagonal-of-layer", layer),
        (true, false, false) => msg!("line-straight-down", row, column),
        (true, false, true) => msg!("line-diagonal-down-row", row),
        (true, true, false) => msg!("line-diagonal-down-column", column),
        (true, true, true) => msg!("line-corner-to-corner"),
    }
}

/// "easy".
pub(crate) fn level_name(level: Level) -> Message {
    match level {
        Level::Easy => msg!("level-easy"),
        Level::Medium => msg!("level-medium"),
        Level::Hard => msg!("level-hard"),
        Level::Best => msg!("level-best"),
    }
}

pub(crate) fn board_name(board: BoardKind) -> Message {
    verbatim(match board {
        BoardKind::Grid => "3×3",
        BoardKind::Cube => "4×4×4",
    })
}

/// A catalogue chooses by `$board` between a sentence about squares and one about cells.
impl From<BoardKind> for Argument {
    fn from(board: BoardKind) -> Argument {
        match board {
            BoardKind::Grid => "grid".into(),
            BoardKind::Cube => "cube".into(),
        }
    }
}

impl From<Outcome> for Message {
    fn from(outcome: Outcome) -> Message {
        match outcome {
            Outcome::Win(winner) => msg!("outcome-win", winner),
            Outcome::Tie => msg!("outcome-tie"),
        }
    }
}

impl From<IllegalMove> for Message {
    fn from(why: IllegalMove) -> Message {
        match why {
            IllegalMove::Taken(owner) => msg!("illegal-taken", owner),
            IllegalMove::GameOver => msg!("illegal-game-over"),
        }
    }
}

impl From<ImpossibleBoard> for Message {
    fn from(why: ImpossibleBoard) -> Message {
        match why {
            ImpossibleBoard::SecondIsAhead { first, more, fewer } => {
                msg!("impossible-second-ahead", first, more, fewer, second = first.opponent())
            }
            ImpossibleBoard::Uneven { x, o } => msg!("impossible-uneven", x, o),
            ImpossibleBoard::BothWon => msg!("impossible-both-won"),
            ImpossibleBoard::PlayedOn(winner) => msg!("impossible-played-on", winner),
            ImpossibleBoard::OtherBoard(board) => msg!("impossible-other-board", board),
        }
    }
}
