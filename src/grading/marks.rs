//! Any marks on the nine squares. Unlike a `Board`, it can hold what a faulty program shows.

use serde::{Deserialize, Serialize};

use super::rules_as_json;
use crate::rules::{Board, Place, Player, Position, Square};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Marks(#[serde(with = "rules_as_json")] [Option<Player>; 9]);

impl Marks {
    pub(super) fn from_fn(mark_at: impl Fn(Square) -> Option<Player>) -> Marks {
        Marks(std::array::from_fn(|index| Square::from_index(index).and_then(&mark_at)))
    }

    pub(super) fn of(board: &Board) -> Marks {
        Marks::from_fn(|square| board.mark_at(square))
    }

    pub(super) fn at(self, square: Square) -> Option<Player> {
        self.0[square.index()]
    }

    pub(super) fn count(self) -> usize {
        self.0.iter().flatten().count()
    }

    pub(super) fn free_squares(self) -> impl Iterator<Item = Square> {
        Square::all().filter(move |&square| self.at(square).is_none())
    }

    /// The squares that differ from those of `other`.
    pub(crate) fn changed_from(self, other: Marks) -> Vec<Square> {
        Square::all().filter(|&square| self.at(square) != other.at(square)).collect()
    }

    /// Whether every mark of `other` is here too.
    pub(super) fn includes(self, other: Marks) -> bool {
        self.changed_from(other).iter().all(|&square| other.at(square).is_none())
    }

    /// Whether a line is complete or no square is free.
    pub(super) fn is_finished(self) -> bool {
        self.for_drawing().outcome().is_some()
    }

    pub(crate) fn for_drawing(self) -> Board {
        Board::for_drawing(Player::X, |square| self.at(square))
    }
}
