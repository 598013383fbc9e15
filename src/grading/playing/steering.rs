//! Choosing moves that lead where we want to go. It is minimax with two changes: the score is a
//! reward of our choosing, and the other side helps us or plays by its habits.

use rustc_hash::FxHashMap;

use super::habits::Habits;
use crate::rules::{Board, Player, Position, Square};

/// Each move costs a little, so that of two equal ways the shorter is taken.
const COST_OF_A_MOVE: f64 = 0.001;

/// The reward for the move at this square, which made this board.
pub(super) type Reward<'a> = &'a dyn Fn(&Board, Square) -> f64;

pub(super) struct Steering<'a> {
    reward: Reward<'a>,
    /// `None` if we move for both sides.
    computer: Option<&'a Habits>,
    /// By the board, and the side that we are choosing for.
    values: FxHashMap<(Board, Player), f64>,
}

impl<'a> Steering<'a> {
    pub(super) fn new(reward: Reward<'a>, computer: Option<&'a Habits>) -> Steering<'a> {
        Steering { reward, computer, values: FxHashMap::default() }
    }

    /// The best of these moves, and the reward to expect from it on. The last of equals is taken.
    pub(super) fn best_of(&mut self, board: &Board, moves: Vec<Square>) -> Option<(Square, f64)> {
        let us = board.to_move();
        let valued =
            moves.into_iter().map(|square| (square, self.value_of_move(board, square, us)));
        valued.max_by(|(_, a), (_, b)| a.total_cmp(b))
    }

    fn value_of_move(&mut self, board: &Board, square: Square, us: Player) -> f64 {
        let Ok(next) = board.after(square) else { return 0.0 };
        let us = if self.computer.is_some() { us } else { next.to_move() };
        (self.reward)(&next, square) - COST_OF_A_MOVE + self.value(&next, us)
    }

    fn value(&mut self, board: &Board, us: Player) -> f64 {
        if let Some(&value) = self.values.get(&(*board, us)) {
            return value;
        }
        let value = match self.computer {
            _ if board.outcome().is_some() => 0.0,
            Some(habits) if board.to_move() != us => {
                let chances = habits.chances(board).into_iter();
                chances.map(|(square, chance)| chance * self.value_of_move(board, square, us)).sum()
            }
            _ => self.best_of(board, board.legal_moves()).map_or(0.0, |(_, value)| value),
        };
        self.values.insert((*board, us), value);
        value
    }
}
