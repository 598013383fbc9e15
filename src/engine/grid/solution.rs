//! The value of every 3x3 position, worked out by minimax the first time that one is needed.

use std::cmp::Ordering;
use std::collections::HashMap;
use std::sync::LazyLock;

use super::minimax::{Notebook, Score, minimax};
use crate::engine::picking::all_best;
use crate::engine::verdict::{Analysis, Value, Verdict};
use crate::rules::{Board, Player, Position, Square};

static SCORES: LazyLock<HashMap<Board, Score>> = LazyLock::new(|| {
    let mut scores = HashMap::new();
    for first in Player::BOTH {
        minimax(&Board::begun_by(first), &mut scores);
    }
    scores
});

impl Notebook for HashMap<Board, Score> {
    fn open(&mut self, board: &Board) -> Option<Score> {
        self.get(board).copied()
    }

    fn close(&mut self, board: &Board, score: Score) {
        self.insert(*board, score);
    }
}

/// All the boards that a game can reach when X begins, in no particular order.
pub(crate) fn reachable_boards() -> impl Iterator<Item = Board> {
    SCORES.keys().copied().filter(|board| board.first() == Player::X)
}

/// The minimax score from the side of `player`.
fn score_for(player: Player, board: &Board) -> Score {
    // A `Board` changes only by legal moves, so minimax has met every one.
    match player {
        Player::X => SCORES[board],
        Player::O => -SCORES[board],
    }
}

fn verdict(board: &Board) -> Verdict {
    let score = score_for(board.to_move(), board);
    let value = match score.cmp(&0) {
        Ordering::Greater => Value::Win,
        Ordering::Equal => Value::Tie,
        Ordering::Less => Value::Loss,
    };
    let empty_at_the_end = usize::from(score.unsigned_abs()).saturating_sub(1);
    Verdict::within(value, board.empty_count() - empty_at_the_end)
}

pub(super) fn verdict_on(board: &Board, square: Square) -> Verdict {
    board.after(square).map_or(Verdict::UNKNOWN, |next| verdict(&next).one_move_earlier())
}

/// Every move that wins fastest, or else ties, or else loses slowest.
pub(super) fn best_moves(board: &Board) -> Vec<(Square, Board)> {
    all_best(board.successors(), |(_, next)| score_for(board.to_move(), next))
}

pub(crate) fn analysis(board: &Board) -> Option<Analysis<Square>> {
    board.outcome().is_none().then(|| Analysis {
        verdict: verdict(board),
        best: best_moves(board).into_iter().map(|(square, _)| square).collect(),
        moves: board.successors().map(|(square, _)| (square, verdict_on(board, square))).collect(),
    })
}
