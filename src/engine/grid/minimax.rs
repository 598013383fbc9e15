//! Minimax: X picks the move with the highest score, and O the one with the lowest. Alpha-beta
//! gives the same answer, but skips the moves that cannot change it.

use crate::rules::{Board, Outcome, Player, Position};

/// Above 0 if X wins, below 0 if O wins, 0 for a tie. A quicker win is further from 0.
pub(super) type MinimaxScore = i8;

/// Follows a search. The computer uses one to remember scores, and the lesson one to record the
/// tree.
pub(super) trait SearchObserver {
    /// Called on arriving at a board. Returning its score skips everything below it.
    fn open(&mut self, board: &Board) -> Option<MinimaxScore>;
    /// Called when the score of the board is known.
    fn close(&mut self, board: &Board, score: MinimaxScore);
}

/// The score that `board` ends with if both sides play as well as possible.
pub(super) fn minimax(board: &Board, observer: &mut impl SearchObserver) -> MinimaxScore {
    if let Some(known) = observer.open(board) {
        return known;
    }
    let scores = board.successors().map(|(_, next)| minimax(&next, observer));
    let best = match board.to_move() {
        Player::X => scores.max(),
        Player::O => scores.min(),
    };
    // With no moves to choose from, the game is over.
    let score = best.unwrap_or_else(|| final_score(board));
    observer.close(board, score);
    score
}

/// A win is worth 1, and 1 more for each square that is still empty.
fn final_score(board: &Board) -> MinimaxScore {
    let worth = 1 + board.empty_count() as MinimaxScore;
    match board.outcome() {
        Some(Outcome::Win(Player::X)) => worth,
        Some(Outcome::Win(Player::O)) => -worth,
        Some(Outcome::Tie) | None => 0,
    }
}

/// What each side can already be sure of, by a choice higher up in the tree.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct AlphaBetaWindow {
    /// X can get at least this.
    pub(crate) alpha: MinimaxScore,
    /// O can hold X to at most this.
    pub(crate) beta: MinimaxScore,
}

impl AlphaBetaWindow {
    pub(super) const UNBOUNDED: AlphaBetaWindow =
        AlphaBetaWindow { alpha: MinimaxScore::MIN, beta: MinimaxScore::MAX };

    /// The window once `player` has found a move with this score.
    pub(super) fn narrowed(self, player: Player, score: MinimaxScore) -> AlphaBetaWindow {
        match player {
            Player::X => AlphaBetaWindow { alpha: self.alpha.max(score), ..self },
            Player::O => AlphaBetaWindow { beta: self.beta.min(score), ..self },
        }
    }
}

/// +1, 0 or -1 from X's side. It is exact if it lies inside `window`, and otherwise a bound.
pub(super) fn alpha_beta(
    board: &Board,
    mut window: AlphaBetaWindow,
    observer: &mut impl SearchObserver,
) -> MinimaxScore {
    if let Some(known) = observer.open(board) {
        return known;
    }
    let mut best: Option<MinimaxScore> = None;
    for (_, next) in board.successors() {
        let score = alpha_beta(&next, window, observer);
        best = Some(match board.to_move() {
            Player::X => best.map_or(score, |best| best.max(score)),
            Player::O => best.map_or(score, |best| best.min(score)),
        });
        window = window.narrowed(board.to_move(), score);
        if window.alpha >= window.beta {
            // The other side has something at least as good already, and will not come here.
            break;
        }
    }
    let score = best.unwrap_or_else(|| final_score(board).signum());
    observer.close(board, score);
    score
}
