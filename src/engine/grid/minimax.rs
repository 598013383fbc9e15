//! Minimax: X picks the move with the highest score, and O the one with the lowest.

use crate::rules::{Board, Outcome, Player, Position};

/// Above 0 if X wins, below 0 if O wins, 0 for a tie. A quicker win is further from 0.
pub(super) type Score = i8;

/// Follows a search. The computer's notebook saves work; the lesson's writes down the tree.
pub(super) trait Notebook {
    /// Called on arriving at a board. Returning its score skips everything below it.
    fn open(&mut self, board: &Board) -> Option<Score>;
    /// Called when the score of the board is known.
    fn close(&mut self, board: &Board, score: Score);
}

/// The score that `board` ends with if both sides play as well as possible.
pub(super) fn minimax(board: &Board, notebook: &mut impl Notebook) -> Score {
    if let Some(known) = notebook.open(board) {
        return known;
    }
    let scores = board.successors().map(|(_, next)| minimax(&next, notebook));
    let best = match board.to_move() {
        Player::X => scores.max(),
        Player::O => scores.min(),
    };
    // With no moves to choose from, the game is over.
    let score = best.unwrap_or_else(|| final_score(board));
    notebook.close(board, score);
    score
}

/// A win is worth 1, and 1 more for each square that is still empty.
pub(super) fn final_score(board: &Board) -> Score {
    let worth = 1 + board.empty_count() as Score;
    match board.outcome() {
        Some(Outcome::Win(Player::X)) => worth,
        Some(Outcome::Win(Player::O)) => -worth,
        Some(Outcome::Tie) | None => 0,
    }
}
