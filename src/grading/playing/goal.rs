//! The situations that we want to see a program in.

use rustc_hash::FxHashSet;

use crate::engine::grid::reachable_boards;
use crate::rules::{Board, LINES, Line, Outcome, Place, Player, Position, Square};

/// Lines and squares are given by their indices.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Goal {
    /// A line is made before the board is full.
    Line(Player, usize),
    /// A line is made while another is empty, which some programs take for three of a kind.
    LineBesideEmpty(usize),
    /// A player holds three squares that are no line, and the game goes on.
    Three(Player, [usize; 3]),
    NinthMoveWin(usize),
    /// A tie, with this player's mark in the centre.
    Tie(Player),
}

impl Goal {
    /// The goals that are met by the move at `square`, which made `board`.
    pub(super) fn met_by(board: &Board, square: Square) -> Vec<Goal> {
        let mover = board.to_move().opponent();
        let lines = (0..LINES.len()).filter(|&line| board.owner_of(LINES[line]).is_some());
        match board.outcome() {
            None => threes_with(board, square).map(|three| Goal::Three(mover, three)).collect(),
            Some(Outcome::Tie) => {
                board.mark_at(Square::Center).map(Goal::Tie).into_iter().collect()
            }
            // Two lines at once prove neither.
            Some(_) if lines.clone().count() > 1 => Vec::new(),
            Some(_) if board.is_full() => lines.map(Goal::NinthMoveWin).collect(),
            Some(_) => {
                let is_empty =
                    |line: &Line| line.squares.iter().all(|&s| board.mark_at(s).is_none());
                let beside = lines.clone().filter(|_| LINES.iter().any(is_empty));
                let lines = lines.map(|line| Goal::Line(mover, line));
                lines.chain(beside.map(Goal::LineBesideEmpty)).collect()
            }
        }
    }

    /// The goals that are met along a game.
    pub(super) fn along(first: Player, moves: &[Square]) -> Vec<Goal> {
        let mut board = Board::begun_by(first);
        let mut goals = Vec::new();
        for &square in moves {
            if board.play(square).is_ok() {
                goals.extend(Goal::met_by(&board, square));
            }
        }
        goals
    }

    /// Every goal that some game meets.
    pub(super) fn all() -> FxHashSet<Goal> {
        let mut goals = FxHashSet::default();
        for board in reachable_boards() {
            goals.extend(board.successors().flat_map(|(square, next)| Goal::met_by(&next, square)));
        }
        goals
    }

    /// How much we want it. Endings are fewer, and go wrong more often.
    pub(super) fn worth(self) -> f64 {
        match self {
            Goal::Three(..) => 1.0,
            Goal::LineBesideEmpty(_) => 4.0,
            Goal::Line(..) | Goal::NinthMoveWin(_) | Goal::Tie(_) => 8.0,
        }
    }
}

/// Each three squares with one player's marks, of which `square` is one.
fn threes_with(board: &Board, square: Square) -> impl Iterator<Item = [usize; 3]> {
    let is_ally =
        |other: &Square| *other != square && board.mark_at(*other) == board.mark_at(square);
    let allies: Vec<usize> = Square::all().filter(is_ally).map(Square::index).collect();
    let mut threes = Vec::new();
    for (place, &first) in allies.iter().enumerate() {
        for &second in &allies[place + 1..] {
            let mut three = [first, second, square.index()];
            three.sort_unstable();
            threes.push(three);
        }
    }
    threes.into_iter()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_goals_hold_every_line_and_every_other_three_for_both_players() {
        let goals = Goal::all();
        let count = |is_kind: fn(&&Goal) -> bool| goals.iter().filter(is_kind).count();
        assert_eq!(count(|goal| matches!(goal, Goal::Line(..))), 2 * 8);
        // There are 84 ways to choose three of nine squares.
        assert_eq!(count(|goal| matches!(goal, Goal::Three(..))), 2 * (84 - 8));
        assert_eq!(count(|goal| matches!(goal, Goal::Tie(_))), 2);
    }
}
